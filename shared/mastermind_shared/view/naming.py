"""Symbols, numbers and lists as a sentence names them."""

from collections.abc import Iterable

from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import Phrase, Plural, Words
from mastermind_shared.wording import Series

_NUMBERS = {
    1: Phrase("one", "a number"),
    2: Phrase("two", "a number"),
    3: Phrase("three", "a number"),
    4: Phrase("four", "a number"),
    5: Phrase("five", "a number"),
    6: Phrase("six", "a number"),
    7: Phrase("seven", "a number"),
    8: Phrase("eight", "a number"),
    9: Phrase("nine", "a number"),
    10: Phrase("ten", "a number"),
}
_NOR = Phrase("{first} or {last}", "after a negative, as in: There is no red or blue")


def in_words(number: int) -> str:
    return str(_NUMBERS.get(number, number))


def spelled(plural: Plural, number: int, /, **values: object) -> Words:
    """With its number as a word: "two pegs"."""
    return plural.of(number, count=in_words(number), **values)


def symbol_name(rules: Rules, symbol: str) -> Words:
    """With no article: "red", "7", "A" or "empty hole"."""
    if symbol == palette.HOLE:
        return Phrase("empty hole", "with no article, as in: There is no empty hole")
    if palette.are_colors(rules.symbols):
        color = palette.COLOR_WORDS[symbol]
        return Phrase("{color}", "with no article, as in: There is no red", color=color)
    if symbol.isdigit():
        return Phrase("{digit}", "with no article, as in: There is no 7", digit=symbol)
    return Phrase("{letter}", "with no article, as in: There is no A", letter=symbol)


def none_of(names: Iterable[object]) -> Words:
    """The "red or blue" of "There is no red or blue"."""
    return Series(names, _NOR)
