"""Multisets of colors: which colors a code has and how often, whatever their places.

A multiset is stored as the code that has its colors in order. RYRB and BRRY are both RRYB.
"""

from functools import lru_cache

import numpy as np

from mastermind_shared.game.rules import MOST_PEGS
from mastermind_shared.solver.codes.arrays import Array
from mastermind_shared.solver.shape import Shape, Turns

_MOST_PEGS_IN_A_HALF = (MOST_PEGS + 1) // 2


def fitting_multisets(shape: Shape, turns: Turns) -> Array:
    """The multisets that share with each guess as many pegs as its clue's two counts add up to."""
    multisets, color_counts = every_multiset(shape.pegs, shape.colors, shape.repeats)
    kept = np.arange(len(multisets))
    for guess, clue in turns:
        shared = sum(np.minimum(color_counts[color], guess.count(color)) for color in set(guess))
        feedback = shape.feedback(clue)
        # Dropping the misfits at once leaves the later turns of a long game little to check.
        fit = np.flatnonzero(shared == feedback.exact + feedback.partial)
        kept, color_counts = kept[fit], color_counts.take(fit, axis=1)
    return multisets[kept]


def color_values(colors: int) -> Array:
    """A value for each color. Their sum over half a code is a number that names its multiset.

    Each digit of that number says how often the half has one color.
    """
    base = _MOST_PEGS_IN_A_HALF + 1
    return base ** np.arange(colors)


@lru_cache(maxsize=2)
def every_multiset(pegs: int, colors: int, repeats: bool) -> tuple[Array, Array]:
    """The multisets, as (multisets, pegs), and their counts of a color, as (colors, multisets)."""
    multisets = np.arange(colors, dtype=np.uint8)[:, None]
    for _ in range(pegs - 1):
        multisets = np.vstack([_continued(multisets, color, repeats) for color in range(colors)])
    by_place = np.ascontiguousarray(multisets.T)  # (pegs, multisets)
    color_counts = [(by_place == color).sum(axis=0, dtype=np.uint8) for color in range(colors)]
    return multisets, np.array(color_counts)


def _continued(multisets: Array, color: int, repeats: bool) -> Array:
    """The multisets that stay in order when this color is added at the end, with it added."""
    last_colors = multisets[:, -1]
    stay_in_order = last_colors <= color if repeats else last_colors < color
    return np.insert(multisets[stay_in_order], multisets.shape[1], color, axis=1)
