"""What a name looks like on a screen, so that two names that look the same can be noticed.

It follows the "skeleton" of Unicode Technical Standard 39. The standard's table of confusable
characters is slow to load, so names in ASCII do without it.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from mastermind_shared.text import cells

_BLANK_NAMES = re.compile(r"HANGUL .*FILLER|PATTERN BLANK|NULL NOTEHEAD|OBJECT REPLACEMENT")
"""Matches the Unicode names of the letters and symbols that are drawn as empty space."""
_UNSEEN_NAMES = re.compile(r"VARIATION SELECTOR|GRAPHEME JOINER|VOWEL INHERENT|SCRIPT FILLER")
"""Matches the Unicode names of the marks that are not drawn at all."""
_ASCII_SHAPES = str.maketrans({"0": "O", "1": "|", "I": "|", "l": "|", "`": "'", '"': "''"})
"""The upright stroke is no letter, so that ignoring case cannot make "Ian" into "Lan"."""
_TOLD_APART = frozenset(
    "ןי"  # Hebrew
    "پںے"  # Persian and Urdu
    "σ"  # Greek
    "Уү"  # Kazakh and Mongolian
    "զռ"  # Armenian
    "ขฃคดตฆมชซฎฏฑทภฦ"  # Thai
    "ஈரளஐஜன"  # Tamil
    "మషహ"  # Telugu
    "ങരറ\u0d3f\u0d40\u0d41\u0d42\u0d43"  # Malayalam
    "ကတဟ"  # Burmese
    "土士鹂鹃"  # Chinese
)
"""The standard confuses each with another letter of its own script. Those who read it do not."""
_REPEATED_ACCENT = re.compile(r"([\u0300-\u036f])\1+")
_HIDDEN_DOT = re.compile(r"(?<=[ij])\u0307")


class Appearance(NamedTuple):
    """One way of seeing a name. Two names look alike if they have one of these in common."""

    way: str
    text: str


@lru_cache(maxsize=4096)
def appearances_of(name: str) -> tuple[Appearance, Appearance]:
    """There are two, since capitals have other lookalikes than small letters."""
    seen = " ".join(visible(with_plain_spaces(name)).split())
    return (
        Appearance("as written", shape(seen).casefold()),
        Appearance("in lower case", shape(seen.casefold()).casefold()),
    )


def shape(text: str) -> str:
    """The text with one stand-in for each set of characters that can be confused."""
    if not text.isascii():
        # Twice, because the second form splits up characters such as ligatures and circled letters.
        text = unicodedata.normalize("NFD", text).translate(_stand_ins())
        text = unicodedata.normalize("NFKD", text).translate(_stand_ins())
        text = _HIDDEN_DOT.sub("", _REPEATED_ACCENT.sub(r"\1", text))
    return text.translate(_ASCII_SHAPES)


def with_plain_spaces(text: str) -> str:
    """The text with a space for each character that is drawn as one, such as a Braille blank."""
    if text.isascii():
        return text
    return "".join(" " if _is_named(char, _BLANK_NAMES) else char for char in text)


def visible(text: str) -> str:
    """The text without the characters that leave no trace on a screen."""
    shown = "".join(char for char in text if _is_drawn(char))
    while shown and cells(shown[0]) == 0:
        shown = shown[1:]  # An accent at the very start has no letter to sit on.
    return shown


def _is_drawn(char: str) -> bool:
    if char.isprintable():
        return not _is_named(char, _UNSEEN_NAMES)
    # wcwidth knows of emoji that are newer than Python's own Unicode tables.
    return char.isspace() or cells(char) == 2


def _is_named(char: str, names: re.Pattern[str]) -> bool:
    return names.search(unicodedata.name(char, "")) is not None


@cache
def _stand_ins() -> dict[int, str]:
    """For `str.translate`: what each confusable character outside ASCII looks like."""
    from confusable_homoglyphs.confusables import confusables_data

    # The library links each character to its prototype and back. So of those that are linked, the
    # prototype is the one with the most links.
    def rank(text: str) -> tuple[int, int, bool, str]:
        return len(confusables_data[text]), len(text), text.isascii(), text

    stand_ins = {}
    for key, links in confusables_data.items():
        char = key.strip("\N{LEFT-TO-RIGHT MARK}")
        is_told_apart = unicodedata.normalize("NFKC", char) in _TOLD_APART
        if len(char) == 1 and not char.isascii() and not is_told_apart:
            prototype = max([key, *(link["c"] for link in links)], key=rank)
            prototype = prototype.strip("\N{LEFT-TO-RIGHT MARK}")
            # The standard reads "m" as "rn", which would make "Amie" into "Arnie".
            stand_ins[ord(char)] = prototype.replace("rn", "m")
    return stand_ins
