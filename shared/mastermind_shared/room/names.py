"""What a player may be called."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from mastermind_shared.errors import Refusal
from mastermind_shared.language import all_languages, speaking, tr, trn
from mastermind_shared.protocol.cards import is_card
from mastermind_shared.protocol.fields import LONGEST_NAME, Role
from mastermind_shared.room.lookalikes import appearances_of, shape, visible, with_plain_spaces
from mastermind_shared.shown_names import RESERVED, WATCHING, shown_name
from mastermind_shared.text import cells, clipped, printable, quoted

_MOST_CHARACTERS = 4 * LONGEST_NAME
"""Accents and joiners take no columns, so a name's length needs a limit of its own."""
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202e\ud800-\udfff]")
"""Dropping these would change a name: line breaks, escapes, reversed writing and raw bytes."""
_LABELS = (
    "(you)",
    "(watching)",
    "(aside)",
    *(f"({role})" for role in get_args(Role)),
    *(name.english for name in RESERVED),
)
"""What the game itself writes beside a name, or as one. No name may contain any of them."""
_ALWAYS_TAKEN = ("You", "The computer")
"""The game's sentences use these in place of a name. "You" is a real name too, so it is allowed."""


def checked_name(name: str | None, longest: int = LONGEST_NAME) -> str:
    """The name with its spacing tidied, or a `Refusal` that says why it cannot be used."""
    name = (name or "").strip()
    if is_card(name):
        raise _bad_name(tr("That is a card, which must stay secret. Type your name instead."))
    if _CONTROLS.search(name):
        raise _bad_name(
            tr("The name {name} has control characters. Use letters.", name=quoted(name))
        )
    # Pasting brings along marks that nobody can see to delete, such as those of direction.
    tidy = " ".join(unicodedata.normalize("NFC", with_plain_spaces(printable(name))).split())
    if cells(visible(tidy)) == 0:
        raise _bad_name(tr("A name cannot be empty. Use at least one letter."))
    if cells(tidy) > longest or len(tidy) > _MOST_CHARACTERS:
        raise _bad_name(
            trn(
                "The name {name} is too long. Keep it to {count} letter.",
                "The name {name} is too long. Keep it to {count} letters.",
                longest,
                name=quoted(tidy),
            )
        )
    for label in _LABELS if tidy.isalnum() else _labels_in_every_language():
        if _contains_lookalike(tidy, label):
            raise _bad_name(
                tr(
                    'The name {name} looks like the game\'s own "{label}". Choose another.',
                    name=quoted(tidy),
                    label=label,
                )
            )
    return tidy


def _labels_in_every_language() -> list[str]:
    """Each has a space or a bracket, so a name of one word is checked without any catalog."""
    labels = list(_LABELS)
    for language in all_languages():
        with speaking(language):
            labels += [*map(str, RESERVED), shown_name(WATCHING).strip()]
    return list(dict.fromkeys(labels))


def _bad_name(reason: str) -> Refusal:
    return Refusal("bad_name", reason)


def usable_name(text: str, fallback: str) -> str:
    """A name made from any text, such as a login, or `fallback` if nothing usable is left."""
    try:
        return checked_name(clipped(printable(text), LONGEST_NAME))
    except Refusal:
        return fallback


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, numbered if it could be taken for one of the others."""
    taken = {each for other in (*others, *_ALWAYS_TAKEN) for each in appearances_of(other)}

    def is_taken(text: str) -> bool:
        return not taken.isdisjoint(appearances_of(text))

    speaker = _before_colon(name)
    if is_taken(speaker):
        name = speaker  # In chat, a line from "Ada: hi" would read as one from Ada.
    candidate = name
    number = 1
    while is_taken(candidate):
        number += 1
        suffix = f" {number}"
        candidate = clipped(name, LONGEST_NAME - len(suffix)) + suffix
    return candidate


@lru_cache(maxsize=4096)
def likeness(name: str) -> str:
    """The form in which a typed name is looked up: without case, width or invisible characters."""
    return unicodedata.normalize("NFKC", visible(name)).casefold()


def look_alike(name: str, other: str) -> bool:
    """Whether one name could be taken for the other."""
    return not set(appearances_of(name)).isdisjoint(appearances_of(other))


def _contains_lookalike(name: str, label: str) -> bool:
    for of_name, of_label in zip(appearances_of(name), appearances_of(label), strict=True):
        if of_label.text.replace(" ", "") in of_name.text.replace(" ", ""):
            return True
    return False


def _before_colon(name: str) -> str:
    """The name up to the first thing that looks like a colon, or all of it."""
    for place, char in enumerate(name):
        is_part_of_letter = unicodedata.category(char).startswith("M")
        if shape(char) == ":" and not is_part_of_letter:
            return name[:place].rstrip()
    return name
