"""The symbols that codes are made of, and their names.

A board's symbols are colors only if all of them are: the B of "RYB" is blue, and that of "ABC" is
a letter. So a symbol's name is always asked for together with its board.
"""

from functools import lru_cache

COLOR_NAMES = {
    "R": "red",
    "Y": "yellow",
    "B": "blue",
    "G": "green",
    "P": "purple",
    "W": "white",
    "O": "orange",
    "C": "cyan",
    "M": "magenta",
    "L": "lime",
    "T": "teal",
    "K": "black",
}
COLORS = "".join(COLOR_NAMES)
DIGITS = "1234567890"
HOLE = "_"
"""An empty hole. It is played and scored as one more symbol, on a board of any kind."""
HOLE_NAME = "empty"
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


@lru_cache(maxsize=64)  # A server asks with every guess.
def noun(symbols: str) -> str:
    """What one of a board's symbols is called: "color", "digit", "letter" or, mixed, "symbol"."""
    pegs = symbols.replace(HOLE, "")
    if all(peg in COLOR_NAMES for peg in pegs):
        return "color"
    if pegs.isdigit():
        return "digit"
    if pegs.isalpha():
        return "letter"
    return "symbol"


def are_colors(symbols: str) -> bool:
    """Whether a board's symbols stand for colors, and so are drawn and named as colors."""
    return noun(symbols) == "color"


def names(symbols: str) -> dict[str, str]:
    """The names of those of a board's symbols that have one: its colors, and the hole."""
    named = {}
    for symbol in symbols:
        if symbol == HOLE:
            named[symbol] = HOLE_NAME
        elif are_colors(symbols):
            named[symbol] = COLOR_NAMES[symbol]
    return named


def colors_starting_with(word: str) -> list[str]:
    """The symbols of all the colors, on any board, whose names start so."""
    return [symbol for symbol, name in COLOR_NAMES.items() if name.startswith(word)]


def legend(symbols: str, only: str | None = None) -> str:
    """What may be typed: "R red, Y yellow" or "1 2 3". `only` picks some of the board's symbols."""
    named = names(symbols)
    listed = symbols if only is None else only
    entries = [f"{symbol} {named[symbol]}" for symbol in listed if symbol in named]
    unnamed = [symbol for symbol in listed if symbol not in named]
    if unnamed:
        entries.insert(0, " ".join(unnamed))
    return ", ".join(entries)
