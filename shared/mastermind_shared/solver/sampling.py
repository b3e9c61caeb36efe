"""Drawing codes that fit the clues, on boards with far too many codes to list.

A clue's total says only which colors a code has, so it filters multisets of colors. A multiset
splits into a left and a right half in a few ways, each called a block. Within a block, the halves'
exact matches must add up to the clues', which is a join on one key. Blocks are visited in scattered
order until enough codes have turned up; if that takes all of them, the count is exact.
"""

import itertools
import math
from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from mastermind_shared.solver.partitions import Array, every_code
from mastermind_shared.solver.shape import Rows, Shape

_FIRST_BATCH, _LARGEST_BATCH = 4_000, 2**18
_HALVES_AT_ONCE = 100_000
_HALVES_PER_CODE = 300
"""Once some codes are found, no more halves than this are joined for each code wanted."""


class Fits(NamedTuple):
    """The codes that fit every clue, in symbol order, or a uniform sample of them."""

    codes: Array
    size: int
    """How many fit."""
    counted: bool = True
    """Whether `size` is exact, or an estimate."""

    @property
    def complete(self) -> bool:
        return self.counted and len(self.codes) == self.size


class _Matches(NamedTuple):
    """Left halves, each with its run of the right halves that complete it."""

    lefts: Array
    rights: Array
    starts: Array
    counts: Array


def sample_fits(shape: Shape, rows: Rows, wanted: int) -> Fits:
    """The same question always gets the same sample."""
    dice = np.random.default_rng(len(rows))
    weights = dice.integers(2**64, size=len(rows) + 1, dtype=np.uint64)
    middle = shape.pegs // 2
    left = _Side(shape, range(middle), rows, weights)
    right = _Side(shape, range(middle, shape.pegs), rows, weights)
    exacts = np.array([shape.feedback(clue).exact for _, clue in rows], np.uint64)
    target = (weights[1:] * exacts).sum(dtype=np.uint64)
    matches, found, work, share = [], 0, 0, 1.0
    for share, left_sets, right_sets in _blocks(shape, rows, left, right):  # noqa: B007
        lefts, left_keys = left.halves(left_sets)
        rights, right_keys = right.halves(right_sets, sign=-1)
        matches.append(_join(lefts, target - left_keys, rights, right_keys))
        found += int(matches[-1].counts.sum())
        work += len(lefts) + len(rights)
        if found >= 3 * wanted or (found and work > _HALVES_PER_CODE * wanted):
            break
    else:
        share = 1.0
    chosen = np.sort(dice.choice(found, min(found, wanted), replace=False))
    pieces = [np.zeros((0, shape.pegs), np.uint8)]
    for match in matches:
        ends = match.counts.cumsum()
        here, chosen = np.split(chosen, [chosen.searchsorted(match.counts.sum())])
        chosen = chosen - match.counts.sum()
        run = ends.searchsorted(here, side="right")
        rights = match.rights[match.starts[run] + ends[run] - 1 - here]
        pieces.append(np.hstack([left.codes[match.lefts[run]], right.codes[rights]]))
    codes = np.concatenate(pieces)
    return Fits(codes[np.lexsort(codes.T[::-1])], round(found / share), share == 1)


class _Side:
    """The halves on one side that have no more exact matches than any clue allows."""

    def __init__(self, shape: Shape, places: range, rows: Rows, weights: Array) -> None:
        self.codes, by_set, sets, self._set_keys = _halves(len(places), shape.colors)
        colors = np.arange(shape.colors)
        allowed = np.ones(len(self.codes), bool)
        keys = np.zeros((len(places), shape.colors), np.uint64)
        for (guess, clue), weight in zip(rows, weights[1:], strict=True):
            hits = (np.array(guess)[places, None] == colors).view(np.uint8)
            allowed &= _for_every_half(hits) <= shape.feedback(clue).exact
            keys += hits * weight
        kept = np.flatnonzero(allowed[by_set])
        self._members = by_set[kept]
        self._keys = _for_every_half(keys)
        self._block_weight = weights[0]
        self.sizes = np.bincount(sets[kept], minlength=len(self._set_keys))
        self._starts = self.sizes.cumsum() - self.sizes

    def set_of(self, keys: Array) -> Array:
        return self._set_keys.searchsorted(keys)

    def halves(self, sets: Array, sign: int = 1) -> tuple[Array, Array]:
        """Each block's halves, keyed by their exact matches and by the block."""
        sizes = self.sizes[sets]
        offsets = (self._starts[sets] - sizes.cumsum() + sizes).repeat(sizes)
        members = self._members[offsets + np.arange(len(offsets))]
        blocks = (sign * np.arange(len(sets))).astype(np.uint64) * self._block_weight
        return members, self._keys[members] + blocks.repeat(sizes)


def _join(lefts: Array, needed: Array, rights: Array, offered: Array) -> _Matches:
    by_need, by_offer = needed.argsort(), offered.argsort()
    needed, offered = needed[by_need], offered[by_offer]
    starts = offered.searchsorted(needed)
    counts = offered.searchsorted(needed, side="right") - starts
    # The fast sort orders equal keys differently on different processors, so they are put right.
    hit = np.flatnonzero(counts)
    hit = hit[by_need[hit].argsort()]
    runs = np.append(0, np.diff(offered) != 0).cumsum()[: len(offered)]
    ordered = np.sort(runs * len(offered) + by_offer) % max(len(offered), 1)
    return _Matches(lefts[by_need[hit]], rights[ordered], starts[hit], counts[hit])


def _blocks(
    shape: Shape, rows: Rows, left: _Side, right: _Side
) -> Iterator[tuple[float, Array, Array]]:
    """Blocks in scattered order, as their two half multisets, with the share now done."""
    multisets, splits = _fitting_multisets(shape, rows), _splits(shape.pegs)
    total, done = len(multisets) * len(splits), 0
    stride = int(total * 0.618)  # Steps of this size visit every number once, evenly spread.
    while total and math.gcd(stride, total) > 1:
        stride += 1
    while done < total:
        batch = min(max(done, _FIRST_BATCH), _LARGEST_BATCH, total - done)
        which, split = np.divmod(np.arange(done, done + batch) * stride % total, len(splits))
        colors, goes_left = multisets[which], splits[split]
        # Of equal colors the first ones go left, or one block would be counted several times.
        late = (colors[:, 1:] == colors[:, :-1]) & goes_left[:, 1:] & ~goes_left[:, :-1]
        places = np.flatnonzero(~late.any(axis=1))
        keys, goes_left = _set_keys(shape.colors)[colors[places]], goes_left[places]
        lefts = left.set_of((keys * goes_left).sum(axis=1))
        rights = right.set_of((keys * ~goes_left).sum(axis=1))
        usable = np.flatnonzero(left.sizes[lefts] * right.sizes[rights])
        work = (left.sizes[lefts] + right.sizes[rights])[usable].cumsum() // _HALVES_AT_ONCE
        for portion in np.split(usable, np.flatnonzero(np.diff(work)) + 1) if len(usable) else ():
            reach = batch if portion[-1] == usable[-1] else places[portion[-1]] + 1
            yield float((done + reach) / total), lefts[portion], rights[portion]
        done += batch


def _fitting_multisets(shape: Shape, rows: Rows) -> Array:
    multisets, counts = _multisets(shape.pegs, shape.colors, shape.repeats)
    fit = np.ones(len(multisets), bool)
    for guess, clue in rows:
        shared = sum(np.minimum(counts[color], guess.count(color)) for color in set(guess))
        fit &= shared == sum(shape.feedback(clue))
    return multisets[fit]


@lru_cache(maxsize=2)
def _multisets(pegs: int, colors: int, repeats: bool) -> tuple[Array, Array]:
    """Every code whose colors are in order, and for each color how often each code has it."""
    codes = np.arange(colors, dtype=np.uint8)[:, None]
    for _ in range(pegs - 1):
        longer = (codes[codes[:, -1] < color + repeats] for color in range(colors))
        codes = np.vstack([np.insert(part, part.shape[1], c, 1) for c, part in enumerate(longer)])
    by_place = np.ascontiguousarray(codes.T)
    return codes, np.array([(by_place == c).sum(axis=0, dtype=np.uint8) for c in range(colors)])


@lru_cache(maxsize=4)
def _halves(pegs: int, colors: int) -> tuple[Array, Array, Array, Array]:
    """Every half code; their order by multiset; the multisets in that order; and their keys."""
    keys = _for_every_half(np.tile(_set_keys(colors), (pegs, 1)))
    by_set = np.sort(keys * len(keys) + np.arange(len(keys))) % len(keys)
    new = np.append(True, np.diff(keys[by_set]) != 0)
    return every_code(pegs, colors), by_set, new.cumsum() - 1, keys[by_set][new]


@lru_cache(maxsize=4)
def _splits(pegs: int) -> Array:
    """Every way of choosing which pegs of a multiset go left."""
    choices = itertools.combinations(range(pegs), pegs // 2)
    return np.array([[place in choice for place in range(pegs)] for choice in choices])


def _set_keys(colors: int) -> Array:
    """Added up over a half of at most five pegs, these name its multiset."""
    return 6 ** np.arange(colors)


def _for_every_half(values: Array) -> Array:
    """Given a value for each place and color, their sum for every half code, in symbol order."""
    return np.asarray(reduce(lambda rest, first: np.add.outer(first, rest).ravel(), values[::-1]))
