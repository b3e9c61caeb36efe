"""A puzzle, and its levels."""

from typing import NamedTuple

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback

ROWS_IN_A_STEP = {"easy": 1, "medium": 2, "hard": 3}
"""For each level, how many rows the hardest step of the solution has to combine."""


class Puzzle(NamedTuple):
    rules: Rules
    level: str
    seed: str
    """With the rules and the level, it makes this puzzle again."""
    rows: tuple[tuple[Code, Feedback], ...]
    code: Code
    """The only code that fits every row."""

    @property
    def fingerprint(self) -> str:
        """It is the same for two puzzles that have the same rows, in whichever order."""
        return " ".join([self.code, *sorted(guess for guess, _ in self.rows)])
