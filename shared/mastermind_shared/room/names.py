"""What a player may be called."""

import itertools
import unicodedata
from collections.abc import Iterable

from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.fields import LONGEST_NAME
from mastermind_shared.text import cells, clipped, printable, quoted


def checked_name(name: str | None) -> str:
    """A name with its spacing tidied, or a refusal."""
    if name and printable(name) != name:
        raise Refusal("bad_name", f"The name {quoted(name)} has control characters. Use letters.")
    tidy = " ".join(unicodedata.normalize("NFC", name or "").split())
    if not cells(tidy):
        raise Refusal("bad_name", "A name cannot be empty. Choose one with --name.")
    if cells(tidy) > LONGEST_NAME or len(tidy) > 4 * LONGEST_NAME:
        raise Refusal(
            "bad_name", f"The name {quoted(tidy)} is too long. Keep it to {LONGEST_NAME} letters."
        )
    return tidy


def usable_name(text: str, fallback: str) -> str:
    """A name made from a login or a file's name."""
    try:
        return checked_name(clipped(printable(text), LONGEST_NAME))
    except Refusal:
        return fallback


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, numbered if it could be taken for one of the others."""
    taken = set(map(likeness, others))
    numbered = (f"{clipped(name, LONGEST_NAME - len(f' {n}'))} {n}" for n in itertools.count(2))
    return next(free for free in itertools.chain([name], numbered) if likeness(free) not in taken)


def likeness(name: str) -> str:
    """What is left of a name when case, width and invisible characters are set aside."""
    return "".join(filter(str.isprintable, unicodedata.normalize("NFKC", name).casefold()))
