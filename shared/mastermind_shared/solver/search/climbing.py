"""Finding a good guess where there are too many to try: start well, then change a peg at a time."""

import itertools
from collections.abc import Callable

import numpy as np

from mastermind_shared.solver.codes.arrays import Array, as_pegs, without_repeats
from mastermind_shared.solver.codes.partitions import keys_of, scorer_for
from mastermind_shared.solver.search.metrics import Metric, with_tie_break
from mastermind_shared.solver.shape import PegNumbers, Shape

_STARTS_PER_EFFORT = 300
_CLIMBS_PER_EFFORT = 3
_MOST_STEPS = 8


def climb(shape: Shape, codes: Array, metric: Metric, effort: int) -> PegNumbers:
    """The best guess found against these codes, by improving the few that are best as guesses.

    In hard mode it is the best of the codes themselves, since a changed one would seldom fit.
    """
    scorer = scorer_for(shape, codes)

    def judge(guesses: Array) -> Array:
        return with_tie_break(metric, scorer.part_sizes(keys_of(shape, guesses)))

    stride = len(codes) // (_STARTS_PER_EFFORT * effort) + 1
    starts = codes[::stride]
    values = judge(starts)
    if shape.hard:
        return as_pegs(starts[values.argmin()])
    best_starts = values.argsort(kind="stable")[: _CLIMBS_PER_EFFORT * effort]
    results = [_improve(shape, starts[index], values[index], judge) for index in best_starts]
    _, best_guess = min(results)
    return best_guess


def _improve(
    shape: Shape, guess: Array, value: int, judge: Callable[[Array], Array]
) -> tuple[int, PegNumbers]:
    """Move to the best neighbor while that is better. Returns the last value and guess."""
    for _ in range(_MOST_STEPS):
        neighbors = _neighbors(shape, guess)
        values = judge(neighbors)
        best = values.argmin()
        if values[best] >= value:
            break
        value = values[best]
        guess = neighbors[best]
    return value, as_pegs(guess)


def _neighbors(shape: Shape, guess: Array) -> Array:
    """The legal guesses that differ from this one by a recolored peg, or by a swap of two."""
    neighbors = np.vstack([_recolorings(shape, guess), _swaps(shape, guess)])
    if shape.guess_repeats:
        return neighbors
    return without_repeats(neighbors)


def _recolorings(shape: Shape, guess: Array) -> Array:
    rows = np.arange(shape.pegs * shape.colors)
    places, colors = np.divmod(rows, shape.colors)
    recolored = np.tile(guess, (len(rows), 1))  # (pegs * colors, pegs)
    recolored[rows, places] = colors
    return recolored


def _swaps(shape: Shape, guess: Array) -> Array:
    pairs = np.array(list(itertools.combinations(range(shape.pegs), 2)))  # (pairs, 2)
    one, other = pairs.T
    rows = np.arange(len(pairs))
    swapped = np.tile(guess, (len(rows), 1))  # (pairs, pegs)
    swapped[rows, one] = guess[other]
    swapped[rows, other] = guess[one]
    return swapped
