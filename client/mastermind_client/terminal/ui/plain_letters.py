"""The letters and punctuation of other languages, for a terminal without Unicode."""

import unicodedata

_LETTERS = {"ß": "ss", "œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE", "ø": "o", "Ø": "O"}
_QUOTES = dict.fromkeys("«»„“”", '"') | dict.fromkeys("‚‘’", "'")
_PUNCTUATION = {"¿": "", "¡": "", "–": "-", "—": "-", "‑": "-", "°": "o", "º": "o", "ª": "a"}
_SPACES = dict.fromkeys("\u00a0\u2009\u202f", " ")
_STAND_INS = str.maketrans(_LETTERS | _QUOTES | _PUNCTUATION | _SPACES)


def in_plain_letters(text: str) -> str:
    """Such as "Weiss" and "Que?" for "Weiß" and "¿Qué?". Other alphabets stay as they are."""
    if text.isascii():
        return text
    return "".join(map(_without_accent, text.translate(_STAND_INS)))


def _without_accent(char: str) -> str:
    letter = unicodedata.normalize("NFD", char)[0]
    return letter if letter.isascii() and letter.isalpha() else char
