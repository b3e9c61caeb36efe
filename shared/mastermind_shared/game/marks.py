"""What a clue by place says about how often the code has each symbol."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from mastermind_shared.game.scoring import MISS_MARK, PARTIAL_MARK

_Symbol = TypeVar("_Symbol", bound=Hashable)


def matches_of(symbol: _Symbol, guess: Sequence[_Symbol], marks: str) -> int:
    """How many of a guess's pegs of one symbol are marked as exact or partial."""
    return sum(peg == symbol and mark != MISS_MARK for peg, mark in zip(guess, marks, strict=True))


def counts_from_marks(guess: Sequence[_Symbol], marks: str) -> dict[_Symbol, range]:
    """For each symbol of a guess, how many times the code may have it.

    The range is empty if a partial match follows a miss of its symbol, which no code can cause.
    """
    counts = {}
    for symbol in dict.fromkeys(guess):
        own_marks = "".join(mark for peg, mark in zip(guess, marks, strict=True) if peg == symbol)
        matches = matches_of(symbol, guess, marks)
        _, miss, after_the_miss = own_marks.partition(MISS_MARK)
        if not miss:
            counts[symbol] = range(matches, len(guess) + 1)
        elif PARTIAL_MARK in after_the_miss:
            counts[symbol] = range(0)
        else:
            counts[symbol] = range(matches, matches + 1)
    return counts
