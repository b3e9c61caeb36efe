"""Finding a good guess where there are too many to try: start well, then change a peg at a time."""

import itertools

import numpy as np

from mastermind_shared.solver.metrics import Metric, ranks
from mastermind_shared.solver.partitions import Array, Scorer, as_pegs, keys_of, without_repeats
from mastermind_shared.solver.shape import Pegs, Shape

_TRIED = 300
_CLIMBS = 3
_MOST_STEPS = 8


def climb(shape: Shape, codes: Array, metric: Metric, effort: int) -> Pegs:
    """The best guess found against these codes, starting from the best of them."""
    scorer = Scorer(shape, codes)

    def judged(guesses: Array) -> Array:
        return ranks(metric, scorer.part_sizes(keys_of(shape, guesses)))

    starts = codes[:: len(codes) // (_TRIED * effort) + 1]
    values, peaks = judged(starts), []
    for place in values.argsort(kind="stable")[: _CLIMBS * effort]:
        value, guess = values[place], starts[place]
        for _ in range(_MOST_STEPS):
            nearby = _neighbors(shape, guess)
            nearby_values = judged(nearby)
            if nearby_values.min() >= value:
                break
            value, guess = nearby_values.min(), nearby[nearby_values.argmin()]
        peaks.append((value, as_pegs(guess)))
    return min(peaks)[1]


def _neighbors(shape: Shape, guess: Array) -> Array:
    """The guess with one peg recolored, or with two swapped."""
    places, colors = np.divmod(np.arange(shape.pegs * shape.colors), shape.colors)
    one, other = np.array(list(itertools.combinations(range(shape.pegs), 2))).T
    recolored, swapped = np.tile(guess, (len(places), 1)), np.tile(guess, (len(one), 1))
    recolored[np.arange(len(places)), places] = colors
    swapped[np.arange(len(one)), one] = guess[other]
    swapped[np.arange(len(one)), other] = guess[one]
    nearby = np.vstack([recolored, swapped])
    return nearby if shape.guess_repeats else without_repeats(nearby)
