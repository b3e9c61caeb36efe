"""The symbols that codes are made of, and their names.

A board's symbols are colors only if all of them are: the B of "RYB" is blue, and that of "ABC" is
a letter. So a symbol's name is always asked for together with its board.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from mastermind_shared.language import Phrase, Plural, Typed, cached_by_language, folded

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
_TYPED_COLORS = {
    "R": Typed("red", "color, in one word"),
    "Y": Typed("yellow", "color, in one word"),
    "B": Typed("blue", "color, in one word"),
    "G": Typed("green", "color, in one word"),
    "P": Typed("purple", "color, in one word"),
    "W": Typed("white", "color, in one word"),
    "O": Typed("orange", "color, in one word"),
    "C": Typed("cyan", "color, in one word"),
    "M": Typed("magenta", "color, in one word"),
    "L": Typed("lime", "color, in one word"),
    "T": Typed("teal", "color, in one word"),
    "K": Typed("black", "color, in one word"),
}
COLORS = "".join(COLOR_NAMES)
DIGITS = "1234567890"
HOLE = "_"
"""An empty hole. It is played and scored as one more symbol, on a board of any kind."""
HOLE_WORD = Phrase("empty", "a color")
HOLE_NAME = HOLE_WORD.english
TYPED_HOLE = Typed("empty, hole, blank", "hole, in one word")
AND = Typed("and", "between colors or counts, in one word")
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


class SymbolKind(NamedTuple):
    """What a board's symbols are called in a sentence."""

    one: Phrase
    many: Phrase
    counted: Plural


_NOUNS: dict[Kind, SymbolKind] = {
    "color": SymbolKind(
        Phrase("color", "what codes are made of"),
        Phrase("colors", "what codes are made of"),
        Plural("{count} color", "{count} colors"),
    ),
    "digit": SymbolKind(
        Phrase("digit", "what codes are made of"),
        Phrase("digits", "what codes are made of"),
        Plural("{count} digit", "{count} digits"),
    ),
    "letter": SymbolKind(
        Phrase("letter", "what codes are made of"),
        Phrase("letters", "what codes are made of"),
        Plural("{count} letter", "{count} letters"),
    ),
    "symbol": SymbolKind(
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


def noun_for(symbols: str) -> SymbolKind:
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


def colors_called(word: str) -> tuple[str, ...]:
    """The colors, on any board, that have this name or, if none has, one that starts so."""
    return _colors_by_word().get(folded(word), ())


def is_color_name(word: str) -> bool:
    return any(typed.matches(word) for typed in _TYPED_COLORS.values())


@cached_by_language
def _colors_by_word() -> dict[str, tuple[str, ...]]:
    whole: dict[str, tuple[str, ...]] = {}
    starts: dict[str, tuple[str, ...]] = {}
    for symbol, typed in _TYPED_COLORS.items():
        spellings = typed.spellings()
        for name in spellings:
            whole[name] = (*whole.get(name, ()), symbol)
        for start in {name[:length] for name in spellings for length in range(1, len(name))}:
            starts[start] = (*starts.get(start, ()), symbol)
    return starts | whole


def legend(symbols: str, only: str | None = None) -> str:
    """What may be typed: "R red, Y yellow" or "1 2 3". `only` picks some of the board's symbols."""
    named = worded_names(symbols)
    listed = symbols if only is None else only
    entries = [f"{symbol} {named[symbol]}" for symbol in listed if symbol in named]
    unnamed = [symbol for symbol in listed if symbol not in named]
    if unnamed:
        entries.insert(0, " ".join(unnamed))
    return ", ".join(entries)
