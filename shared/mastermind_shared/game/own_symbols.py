"""Reading the symbols that somebody chooses for a board, as in `--symbols RYBGPO`.

Colors are named in English only, since the same rules are read by people of every language.
"""

import re
import string

from mastermind_shared.errors import InvalidCode, InvalidRules
from mastermind_shared.game import palette
from mastermind_shared.game.given import given_pegs, shown
from mastermind_shared.game.notation import plain_forms
from mastermind_shared.language import ENGLISH, Phrase, speaking, tr
from mastermind_shared.text import quoted

FEWEST_COLORS = 2
MOST_COLORS = 12

_ALLOWED = string.ascii_letters + string.digits + palette.HOLE
_SEPARATORS = re.compile(r"[\s,]+")
_ADVICE = Phrase(
    "List {least} to {most} different colors, digits or letters from A to Z, such as RYBGPO or "
    "123456789, with _ for an empty hole.",
    least=FEWEST_COLORS,
    most=MOST_COLORS,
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
            raise _refusal(
                tr("The symbols {typed} have {symbol} twice.", typed=quoted(text), symbol=symbol)
            )
    if len(symbols) < FEWEST_COLORS:
        raise _refusal(tr("{typed} has too few symbols.", typed=quoted(text)))
    if len(symbols) > MOST_COLORS:
        raise _refusal(tr("{typed} has too many symbols.", typed=quoted(text)))
    return symbols


def _refusal(fault: str) -> InvalidRules:
    return InvalidRules(f"{fault} {_ADVICE}")


def _as_text(given: object) -> str:
    if isinstance(given, str):
        return given
    try:
        return " ".join(given_pegs(given))
    except InvalidCode:
        raise _refusal(f"{shown(given)} is not a board's symbols.") from None


def _words(text: str) -> list[str]:
    """Only spaces and commas part words: with a dash, "1-9" would quietly be two symbols."""
    plain = plain_forms(text)
    for emoji, name in palette.NAMES_BY_EMOJI.items():
        plain = plain.replace(emoji, f" {name} ")
    return [word for word in _SEPARATORS.split(plain) if word]


def _color_named(word: str) -> str | None:
    with speaking(ENGLISH):
        colors = palette.colors_called(word)
    if colors and len(word) >= palette.SHORTEST_NAME:
        return colors[0]
    return None


def _read_name(word: str) -> str:
    """The symbol of one word in a list of colors."""
    color = _color_named(word)
    if color is not None:
        return color
    if word == palette.HOLE or word.lower() in palette.TYPED_HOLE.english.split(", "):
        return palette.HOLE
    if word.upper() in palette.COLOR_NAMES:
        return _read_characters(word)
    raise InvalidRules(
        tr(
            "There is no color {typed}. Let another stand for it: {legend}.",
            typed=quoted(word),
            legend=palette.legend(palette.COLORS),
        )
    )


def _read_characters(word: str) -> str:
    for char in word:
        if char not in _ALLOWED:
            raise _refusal(tr("{typed} cannot be a symbol.", typed=quoted(char)))
    return word.upper()
