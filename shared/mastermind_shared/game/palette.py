"""The symbols that codes are made of, and their names.

A board's symbols are colors only if all of them are: the B of "RYB" is blue, and that of "ABC" is
a letter. So a symbol's name is always asked for together with its board.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from mastermind_shared.language import Phrase, Plural

COLOR_WORDS = {
    "R": Phrase("red", "a color"),
    "Y": Phrase("yellow", "a color"),
    "B": Phrase("blue", "a color"),
    "G": Phrase("green", "a color"),
    "P": Phrase("purple", "a color"),
    "W": Phrase("white", "a color"),
    "O": Phrase("orange", "a color"),
    "C": Phrase("cyan", "a color"),
    "M": Phrase("magenta", "a color"),
    "L": Phrase("lime", "a color"),
    "T": Phrase("teal", "a color"),
    "K": Phrase("black", "a color"),
}
COLOR_NAMES = {symbol: word.english for symbol, word in COLOR_WORDS.items()}
"""In English, for programs."""
COLORS = "".join(COLOR_NAMES)
DIGITS = "1234567890"
HOLE = "_"
"""An empty hole. It is played and scored as one more symbol, on a board of any kind."""
HOLE_WORD = Phrase("empty", "a color")
HOLE_NAME = HOLE_WORD.english
HOLE_WORDS = (HOLE_NAME, "hole", "blank")
SHORTEST_NAME = 3
"""A color's name may be cut down to this many letters."""

_EMOJI = {
    "red": "🔴🟥❤",
    "yellow": "🟡🟨💛",
    "blue": "🔵🟦💙",
    "green": "🟢🟩💚",
    "purple": "🟣🟪💜",
    "white": "⚪⬜🤍",
    "orange": "🟠🟧🧡",
    "black": "⚫⬛🖤",
    "brown": "🟤🟫🤎",  # No board has it, but a refusal can then name it.
}
NAMES_BY_EMOJI = {emoji: name for name, shapes in _EMOJI.items() for emoji in shapes}


Kind: TypeAlias = Literal["color", "digit", "letter", "symbol"]


class Noun(NamedTuple):
    """What a board's symbols are called in a sentence."""

    one: Phrase
    many: Phrase
    counted: Plural


_NOUNS: dict[Kind, Noun] = {
    "color": Noun(
        Phrase("color", "what codes are made of"),
        Phrase("colors", "what codes are made of"),
        Plural("{count} color", "{count} colors"),
    ),
    "digit": Noun(
        Phrase("digit", "what codes are made of"),
        Phrase("digits", "what codes are made of"),
        Plural("{count} digit", "{count} digits"),
    ),
    "letter": Noun(
        Phrase("letter", "what codes are made of"),
        Phrase("letters", "what codes are made of"),
        Plural("{count} letter", "{count} letters"),
    ),
    "symbol": Noun(
        Phrase("symbol", "what codes are made of"),
        Phrase("symbols", "what codes are made of"),
        Plural("{count} symbol", "{count} symbols"),
    ),
}


@lru_cache(maxsize=64)  # A server asks with every guess.
def kind(symbols: str) -> Kind:
    """What a board's symbols are. Mixed ones are just symbols."""
    pegs = symbols.replace(HOLE, "")
    if all(peg in COLOR_NAMES for peg in pegs):
        return "color"
    if pegs.isdigit():
        return "digit"
    if pegs.isalpha():
        return "letter"
    return "symbol"


noun = kind


def noun_for(symbols: str) -> Noun:
    return _NOUNS[kind(symbols)]


def are_colors(symbols: str) -> bool:
    """Whether a board's symbols stand for colors, and so are drawn and named as colors."""
    return kind(symbols) == "color"


def worded_names(symbols: str) -> dict[str, Phrase]:
    """The names of those of a board's symbols that have one: its colors, and the hole."""
    named = {}
    for symbol in symbols:
        if symbol == HOLE:
            named[symbol] = HOLE_WORD
        elif are_colors(symbols):
            named[symbol] = COLOR_WORDS[symbol]
    return named


def names(symbols: str) -> dict[str, str]:
    """The same in English, for programs."""
    return {symbol: word.english for symbol, word in worded_names(symbols).items()}


def colors_starting_with(word: str) -> list[str]:
    """The symbols of all the colors, on any board, whose names start so."""
    return [symbol for symbol, name in COLOR_NAMES.items() if name.startswith(word)]


def legend(symbols: str, only: str | None = None) -> str:
    """What may be typed: "R red, Y yellow" or "1 2 3". `only` picks some of the board's symbols."""
    named = worded_names(symbols)
    listed = symbols if only is None else only
    entries = [f"{symbol} {named[symbol]}" for symbol in listed if symbol in named]
    unnamed = [symbol for symbol in listed if symbol not in named]
    if unnamed:
        entries.insert(0, " ".join(unnamed))
    return ", ".join(entries)
