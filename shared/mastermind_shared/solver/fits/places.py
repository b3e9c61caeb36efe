"""Counting and drawing the codes that fit clues by place, on a board of any size.

Such clues say only which places each color may have, and how many. So a code is built color by
color: each takes some of the places that are still free. Counting the ways to finish from every
set of free places gives the exact number of codes, and a way to find the one with any number.

A set of places is a number here, with one bit for each place.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mastermind_shared.game.marks import counts_from_marks
from mastermind_shared.game.scoring import EXACT_MARK
from mastermind_shared.solver.codes.arrays import Array, in_symbol_order
from mastermind_shared.solver.fits.sampling import Fits
from mastermind_shared.solver.shape import Shape, Turns


class _Choices(NamedTuple):
    """Every way to take some places out of a set of free ones, in order of that set."""

    taken: Array
    still_free: Array
    starts: Array
    """Where the choices of each set of free places begin, and then where the last ones end."""


def fits_by_place(shape: Shape, turns: Turns, wanted: int) -> Fits:
    """Up to `wanted` codes that fit, drawn evenly, and the exact number of all that do."""
    choices = _every_choice(shape.pegs)
    ways_to_finish = np.zeros(2**shape.pegs, np.int64)
    ways_to_finish[0] = 1  # After the last color, no place may be free.
    ways_before_choice: dict[int, Array] = {}
    for color in reversed(range(shape.colors)):
        is_allowed = _allowed_places(shape, turns, color)[choices.taken]
        ways = np.where(is_allowed, ways_to_finish[choices.still_free], 0)
        ways_before_choice[color] = np.append(0, ways.cumsum())
        ways_to_finish = np.diff(ways_before_choice[color][choices.starts])

    size = int(ways_to_finish[-1])
    dice = np.random.default_rng(len(turns))
    numbers = dice.choice(size, min(size, wanted), replace=False)
    codes = _numbered_codes(shape, numbers, ways_before_choice)
    return Fits(in_symbol_order(codes), size=size)


def _allowed_places(shape: Shape, turns: Turns, color: int) -> Array:
    """For each set of places, whether the code may have this color in just those."""
    sets = np.arange(2**shape.pegs)
    sizes = np.bitwise_count(sets)
    allowed: Array = sizes <= (shape.pegs if shape.repeats else 1)
    for guess, clue in turns:
        if color not in guess:
            continue
        marks = shape.marks(clue)
        counts = counts_from_marks(guess, marks)[color]
        allowed &= (counts.start <= sizes) & (sizes < counts.stop)
        for place in range(shape.pegs):
            if guess[place] == color:
                allowed &= _has_place(sets, place) == (marks[place] == EXACT_MARK)
    return allowed


def _numbered_codes(shape: Shape, numbers: Array, ways_before_choice: dict[int, Array]) -> Array:
    """The codes with these numbers, which count from 0 among all that fit."""
    choices = _every_choice(shape.pegs)
    codes = np.zeros((len(numbers), shape.pegs), np.uint8)
    free = np.full(len(numbers), 2**shape.pegs - 1)
    for color in range(shape.colors):
        ways_before = ways_before_choice[color]
        numbers = numbers + ways_before[choices.starts[free]]
        chosen = ways_before.searchsorted(numbers, side="right") - 1
        for place in range(shape.pegs):
            codes[_has_place(choices.taken[chosen], place), place] = color
        numbers = numbers - ways_before[chosen]
        free = choices.still_free[chosen]
    return codes


def _has_place(sets: Array, place: int) -> Array:
    return np.asarray(sets & (1 << place) != 0)


@lru_cache(maxsize=2)
def _every_choice(pegs: int) -> _Choices:
    sets = np.arange(2**pegs, dtype=np.uint16)
    is_subset = sets[:, None] & sets == sets  # (free, taken)
    free, taken = np.nonzero(is_subset)
    starts = free.searchsorted(np.arange(len(sets) + 1))
    return _Choices(taken=taken, still_free=free - taken, starts=starts)
