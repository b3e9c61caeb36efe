"""Floors: totals that no play can beat. They let the search drop a guess without playing it out."""

from functools import lru_cache

import numpy as np

from mastermind_shared.solver.codes.arrays import Array
from mastermind_shared.solver.codes.listing import Listing
from mastermind_shared.solver.shape import Shape


def perfect_total(code_count: int) -> int:
    """The total if one code is found by the first guess, and every other by the second."""
    return 2 * code_count - 1


@lru_cache(maxsize=4)
def floors_by_size(shape: Shape) -> Array:
    """For each number of codes, the total if every guess split them as finely as clues allow.

    The first guess finds one code, the second finds one for each clue, and so on.
    """
    clues = _clues_short_of_a_win(shape)
    most_codes = shape.guess_count
    guesses_for_nth_code = [0]
    guesses = 1
    while len(guesses_for_nth_code) <= most_codes:
        codes_found = min(clues ** (guesses - 1), most_codes)
        guesses_for_nth_code += [guesses] * codes_found
        guesses += 1
    return np.cumsum(guesses_for_nth_code)


def _clues_short_of_a_win(shape: Shape) -> int:
    """No guess can get more different clues than this, besides the win."""
    if shape.places:
        return shape.winning_clue
    pairs_of_counts = (shape.pegs + 1) * (shape.pegs + 2) // 2
    return pairs_of_counts - 2  # Less the win, and the impossible "all exact but one partial".


def floors_by_part_count(listing: Listing, fits: Array) -> Array:
    """A floor for every listed guess, against the codes with these indices.

    The guess itself is played once for each code. After it, each part takes at least its
    `perfect_total`: twice its size, less one. That makes three times the codes, less the parts.
    """
    floors = 3 * len(fits) - listing.count_parts(fits).astype(np.int16)
    floors[fits] -= 1  # A guess that fits has a winning part, which takes no further guess.
    return floors
