"""The ways in which one name may be spelled, and the number that a room puts after it."""

import re
import unicodedata
from functools import lru_cache

from mastermind_shared.room.names import likeness

_ACCENTS = re.compile(r"[\u0300-\u036f\u0591-\u05c7\u064b-\u0655]")
"""Of Latin, Greek, Cyrillic, Hebrew and Arabic. In other scripts, a mark makes another word."""
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"}
)
"""For the letters that Unicode does not split into a letter and an accent."""
_NUMBERED = re.compile(r"(.+) ([2-9]|[1-9]\d+)")


@lru_cache(maxsize=4096)
def _without_punctuation(name: str) -> str:
    """Emoji go too, unless the name has nothing else."""
    kept = [" " if unicodedata.category(char)[0] in "PS" else char for char in likeness(name)]
    return " ".join("".join(kept).split()) or likeness(name)


@lru_cache(maxsize=4096)
def _without_accents(name: str) -> str:
    split = unicodedata.normalize("NFD", _without_punctuation(name))
    return _ACCENTS.sub("", split).translate(_PLAIN_LETTERS)


def letters(name: str) -> str:
    """The loosest form of a name."""
    return _without_accents(name).replace(" ", "")


FORMS = (likeness, _without_punctuation, _without_accents, letters)
"""From the closest to the loosest. Two spellings with the same form may be one name."""


def without_number(name: str) -> str:
    """The "Sam" of "Sam 2". A name with no such number stays as it is."""
    numbered = _NUMBERED.fullmatch(name)
    return numbered[1] if numbered else name
