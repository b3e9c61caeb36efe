"""A puzzle, and its levels."""

from typing import NamedTuple

from mastermind_shared.game import clues, palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.language import Phrase

LEVEL_WORDS = {
    "easy": Phrase("easy", "a puzzle's level, as an adjective"),
    "medium": Phrase("medium", "a puzzle's level, as an adjective"),
    "hard": Phrase("hard", "a puzzle's level, as an adjective"),
}
PUZZLE_LEVELS = tuple(LEVEL_WORDS)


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


def is_lock(rules: Rules) -> bool:
    """Whether a puzzle is told as a combination lock, with a sentence for each clue."""
    has_digits = palette.kind(rules.symbols) == "digit"
    return rules.clue is clues.FLAGS and rules.clues == "counts" and has_digits
