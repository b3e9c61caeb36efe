"""Halves of codes, and pairing left halves with right ones into codes that fit.

A whole code fits only if, for every turn, the exact matches of its two halves add up to the clue's.
To check all the turns at once, each turn gets a random 64-bit weight. A half's *signature* is its
exact matches times these weights, added up and left to overflow. Two halves pair if their
signatures add up to that of the clues.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mastermind_shared.solver.codes.arrays import Array, every_code
from mastermind_shared.solver.fits.multisets import color_values
from mastermind_shared.solver.shape import Shape, Turns


class Halves(NamedTuple):
    """Some halves of one side, each with what it is paired by."""

    indices: Array
    """Where they stand in their side's `codes`."""
    signatures: Array


class Pairs(NamedTuple):
    """Left halves, each with the run of right halves that complete it. Halves are indices."""

    lefts: Array
    rights: Array
    run_starts: Array
    """For each left half, where its run begins in `rights`."""
    run_lengths: Array

    @property
    def size(self) -> int:
        """How many pairs, and so how many whole codes, there are."""
        return int(self.run_lengths.sum())

    def pick(self, numbers: Array) -> tuple[Array, Array]:
        """The left and right halves of some pairs. Pairs are numbered from 0, run after run."""
        run_ends = self.run_lengths.cumsum()
        runs = run_ends.searchsorted(numbers, side="right")
        place_in_run = run_ends[runs] - 1 - numbers
        return self.lefts[runs], self.rights[self.run_starts[runs] + place_in_run]


class Side:
    """The halves for the left or the right places of a code, in groups by their multiset.

    A half is left out if it has more exact matches with some guess than that guess's clue allows.
    """

    def __init__(self, shape: Shape, places: range, turns: Turns, turn_weights: Array) -> None:
        every = _every_half(len(places), shape.colors)
        self.codes = every.codes
        self._group_names = every.group_names

        colors = np.arange(shape.colors)
        allowed = np.ones(len(self.codes), bool)
        peg_signatures = np.zeros((len(places), shape.colors), np.uint64)
        for (guess, clue), weight in zip(turns, turn_weights, strict=True):
            is_exact = (np.array(guess)[places, None] == colors).view(np.uint8)  # (places, colors)
            allowed &= _sum_for_every_half(is_exact) <= shape.feedback(clue).exact
            peg_signatures += is_exact * weight
        self._signatures = _sum_for_every_half(peg_signatures)

        kept = np.flatnonzero(allowed[every.by_group])
        self._members = every.by_group[kept]  # The allowed halves, group after group.
        self.group_sizes = np.bincount(every.groups[kept], minlength=len(every.group_names))
        self._group_starts = self.group_sizes.cumsum() - self.group_sizes

    def groups_named(self, names: Array) -> Array:
        """The groups of some multisets, which are named by their sums of `color_values`."""
        return self._group_names.searchsorted(names)

    def halves(self, groups: Array, marks: Array) -> Halves:
        """The halves of these groups, one group after another.

        Each group has a mark, which is added to the signatures of its halves.
        """
        sizes = self.group_sizes[groups]
        starts_in_result = sizes.cumsum() - sizes
        shifts = (self._group_starts[groups] - starts_in_result).repeat(sizes)
        indices = self._members[np.arange(len(shifts)) + shifts]
        return Halves(indices, self._signatures[indices] + marks.repeat(sizes))


def pair_up(lefts: Halves, rights: Halves, target: np.uint64) -> Pairs:
    """Every pair of a left and a right half whose signatures add up to `target`."""
    needed = target - lefts.signatures
    left_order = needed.argsort()
    right_order = rights.signatures.argsort()
    needed = needed[left_order]
    offered = rights.signatures[right_order]
    run_starts = offered.searchsorted(needed)
    run_lengths = offered.searchsorted(needed, side="right") - run_starts

    # The fast sort breaks ties differently on different processors, so both orders are put right.
    paired = np.flatnonzero(run_lengths)
    paired = paired[left_order[paired].argsort()]
    right_order = _with_ties_in_order(right_order, offered)
    return Pairs(
        lefts=lefts.indices[left_order[paired]],
        rights=rights.indices[right_order],
        run_starts=run_starts[paired],
        run_lengths=run_lengths[paired],
    )


def _with_ties_in_order(order: Array, sorted_values: Array) -> Array:
    """The result of an `argsort` as a stable sort would have given it."""
    count = len(order)
    if count == 0:
        return order
    runs = np.append(0, np.diff(sorted_values) != 0).cumsum()
    # Packed into one number, a run and an index sort by run first and never tie.
    return np.asarray(np.sort(runs * count + order) % count)


class _EveryHalf(NamedTuple):
    codes: Array
    """(halves, pegs), in symbol order."""
    by_group: Array
    """The indices of `codes`, ordered so that the halves of one multiset are together."""
    groups: Array
    """The number of the group of each entry of `by_group`."""
    group_names: Array
    """Each group's sum of `color_values`, in rising order."""


@lru_cache(maxsize=4)
def _every_half(pegs: int, colors: int) -> _EveryHalf:
    names = _sum_for_every_half(np.tile(color_values(colors), (pegs, 1)))
    count = len(names)
    # Packed into one number, a name and an index sort by name first and never tie.
    by_group = np.sort(names * count + np.arange(count)) % count
    sorted_names = names[by_group]
    starts_group = np.append(True, np.diff(sorted_names) != 0)
    return _EveryHalf(
        codes=every_code(pegs, colors),
        by_group=by_group,
        groups=starts_group.cumsum() - 1,
        group_names=sorted_names[starts_group],
    )


def _sum_for_every_half(values: Array) -> Array:
    """Given a value for each place and color, their sum for every half, in symbol order."""
    sums: Array = values[-1]
    for place_values in reversed(values[:-1]):
        sums = np.add.outer(place_values, sums).ravel()
    return sums
