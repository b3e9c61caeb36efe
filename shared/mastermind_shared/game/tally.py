"""How long some games took."""

from collections import Counter
from typing import NamedTuple


class Tally(NamedTuple):
    lengths: Counter[int]
    """How many games took each number of guesses."""

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def total(self) -> int:
        return sum(length * games for length, games in self.lengths.items())

    @property
    def mean(self) -> float:
        return self.total / max(self.games, 1)

    @property
    def worst(self) -> int:
        return max(self.lengths, default=0)
