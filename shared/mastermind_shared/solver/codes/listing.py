"""Every guess of a board that is small enough to list. A code is then known by its index."""

from functools import cached_property, lru_cache

import numpy as np

from mastermind_shared.solver.codes.arrays import Array, as_pegs, every_code, without_repeats
from mastermind_shared.solver.codes.partitions import Scorer, keys_of, scorer_for
from mastermind_shared.solver.shape import PegNumbers, Shape

MOST_CLUE_BITS = 64
"""`Listing.count_parts` keeps one bit for each clue, so it serves only counts below this number."""

_PAIRS_AT_ONCE = 2**16


class Listing:
    """The legal guesses and secrets of one shape, in symbol order. Get one from `listing_of`."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.guesses = every_code(shape.pegs, shape.colors, shape.guess_repeats)
        self.secrets = self.guesses if shape.repeats else without_repeats(self.guesses)
        self._keys = keys_of(shape, self.guesses)
        # Read as numbers in base `colors`, the guesses are sorted, so they can be searched.
        self._place_values = shape.colors ** np.arange(shape.pegs)[::-1]
        self._numbers = self.guesses @ self._place_values

    def indices_of(self, codes: Array) -> Array:
        """Where each of these codes stands among `guesses`."""
        return self._numbers.searchsorted(codes @ self._place_values)

    def pegs_at(self, index: int) -> PegNumbers:
        """The guess with this index."""
        return as_pegs(self.guesses[index])

    def clues_for(self, guess: int, among: Array) -> Array:
        """The clue that each of some codes gives to a guess. Both are given as indices."""
        return self._scorer.clues(self._keys[:, guess], among)

    def part_sizes(self, guesses: Array, codes: Array) -> Array:
        """`Scorer.part_sizes` of the guesses with these indices, against an array of codes."""
        return scorer_for(self.shape, codes).part_sizes(self._keys.take(guesses, axis=1))

    def count_parts(self, among: Array) -> Array:
        """For every guess, the number of parts that it makes of the codes with these indices."""
        one = np.uint32(1) if self.shape.winning_clue < 32 else np.uint64(1)
        clues_seen = np.zeros(len(self.guesses), one.dtype)  # A bit for each clue.
        batch = _PAIRS_AT_ONCE // len(self.guesses)
        for start in range(0, len(among), batch):
            # Counts are symmetric, so the few codes can act as guesses against the whole listing.
            keys = self._keys[:, among[start : start + batch]]
            clues = self._scorer.clues(keys)  # (codes, guesses)
            clues_seen |= np.bitwise_or.reduce(one << clues)
        return np.bitwise_count(clues_seen)

    @cached_property
    def _scorer(self) -> Scorer:
        return scorer_for(self.shape, self.guesses)


@lru_cache(maxsize=4)
def listing_of(shape: Shape) -> Listing:
    """The listing of a shape, built once and shared."""
    return Listing(shape)
