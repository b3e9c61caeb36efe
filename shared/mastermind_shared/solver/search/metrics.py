"""Metrics: ways to judge a guess by the sizes of its parts. Lower is better.

A metric takes an array of sizes, with a row for each guess and a column for each part, and returns
a value for each guess. The last column is the winning clue's: 1 if the guess fits, or else 0.
Values are integers, so that equally good guesses tie exactly, whatever the order of adding.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from mastermind_shared.solver.codes.arrays import Array
from mastermind_shared.solver.shape import Shape

Metric: TypeAlias = Callable[[Array], Array]

_FIXED_POINT_SCALE = 2**16
_FACTOR_FOR_A_PLACE = 2.05
_FACTOR_FOR_A_PLACE_IN_HARD_MODE = 1.9
"""By about this much, each mark of a clue by place divides the codes, in the solver's own games."""


def largest_part(sizes: Array) -> Array:
    """How many codes are left after the worst clue."""
    return np.asarray(sizes.max(axis=1))


def expected_part(sizes: Array) -> Array:
    """How many codes are left on average, times the number of codes."""
    return np.asarray((sizes * sizes).sum(axis=1))


def most_parts(sizes: Array) -> Array:
    """The number of parts, negated so that more is better."""
    return -np.asarray(np.count_nonzero(sizes, axis=1))


def entropy_left(sizes: Array) -> Array:
    """How much is still unknown after the clue: the sum of n log n over the parts."""
    possible_sizes = np.arange(_code_count(sizes) + 1)
    costs = possible_sizes * np.log(np.maximum(possible_sizes, 1))
    return total_cost(_as_integers(costs), sizes)


@lru_cache(maxsize=16)
def likely_total(shape: Shape) -> Metric:
    """A metric for one shape: the guesses that all the parts are likely to need, added up."""

    def metric(sizes: Array) -> Array:
        # Rounded up to a power of two, so that a few cached tables serve every position.
        table_length = 2 ** _code_count(sizes).bit_length()
        costs = _likely_totals_by_size(shape, table_length)
        saved_by_winning = sizes[:, -1] * costs[1]
        return np.asarray(total_cost(costs, sizes) - saved_by_winning)

    return metric


def with_tie_break(metric: Metric, sizes: Array) -> Array:
    """The metric's values, changed so that a tie goes to a guess that can be the secret."""
    can_win = sizes[:, -1] > 0
    return np.asarray(2 * metric(sizes) - can_win)


def total_cost(cost_by_size: Array, sizes: Array) -> Array:
    """For each guess, the costs of its parts added up."""
    costs = cost_by_size.take(sizes)  # (guesses, clues)
    return np.asarray(np.einsum("ij->i", costs))  # Sums short rows faster than `sum` does.


def guesses_needed(shape: Shape, code_counts: Array) -> Array:
    """Roughly the mean number of guesses that good play needs, when so many codes are left.

    It is the larger of two rules of thumb: one for many codes, and one for a few.
    """
    code_counts = np.maximum(code_counts, 1.0)

    # Each guess divides the codes by about the same factor.
    factor = 2.9 * shape.pegs - 2
    if shape.places and shape.hard:
        factor = _FACTOR_FOR_A_PLACE_IN_HARD_MODE**shape.pegs
    elif shape.places:
        factor = _FACTOR_FOR_A_PLACE**shape.pegs
    with_many = 1 + np.log(code_counts) / np.log(factor)

    # The first guess is right, or else the second is. Now and then it takes a third.
    third_guesses = 0.012 * (code_counts.clip(2, 3 * shape.pegs) - 2)
    with_few = 2 - 1 / code_counts + third_guesses
    return np.asarray(np.maximum(with_many, with_few))


@lru_cache(maxsize=64)
def _likely_totals_by_size(shape: Shape, length: int) -> Array:
    possible_sizes = np.arange(length)
    return _as_integers(possible_sizes * guesses_needed(shape, possible_sizes))


def _code_count(sizes: Array) -> int:
    """How many codes were split. The parts of any one guess add up to it."""
    return int(sizes[0].sum())


def _as_integers(costs: Array) -> Array:
    return np.asarray(np.rint(costs * _FIXED_POINT_SCALE).astype(np.int64))
