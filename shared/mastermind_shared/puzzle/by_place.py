"""The levels of a puzzle with clues by place.

All that such a row says can be noted as facts, so no step ever needs to compare two rows. What
makes the puzzle hard is how few pegs its marks give away.
"""

from collections.abc import Sequence

from mastermind_shared.deduction.facts import ScoredGuess
from mastermind_shared.game.scoring import EXACT_MARK

HARDEST = "hard"
"""The level whose rows have no exact match at all."""


def level_of(pegs: int, rows: Sequence[ScoredGuess]) -> str:
    """Easy if exact matches show more than half of the code, and hard if they show none of it."""
    shown: set[int] = set()
    for _, clue in rows:
        assert clue.marks is not None
        shown.update(place for place in range(pegs) if clue.marks[place] == EXACT_MARK)
    if not shown:
        return HARDEST
    if len(shown) > pegs / 2:
        return "easy"
    return "medium"
