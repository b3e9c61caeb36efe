"""What a club and its people may be called."""

from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.cards import is_card
from mastermind_shared.protocol.fields import LONGEST_NAME
from mastermind_shared.room.names import checked_name
from mastermind_shared.text import cells, clipped, on_one_line, quoted

MOST_MEMBERS = 200
LONGEST_FULL_NAME = 60


def member_name(text: str) -> str:
    """A name as a register has it, which may be longer than a room allows. Or a `Refusal`."""
    return checked_name(text, longest=LONGEST_FULL_NAME)


def club_name(text: str) -> str:
    name = _title(text)
    if not name:
        raise Refusal("bad_name", tr("A club needs a name, such as Class 5B."))
    return name


def homework_title(text: str) -> str:
    """It may be empty."""
    return _title(text)


def _title(text: str) -> str:
    title = on_one_line(text)
    if is_card(title):
        raise Refusal(
            "bad_name", tr("That looks like a card, which must stay secret. Type a name.")
        )
    if len(title) > LONGEST_FULL_NAME:
        raise Refusal(
            "bad_name",
            tr(
                "{title} is too long. Keep it to {most} letters.",
                title=quoted(title),
                most=LONGEST_FULL_NAME,
            ),
        )
    return title


def name_in_a_room(name: str, suffix: str = "") -> str:
    """A long name keeps its first and last words if it can, or else the last one's initial."""
    width = LONGEST_NAME - len(suffix)
    words = name.split()
    forms = [name]
    if len(words) > 1:
        forms += [f"{words[0]} {words[-1]}", f"{words[0]} {words[-1][0]}."]
    fitting = next((form for form in forms if cells(form) <= width), clipped(name, width))
    return fitting + suffix
