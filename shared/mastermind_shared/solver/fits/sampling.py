"""Drawing codes that fit the clues, on boards with far too many codes to list.

1. The sum of a clue's two counts depends only on a code's colors, so the sums rule out most
   multisets of colors (`multisets`).
2. Each multiset that is left is split between the two halves of a code in every way (`blocks`).
3. Within such a block, halves are paired whose exact matches add up to the clues' (`halves`).

Blocks are visited until enough codes have turned up. The share of blocks that this took gives an
estimate of how many codes fit, and if it took all of them, the count is exact.
"""

import math
from typing import NamedTuple

import numpy as np

from mastermind_shared.solver.codes.arrays import Array, in_symbol_order
from mastermind_shared.solver.fits.blocks import scattered_blocks
from mastermind_shared.solver.fits.halves import Pairs, Side, pair_up
from mastermind_shared.solver.shape import Shape, Turns

_FOUND_PER_CODE = 3
"""The visit stops when it has found this many codes for each one wanted."""
_HALVES_PER_CODE = 300
"""Once any code is found, it also stops after trying this many halves for each code wanted."""


class Fits(NamedTuple):
    """The codes that fit every clue, or a sample of them."""

    codes: Array
    """(codes, pegs), in symbol order."""
    size: int
    """How many codes fit, sampled or not."""
    counted: bool = True
    """True if `size` is exact, and False if it is an estimate."""

    @property
    def complete(self) -> bool:
        """Whether `codes` holds every code that fits."""
        return self.counted and len(self.codes) == self.size


def sample_fits(shape: Shape, turns: Turns, wanted: int, most_halves: float = math.inf) -> Fits:
    """Up to `wanted` codes that fit. One version of NumPy gives the same sample every time.

    It gives up after trying `most_halves`, even if it has found nothing.
    """
    dice = np.random.default_rng(len(turns))
    weights = dice.integers(2**64, size=len(turns) + 1, dtype=np.uint64)
    block_weight, turn_weights = weights[0], weights[1:]
    exact_counts = np.array([shape.feedback(clue).exact for _, clue in turns], np.uint64)
    clues_signature = (turn_weights * exact_counts).sum(dtype=np.uint64)

    middle = shape.pegs // 2
    left = Side(shape, range(middle), turns, turn_weights)
    right = Side(shape, range(middle, shape.pegs), turns, turn_weights)

    portions: list[Pairs] = []
    found = 0
    halves_tried = 0
    share_visited = 1.0
    for blocks in scattered_blocks(shape, turns, left, right):
        # A block's mark is added on the left and taken off on the right, so that it cancels out
        # only between halves of the same block.
        marks = np.arange(len(blocks.left_groups), dtype=np.uint64) * block_weight
        lefts = left.halves(blocks.left_groups, marks)
        rights = right.halves(blocks.right_groups, -marks)
        pairs = pair_up(lefts, rights, clues_signature)
        portions.append(pairs)
        found += pairs.size
        halves_tried += len(lefts.indices) + len(rights.indices)
        if _is_enough(found, halves_tried, wanted) or halves_tried > most_halves:
            share_visited = blocks.share_visited
            break

    chosen = np.sort(dice.choice(found, min(found, wanted), replace=False))
    codes = in_symbol_order(_whole_codes(shape, left, right, portions, chosen))
    return Fits(codes, size=round(found / share_visited), counted=share_visited == 1)


def _is_enough(found: int, halves_tried: int, wanted: int) -> bool:
    if found >= _FOUND_PER_CODE * wanted:
        return True
    return found > 0 and halves_tried > _HALVES_PER_CODE * wanted


def _whole_codes(
    shape: Shape, left: Side, right: Side, portions: list[Pairs], chosen: Array
) -> Array:
    """The codes of the chosen pairs. `chosen` is sorted, and numbers pairs across the portions."""
    codes = [np.zeros((0, shape.pegs), np.uint8)]
    first_number = 0
    for pairs in portions:
        start, end = chosen.searchsorted([first_number, first_number + pairs.size])
        lefts, rights = pairs.pick(chosen[start:end] - first_number)
        codes.append(np.hstack([left.codes[lefts], right.codes[rights]]))
        first_number += pairs.size
    return np.concatenate(codes)
