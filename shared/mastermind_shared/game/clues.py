"""The ways that a rule set words its feedback. Exact marks always come first."""

from collections.abc import Callable
from typing import NamedTuple

from mastermind_shared.game.scoring import Feedback
from mastermind_shared.wording import counted


class ClueStyle(NamedTuple):
    """The words of one family of games."""

    exact: str
    """What exact matches are called, in the plural."""
    partial: str
    write: Callable[[Feedback, int], list[str]]
    """The lines of a clue on a board of so many pegs."""
    marks: str = "●○·"
    """How a drawn board marks an exact match, a partial one and a miss."""


def marks(feedback: Feedback, pegs: int, symbols: str) -> str:
    """One mark per peg, from three symbols for exact, partial and missed."""
    return (symbols[0] * feedback.exact + symbols[1] * feedback.partial).ljust(pegs, symbols[2])


def _key_pegs(feedback: Feedback, pegs: int) -> list[str]:
    return [f"{feedback.exact} black, {feedback.partial} white"]


def _grid(feedback: Feedback, pegs: int) -> list[str]:
    cells = marks(feedback, pegs, "xo-")
    half = (pegs + 1) // 2
    return [" ".join(cells[:half]), " ".join(cells[half:])]


def _counts(feedback: Feedback, pegs: int) -> list[str]:
    return [f"{feedback.exact} exact, {feedback.partial} misplaced"]


def _flags(feedback: Feedback, pegs: int) -> list[str]:
    return [" ".join(["Green"] * feedback.exact + ["Yellow"] * feedback.partial) or "Red"]


def _cattle(feedback: Feedback, pegs: int) -> list[str]:
    return [f"{counted(feedback.exact, 'bull')}, {counted(feedback.partial, 'cow')}"]


KEY_PEGS = ClueStyle("black pegs", "white pegs", _key_pegs)
GRID = ClueStyle("x marks", "o marks", _grid, "xo-")
COUNTS = ClueStyle("exact digits", "misplaced digits", _counts)
FLAGS = ClueStyle("Green clues", "Yellow clues", _flags)
CATTLE = ClueStyle("bulls", "cows", _cattle)
