"""Ways to judge a guess by the sizes of its parts. Lower is better.

Each takes a row of sizes per guess, whose last column is the winning part. All give integers, so
that ties break alike on every machine.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from mastermind_shared.solver.partitions import Array
from mastermind_shared.solver.shape import Shape

Metric: TypeAlias = Callable[[Array], Array]
_FINE = 2**16


def largest_part(sizes: Array) -> Array:
    return np.asarray(sizes.max(axis=1))


def expected_part(sizes: Array) -> Array:
    return np.asarray((sizes * sizes).sum(axis=1))


def fewest_parts(sizes: Array) -> Array:
    return -np.asarray(np.count_nonzero(sizes, axis=1))


def entropy_left(sizes: Array) -> Array:
    counts = np.arange(sizes[0].sum() + 1)
    return summed(np.rint(counts * np.log(np.maximum(counts, 1)) * _FINE).astype(np.int64), sizes)


def summed(prices: Array, sizes: Array) -> Array:
    """The price of each part's size, added up for each guess."""
    return np.asarray(np.einsum("ij->i", prices.take(sizes)))


def guesses_needed(shape: Shape, codes: Array) -> Array:
    """Roughly the mean number of guesses that good play needs, when so many codes are left."""
    codes = np.maximum(codes, 1.0)
    branching = 2.9 * shape.pegs - 2
    two_guesses = 2 - 1 / codes + 0.012 * (codes.clip(2, 3 * shape.pegs) - 2)
    return np.asarray(np.maximum(1 + np.log(codes) / np.log(branching), two_guesses))


@lru_cache(maxsize=16)
def likely_total(shape: Shape) -> Metric:
    """The guesses that all the parts are likely to need. It values the chance of winning now."""

    def metric(sizes: Array) -> Array:
        prices = _totals(shape, 1 << int(sizes[0].sum()).bit_length())
        return np.asarray(summed(prices, sizes) - sizes[:, -1] * prices[1])

    return metric


@lru_cache(maxsize=64)
def _totals(shape: Shape, length: int) -> Array:
    counts = np.arange(length)
    return np.asarray(np.rint(counts * guesses_needed(shape, counts) * _FINE).astype(np.int64))


def ranks(metric: Metric, sizes: Array) -> Array:
    """The metric, with ties broken for a guess that can be the secret."""
    return np.asarray(2 * metric(sizes) - (sizes[:, -1] > 0))
