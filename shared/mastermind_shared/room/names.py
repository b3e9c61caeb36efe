"""What a player may be called."""

import unicodedata
from collections.abc import Iterable

from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.fields import LONGEST_NAME
from mastermind_shared.text import cells, clipped, printable, quoted

_MOST_CHARACTERS = 4 * LONGEST_NAME
"""Accents and joiners take no columns, so a name's length needs a limit of its own."""


def checked_name(name: str | None) -> str:
    """The name with its spacing tidied, or a `Refusal` if it is empty, unsafe or too long."""
    if name is None:
        name = ""
    if printable(name) != name:
        raise Refusal("bad_name", f"The name {quoted(name)} has control characters. Use letters.")
    tidy = " ".join(unicodedata.normalize("NFC", name).split())
    if cells(tidy) == 0:
        raise Refusal("bad_name", "A name cannot be empty. Choose one with --name.")
    if cells(tidy) > LONGEST_NAME or len(tidy) > _MOST_CHARACTERS:
        raise Refusal(
            "bad_name", f"The name {quoted(tidy)} is too long. Keep it to {LONGEST_NAME} letters."
        )
    return tidy


def usable_name(text: str, fallback: str) -> str:
    """A name made from any text, such as a login, or `fallback` if nothing usable is left."""
    try:
        return checked_name(clipped(printable(text), LONGEST_NAME))
    except Refusal:
        return fallback


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, numbered if it could be taken for one of the others."""
    taken = {likeness(other) for other in others}
    candidate = name
    number = 1
    while likeness(candidate) in taken:
        number += 1
        suffix = f" {number}"
        candidate = clipped(name, LONGEST_NAME - len(suffix)) + suffix
    return candidate


def likeness(name: str) -> str:
    """The form in which names are compared: without case, width or invisible characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if char.isprintable())
