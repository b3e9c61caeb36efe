"""Reading the symbols that somebody chooses for a board, as in `--symbols RYBGPO`."""

import re
import string

from mastermind_shared.errors import InvalidCode, InvalidRules
from mastermind_shared.game import palette
from mastermind_shared.game.given import given_pegs, shown
from mastermind_shared.game.notation import plain_forms
from mastermind_shared.text import quoted

FEWEST_COLORS = 2
MOST_COLORS = 12

_ALLOWED = string.ascii_letters + string.digits + palette.HOLE
_SEPARATORS = re.compile(r"[\s,]+")
_ADVICE = (
    f"List {FEWEST_COLORS} to {MOST_COLORS} different colors, digits or letters from A to Z, such "
    "as RYBGPO or 123456789, with _ for an empty hole."
)


def read_own_symbols(given: object) -> str:
    """A board's symbols in upper case and in the order given, or `InvalidRules`.

    They may be written together ("rybgpo"), or listed ("R, Y, B" or "red yellow blue").
    """
    text = _as_text(given)
    words = _words(text)
    if len(words) > 1 and any(_color_named(word) for word in words):
        symbols = "".join(_read_name(word) for word in words)
    else:
        symbols = "".join(_read_characters(word) for word in words)

    for symbol in symbols:
        if symbols.count(symbol) > 1:
            raise InvalidRules(f"The symbols {quoted(text)} have {symbol} twice. {_ADVICE}")
    if not FEWEST_COLORS <= len(symbols) <= MOST_COLORS:
        fault = "few" if len(symbols) < FEWEST_COLORS else "many"
        raise InvalidRules(f"{quoted(text)} has too {fault} symbols. {_ADVICE}")
    return symbols


def _as_text(given: object) -> str:
    if isinstance(given, str):
        return given
    try:
        return " ".join(given_pegs(given))
    except InvalidCode:
        raise InvalidRules(f"{shown(given)} is not a board's symbols. {_ADVICE}") from None


def _words(text: str) -> list[str]:
    """Only spaces and commas part words: with a dash, "1-9" would quietly be two symbols."""
    plain = plain_forms(text)
    for emoji, name in palette.NAMES_BY_EMOJI.items():
        plain = plain.replace(emoji, f" {name} ")
    return [word for word in _SEPARATORS.split(plain) if word]


def _color_named(word: str) -> str | None:
    colors = palette.colors_starting_with(word.lower())
    if colors and len(word) >= palette.SHORTEST_NAME:
        return colors[0]
    return None


def _read_name(word: str) -> str:
    """The symbol of one word in a list of colors."""
    color = _color_named(word)
    if color is not None:
        return color
    if word == palette.HOLE or word.lower() in palette.HOLE_WORDS:
        return palette.HOLE
    if word.upper() in palette.COLOR_NAMES:
        return _read_characters(word)
    raise InvalidRules(
        f"There is no color {quoted(word)}. Let another stand for it: "
        f"{palette.legend(palette.COLORS)}."
    )


def _read_characters(word: str) -> str:
    for char in word:
        if char not in _ALLOWED:
            raise InvalidRules(f"{quoted(char)} cannot be a symbol. {_ADVICE}")
    return word.upper()
