"""What a flow asks, and how the answer is read."""

from collections.abc import Callable
from typing import Generic, NoReturn, TypeVar

from msgspec import Struct

from mastermind_client.terminal.ui.intents import Answer
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import read_symbols
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.yes_or_no import short_answers
from mastermind_shared.language import Phrase, Typed, tr
from mastermind_shared.view.actions import HELP, Action
from mastermind_shared.view.pencil import filled_in, free_mark
from mastermind_shared.view.prose import Page

_T_co = TypeVar("_T_co", covariant=True)

_SUBMIT = Phrase("submit", "what Enter does")


class Prompt(Struct, Generic[_T_co], frozen=True, kw_only=True):
    read: Callable[[str], _T_co]
    """Turns typed text into the answer, or raises `InvalidInput` or `Doubtful`."""
    label: str = ""
    """The question. Empty when nothing is being asked."""
    status: str = ""
    """What is going on, or awaited."""
    actions: tuple[Action, ...] = ()
    why_not: Callable[[Action], str] = lambda action: ""
    """For an action that is not on offer: a sentence on why, if that is known."""
    code_rules: Rules | None = None
    """Set when the answer is a code on this board."""
    held: str = ""
    """The pegs of that code that need not be typed, such as "RW__", or nothing."""
    proposes: bool = False
    """Whether that code is only suggested to a teammate."""
    hidden: bool = False
    """Whether what is typed must not show."""
    free_text: bool = False
    """Whether words such as "help" are answers here, and actions only after a slash."""
    is_menu: bool = False
    """Whether a word that is an action elsewhere, such as "start", may name a choice."""
    default: str = ""
    """What Enter alone means in the full screen."""
    submit: str | Phrase = _SUBMIT
    """What the key bar says that Enter does."""
    unattended: Answer[_T_co] | None = None
    """The answer when nobody is at the keyboard. With None, a piped line answers."""
    only_a_pause: bool = False
    """Whether it just keeps the scene in sight. Lines stay anyway, so line mode answers Enter."""
    help: Page | None = None
    """What "help" opens, if not the rules and the actions on offer."""


class Doubtful(Exception):
    """An answer that is valid, but probably a slip. It counts if it is entered again."""

    def __init__(self, warning: str, value: object) -> None:
        super().__init__(warning)
        self.value = value


def waiting(status: str = "") -> Prompt[NoReturn]:
    """A prompt that asks for nothing."""

    def refuse(text: str) -> NoReturn:
        raise nothing_is_asked(status)

    return Prompt(read=refuse, status=status, submit="")


def becomes_a_guess(before: Prompt[object], after: Prompt[object]) -> bool:
    """Whether a row that was being typed as a proposal would be played as a guess."""
    return before.proposes and after.code_rules is not None and not after.proposes


def nothing_is_asked(status: str) -> InvalidInput:
    return InvalidInput(f"{status} {way_to_help()}".strip())


def way_to_help() -> str:
    return tr('Type "{help}" for the commands.', help=HELP.typed)


def yes_or_no_label(question: str, *other_answers: Typed) -> str:
    """Such as "Go on? (y/n)"."""
    return f"{question} ({'/'.join([*short_answers(), *map(str, other_answers)])})"


def with_held_pegs(text: str, held: str, rules: Rules) -> str:
    """The whole row, if the text fills exactly the places that are not held."""
    if not held:
        return text
    row = filled_in(held, read_symbols(text, rules.symbols), rules.symbols)
    return text if free_mark(rules.symbols) in row else row
