"""A board that is small enough to list, and which of its guesses really differ.

Guesses are alike if a symmetry of the game so far turns one into the other. The first of each kind,
in symbol order, is always kept, so leaving out the rest changes no choice.
"""

import itertools
from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np

from mastermind_shared.solver.partitions import Array, Scorer, every_code, keys_of, without_repeats
from mastermind_shared.solver.shape import Pegs, Shape

_FULLY_PERMUTED = 5

_Symmetry: TypeAlias = tuple[Pegs, dict[int, int]]
"""An order of the places, and the renaming of played colors that undoes it."""


class Listing:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.guesses = every_code(shape.pegs, shape.colors, shape.guess_repeats)
        self.secrets = self.guesses if shape.repeats else without_repeats(self.guesses)
        self.keys = keys_of(shape, self.guesses)
        self._powers = shape.colors ** np.arange(shape.pegs)[::-1]
        self._ranks = self.guesses @ self._powers
        self._first_alike = lru_cache(maxsize=512)(self._rename_spare_colors)
        self._symmetries = lru_cache(maxsize=512)(self._find_symmetries)

    def index(self, codes: Array) -> Array:
        """Where codes stand among `guesses`."""
        return self._ranks.searchsorted(codes @ self._powers)

    def clues_for(self, guess: int, among: Array) -> Array:
        return self._scorer.clues(self.keys[:, guess], among)

    def count_parts(self, among: Array) -> Array:
        """Into how many parts each guess splits some codes. Scoring is symmetric, so they swap."""
        bit = np.uint32(1) if self.shape.win < 32 else np.uint64(1)
        seen = np.zeros(len(self.guesses), bit.dtype)
        step = 2**16 // len(self.guesses)
        for start in range(0, len(among), step):
            clues = self._scorer.clues(self.keys[:, among[start : start + step]])
            seen |= np.bitwise_or.reduce(bit << clues)
        return np.bitwise_count(seen)

    @cached_property
    def least_totals(self) -> Array:
        """For each number of codes, the total if every guess split them as finely as can be."""
        pegs = self.shape.pegs
        branching = pegs * (pegs + 3) // 2 - 1
        depths = [0]
        for depth in itertools.count(1):
            if len(depths) > len(self.guesses):
                break
            depths += [depth] * min(branching ** (depth - 1), len(self.guesses))
        return np.cumsum(depths)

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self.shape, self.guesses)

    def distinct(self, played: tuple[Pegs, ...], codes: Array) -> Array:
        """The indices of one guess of each kind, when only these codes fit."""
        colors = frozenset(range(self.shape.colors))
        dead = colors.difference(codes.tobytes())
        first_alike, kept = self._first_alike(colors.difference(dead, *played), dead)
        for order, renaming in self._symmetries(played):
            names = np.array([renaming.get(color, color) for color in sorted(colors)])
            kept = kept[first_alike[self.index(names[self.guesses[kept][:, order]])] >= kept]
        return kept

    def _rename_spare_colors(
        self, unplayed: frozenset[int], dead: frozenset[int]
    ) -> tuple[Array, Array]:
        """Colors never played are interchangeable, and so are those that no code has."""
        codes = _in_order(self.guesses, sorted(unplayed))
        if dead and self.shape.guess_repeats:
            codes = np.where(np.isin(codes, list(dead)), min(dead), codes)
        else:
            codes = _in_order(codes, sorted(dead))
        first_alike = self.index(codes).astype(np.uint16)
        return first_alike, np.flatnonzero(first_alike == np.arange(len(codes))).astype(np.uint16)

    def _find_symmetries(self, played: tuple[Pegs, ...]) -> list[_Symmetry]:
        if not played:
            return [(order, {}) for order in _reorderings(self.shape.pegs)]
        guess, kept = played[-1], []
        for order, earlier in self._symmetries(played[:-1]):
            renaming = dict(earlier)
            pairs = zip((guess[place] for place in order), guess, strict=True)
            if all(renaming.setdefault(old, new) == new for old, new in pairs) and (
                len(set(renaming.values())) == len(renaming)
            ):
                kept.append((order, renaming))
        return kept


@lru_cache(maxsize=4)
def listing_of(shape: Shape) -> Listing:
    return Listing(shape)


def _reorderings(pegs: int) -> list[Pegs]:
    """Every other order of the places or, where those are too many, every swap of two."""
    if pegs <= _FULLY_PERMUTED:
        return list(itertools.permutations(range(pegs)))[1:]
    return [
        tuple({one: other, other: one}.get(place, place) for place in range(pegs))
        for one, other in itertools.combinations(range(pegs), 2)
    ]


def _in_order(codes: Array, colors: list[int]) -> Array:
    """The codes with these colors renamed among themselves, so that they first appear in order."""
    if len(colors) < 2:
        return codes
    renamed, names = codes.copy(), np.array(colors, np.uint8)
    among, met = np.isin(codes, names), np.zeros(len(codes), np.intp)
    for place in range(codes.shape[1]):
        name, new = names.take(met, mode="clip"), among[:, place].copy()
        for earlier in range(place):
            same = codes[:, earlier] == codes[:, place]
            name, new = np.where(same, renamed[:, earlier], name), new & ~same
        renamed[:, place] = np.where(among[:, place], name, codes[:, place])
        met += new
    return renamed
