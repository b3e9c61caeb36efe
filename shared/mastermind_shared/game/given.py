"""Codes, clues and numbers as programs pass them: in lists, tuples, integers or NumPy's types."""

import reprlib
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from numbers import Integral
from typing import TypeAlias

from mastermind_shared.errors import InvalidClue, InvalidCode
from mastermind_shared.game.scoring import MARKS, Feedback, MarkedFeedback
from mastermind_shared.text import printable

GivenCode: TypeAlias = str | int | Iterable[str | int]
"""A code as text, as a number whose digits are its pegs, or as a list of pegs."""

MOST_ITEMS = 10_000
_NUMBER_LIMIT = 10**100


def shown(value: object) -> str:
    """Any value, short and safe enough for an error message."""
    try:
        return printable(reprlib.repr(value))
    except ValueError:  # Python refuses to write out an integer of thousands of digits.
        return "a huge number"


def whole_number(value: object) -> int | None:
    """The value as an `int`, or None if it is not a whole number, or is True or False."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return None


def ordered_items(value: object) -> list[object] | None:
    """The items of a list, tuple, array or iterator. None for anything else, or past the limit."""
    if isinstance(value, str | bytes | bytearray | Set | Mapping):
        return None
    if not isinstance(value, Iterable):
        return None
    try:
        items = list(islice(value, MOST_ITEMS + 1))
    except TypeError:  # A NumPy array with no dimensions only claims to be iterable.
        return None
    return items if len(items) <= MOST_ITEMS else None


def given_pegs(code: object) -> list[str]:
    """The text of each peg of a code that is not a string, or `InvalidCode`."""
    digits = _digits(code)
    if digits is not None:
        return list(digits)
    items = ordered_items(code)
    if items is None:
        raise _not_a_code(code)
    pegs = []
    for item in items:
        peg = item if isinstance(item, str) else _digits(item)
        if peg is None:
            raise _not_a_code(code)
        pegs.append(peg)
    return pegs


def given_feedback(clue: object, most: int) -> Feedback:
    """A pair of counts, each from 0 to `most`, or marks, as feedback. Or else `InvalidClue`."""
    if isinstance(clue, MarkedFeedback):
        return clue
    if isinstance(clue, str) and clue != "" and set(clue.lower()) <= set(MARKS):
        if len(clue) > most:
            raise InvalidClue(f"{shown(clue)} is impossible: a clue has at most {most} marks.")
        return MarkedFeedback(clue.lower())
    counts = ordered_items(clue)
    if counts is not None and len(counts) == 2:
        exact, partial = map(whole_number, counts)
        if exact is not None and partial is not None:
            if 0 <= exact <= most and 0 <= partial <= most:
                return Feedback(exact, partial)
            raise InvalidClue(f"{shown(clue)} is impossible: a count is from 0 to {most}.")
    raise InvalidClue(
        f"{shown(clue)} is not a clue. Pass the exact and the partial count, such as (1, 2), "
        'or for clues by place its marks, such as "x-o-".'
    )


def _digits(value: object) -> str | None:
    number = whole_number(value)
    if number is None or not 0 <= number < _NUMBER_LIMIT:
        return None
    return str(number)


def _not_a_code(value: object) -> InvalidCode:
    return InvalidCode(
        f'{shown(value)} is not a code. Pass a string such as "RWGG", or a list of pegs such as '
        "[1, 2, 3, 4]."
    )
