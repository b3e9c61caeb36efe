"""The multisets of a board: which symbols a code has and how often, whatever their places.

The sum of a clue's two counts depends on nothing else, and even 10x12 has only 352,716 of them.
"""

from functools import lru_cache

import numpy as np

from mastermind_shared.deduction.bitsets import Bits, Counts
from mastermind_shared.deduction.facts import ScoredGuess
from mastermind_shared.game.rules import Rules
from mastermind_shared.solver.codes.arrays import Array
from mastermind_shared.solver.fits.multisets import every_multiset


class Multisets:
    """Every multiset that a secret can have. Get one from `multisets_of`."""

    def __init__(self, rules: Rules) -> None:
        self._symbols = rules.symbols
        self._pegs, counts = every_multiset(rules.pegs, rules.colors, rules.repeats)
        tiers = {}
        for symbol, count in zip(rules.symbols, counts, strict=True):
            tiers[symbol] = [_as_bits(count >= number) for number in range(rules.pegs + 2)]
        self.counts = Counts(tiers, everything=(1 << len(self._pegs)) - 1)

    def some_of(self, multisets: Bits, most: int) -> list[str]:
        """A few of these multisets, evenly spread, each written as its symbols."""
        packed = multisets.to_bytes(len(self._pegs) // 8 + 1, "little")
        members = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little")
        indices = np.flatnonzero(members.view(bool))
        stride = len(indices) // most + 1
        chosen = self._pegs[indices[stride // 2 :: stride]]
        return ["".join(self._symbols[color] for color in pegs) for pegs in chosen]


multisets_of = lru_cache(maxsize=2)(Multisets)


def multisets_fitting(rules: Rules, rows: tuple[ScoredGuess, ...]) -> Bits:
    """The multisets that have as many of each guess's pegs as its clue says."""
    left = multisets_of(rules).counts.everything
    for row in rows:
        left &= _fitting_row(rules, row)
    return left


@lru_cache(maxsize=256)
def _fitting_row(rules: Rules, row: ScoredGuess) -> Bits:
    guess, clue = row
    counts = multisets_of(rules).counts
    if clue.marks is not None:
        return counts.allowed_by_marks(guess, clue.marks)
    return counts.sharing(guess, clue.exact + clue.partial)


def _as_bits(members: Array) -> Bits:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")
