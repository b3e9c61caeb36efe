"""How long some games took."""

from collections import Counter
from typing import NamedTuple


class Tally(NamedTuple):
    """The lengths of some games, in guesses, and the figures that sum them up."""

    lengths: Counter[int]
    """How many games took each number of guesses."""

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def total(self) -> int:
        """The guesses of all the games, added up."""
        return sum(length * games for length, games in self.lengths.items())

    @property
    def mean(self) -> float:
        """Guesses per game, or 0 if there are no games."""
        if self.games == 0:
            return 0.0
        return self.total / self.games

    @property
    def worst(self) -> int:
        """The length of the longest game, or 0 if there are no games."""
        return max(self.lengths, default=0)
