"""Blocks: the pieces that the sampler's work is cut into, visited in a scattered order.

A multiset of colors can be split between the left and the right half of a code in a few ways. One
such split is a *block*: it stands for every code with those colors on the left, and those on the
right. Each code is in exactly one block.
"""

import itertools
import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mastermind_shared.solver.codes.arrays import Array
from mastermind_shared.solver.fits.halves import Side
from mastermind_shared.solver.fits.multisets import color_values, fitting_multisets
from mastermind_shared.solver.shape import Shape, Turns

_FIRST_BATCH = 4_000
_LARGEST_BATCH = 2**18
_HALVES_AT_ONCE = 100_000
_GOLDEN_SECTION = 0.618


class Blocks(NamedTuple):
    """Some blocks, each given by its group of halves on either side."""

    left_groups: Array
    right_groups: Array
    share_visited: float
    """How far the visit has come with these, from 0 to 1."""


def scattered_blocks(shape: Shape, turns: Turns, left: Side, right: Side) -> Iterator[Blocks]:
    """Every block that may hold a code that fits, in portions that are evenly spread over them."""
    multisets = fitting_multisets(shape, turns)
    splits = _every_split(shape.pegs)
    total = len(multisets) * len(splits)
    if total == 0:
        return
    stride = _scattering_stride(total)
    visited = 0
    while visited < total:
        # Batches double in size, since the first is often enough.
        batch = min(max(visited, _FIRST_BATCH), _LARGEST_BATCH, total - visited)
        numbers = np.arange(visited, visited + batch) * stride % total
        which_multiset, which_split = np.divmod(numbers, len(splits))
        colors = multisets[which_multiset]  # (batch, pegs)
        goes_left = splits[which_split]  # (batch, pegs)

        kept = _without_duplicates(colors, goes_left)
        values = color_values(shape.colors)[colors[kept]]  # (kept, pegs)
        goes_left = goes_left[kept]
        left_groups = left.groups_named((values * goes_left).sum(axis=1))
        right_groups = right.groups_named((values * ~goes_left).sum(axis=1))

        portions = _portions(left.group_sizes[left_groups], right.group_sizes[right_groups])
        for portion in portions:
            is_last = portion is portions[-1]
            reached = batch if is_last else kept[portion[-1]] + 1
            share_visited = float((visited + reached) / total)
            yield Blocks(left_groups[portion], right_groups[portion], share_visited)
        visited += batch


def _scattering_stride(total: int) -> int:
    """A step that, taken around a circle of `total` numbers, lands on each once, evenly spread."""
    stride = int(total * _GOLDEN_SECTION)
    while math.gcd(stride, total) > 1:
        stride += 1
    return stride


def _without_duplicates(colors: Array, goes_left: Array) -> Array:
    """The indices of the splits in which, of pegs with equal colors, the first ones go left.

    Any other choice among equal pegs is the same block again, and would be counted twice.
    """
    same_as_previous = colors[:, 1:] == colors[:, :-1]
    jumps_the_queue = same_as_previous & goes_left[:, 1:] & ~goes_left[:, :-1]
    return np.flatnonzero(~jumps_the_queue.any(axis=1))


def _portions(left_sizes: Array, right_sizes: Array) -> list[Array]:
    """The indices of the blocks with halves on both sides, in lots of about `_HALVES_AT_ONCE`."""
    usable = np.flatnonzero(left_sizes * right_sizes)
    if len(usable) == 0:
        return []
    halves_so_far = (left_sizes + right_sizes)[usable].cumsum()
    portion_numbers = halves_so_far // _HALVES_AT_ONCE
    portion_starts = np.flatnonzero(np.diff(portion_numbers)) + 1
    return np.split(usable, portion_starts)


@lru_cache(maxsize=4)
def _every_split(pegs: int) -> Array:
    """Every way of choosing the pegs of a multiset that go left, as (splits, pegs) of booleans."""
    splits = []
    for chosen in itertools.combinations(range(pegs), pegs // 2):
        splits.append([place in chosen for place in range(pegs)])
    return np.array(splits)
