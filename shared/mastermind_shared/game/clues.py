"""The ways that a rule set words its feedback. In counts, exact marks always come first."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from mastermind_shared.game.scoring import MARKS, Feedback
from mastermind_shared.wording import counted

_RED_FLAG = "Red"

Keys: TypeAlias = Literal["pegs", "flags"]
"""How the page draws counts: black and white, or green, yellow and red."""


class ClueStyle(NamedTuple):
    """How one family of games words and draws its clues."""

    exact: str
    """What exact matches are called, in the plural."""
    partial: str
    """What partial matches are called, in the plural."""
    write: Callable[[Feedback, int], list[str]]
    """Gives the lines of a clue, from the feedback and the number of pegs."""
    marks: str = "●○·"
    """How a drawn board marks an exact match, a partial one and a miss."""
    misses: tuple[str, ...] = ()
    """The words and marks that stand for a miss here, though they may be a match in other games."""
    no_match: str = ""
    """The word for a clue without any match, if it has one that needs explaining."""
    keys: Keys = "pegs"


def marks(feedback: Feedback, pegs: int, symbols: str) -> str:
    """One mark per peg, from three symbols for exact, partial and missed."""
    if feedback.marks is not None:
        return feedback.marks.translate(str.maketrans(MARKS, symbols))
    exact_mark, partial_mark, miss_mark = list(symbols)
    matches = exact_mark * feedback.exact + partial_mark * feedback.partial
    return matches.ljust(pegs, miss_mark)


def _key_pegs(feedback: Feedback, pegs: int) -> list[str]:
    return [f"{feedback.exact} black, {feedback.partial} white"]


def _grid(feedback: Feedback, pegs: int) -> list[str]:
    all_marks = marks(feedback, pegs, MARKS)
    half = (pegs + 1) // 2
    return [" ".join(all_marks[:half]), " ".join(all_marks[half:])]


def _counts(feedback: Feedback, pegs: int) -> list[str]:
    return [f"{feedback.exact} exact, {feedback.partial} misplaced"]


def _flags(feedback: Feedback, pegs: int) -> list[str]:
    flags = ["Green"] * feedback.exact + ["Yellow"] * feedback.partial
    if not flags:
        return [_RED_FLAG]
    return [" ".join(flags)]


def _cattle(feedback: Feedback, pegs: int) -> list[str]:
    return [f"{counted(feedback.exact, 'bull')}, {counted(feedback.partial, 'cow')}"]


KEY_PEGS = ClueStyle(exact="black pegs", partial="white pegs", write=_key_pegs)
GRID = ClueStyle(exact="x marks", partial="o marks", write=_grid, marks=MARKS, misses=("-",))
COUNTS = ClueStyle(exact="exact digits", partial="misplaced digits", write=_counts)
FLAGS = ClueStyle(
    exact="Green clues",
    partial="Yellow clues",
    write=_flags,
    misses=("red", "r", "⬛", "⬜"),
    no_match=_RED_FLAG,
    keys="flags",
)
CATTLE = ClueStyle(exact="bulls", partial="cows", write=_cattle)
