"""Sets of candidates as whole numbers, with one bit for each candidate.

`&` keeps the candidates that are in both sets, which takes microseconds even for thousands.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from mastermind_shared.game.marks import counts_from_marks
from mastermind_shared.game.scoring import Code

Bits: TypeAlias = int


def at_least(sets: Iterable[Bits], everything: Bits) -> list[Bits]:
    """At index N, the candidates that are in N or more of the sets. The last entry is empty."""
    tiers = [everything, 0]
    for members in sets:
        for number in range(len(tiers) - 1, 0, -1):
            tiers[number] |= tiers[number - 1] & members
        tiers.append(0)
    return tiers


def in_exactly(number: int, sets: Iterable[Bits], everything: Bits) -> Bits:
    """The candidates that are in this many of the sets."""
    tiers = at_least(sets, everything)
    return tiers[number] ^ tiers[number + 1]


class Counts:
    """Candidates, sorted by how often they have each symbol."""

    def __init__(self, tiers: Mapping[str, Sequence[Bits]], everything: Bits) -> None:
        """`tiers[symbol][N]` has the candidates with N or more of a symbol, as from `at_least`."""
        self._tiers = tiers
        self.everything = everything

    def sharing(self, guess: Code, matches: int) -> Bits:
        """The candidates that have this many of a guess's pegs, in any place."""
        matched = []
        for place, symbol in enumerate(guess):
            uses = guess.count(symbol, 0, place + 1)
            matched.append(self._tiers[symbol][uses])
        return in_exactly(matches, matched, self.everything)

    def having(self, symbol: str, least: int) -> Bits:
        """The candidates that have a symbol at least this many times."""
        return self._tiers[symbol][least]

    def allowed_by_marks(self, guess: Code, marks: str) -> Bits:
        """The candidates that have each symbol of a guess as often as a clue by place allows."""
        allowed = self.everything
        for symbol, counts in counts_from_marks(guess, marks).items():
            if not counts:
                return 0
            allowed &= ~self.outside(symbol, least=counts[0], most=counts[-1])
        return allowed

    def range_among(self, symbol: str, candidates: Bits) -> tuple[int, int]:
        """The least and the most times that some candidates have a symbol."""
        tiers = self._tiers[symbol]
        least = 0
        while tiers[least + 1] & candidates == candidates:
            least += 1
        most = least
        while tiers[most + 1] & candidates:
            most += 1
        return least, most

    def outside(self, symbol: str, least: int, most: int) -> Bits:
        """The candidates that have a symbol too seldom or too often."""
        tiers = self._tiers[symbol]
        too_seldom = self.everything ^ tiers[least]
        return too_seldom | tiers[most + 1]
