"""The ways that a rule set words its feedback. In counts, exact marks always come first."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from mastermind_shared.game.scoring import EXACT_MARK, MARKS, MISS_MARK, PARTIAL_MARK, Feedback
from mastermind_shared.language import Phrase, Plural, trn

EXACT_MATCHES = Plural("{count} exact", "{count} exact")
PARTIAL_MATCHES = Plural("{count} partial", "{count} partial")
"""These two mean the same under every rule set."""
SPOKEN_MARKS = {
    EXACT_MARK: Phrase("right", "the mark of one place, said aloud"),
    PARTIAL_MARK: Phrase("elsewhere", "the mark of one place, said aloud"),
    MISS_MARK: Phrase("no", "the mark of one place, said aloud"),
}
_GREEN_FLAG = Phrase("Green", "a clue, in one word")
_YELLOW_FLAG = Phrase("Yellow", "a clue, in one word")
_RED_FLAG = Phrase("Red", "a clue, in one word")

Keys: TypeAlias = Literal["pegs", "flags"]
"""How the page draws counts: black and white, or green, yellow and red."""


class ClueStyle(NamedTuple):
    """How one family of games words and draws its clues."""

    exact: Phrase
    """What exact matches are called, in the plural."""
    partial: Phrase
    """What partial matches are called, in the plural."""
    write: Callable[[Feedback, int], list[str]]
    """Gives the lines of a clue, from the feedback and the number of pegs."""
    marks: str = "●○·"
    """How a drawn board marks an exact match, a partial one and a miss."""
    misses: tuple[str, ...] = ()
    """The words and marks that stand for a miss here, though they may be a match in other games."""
    no_match: Phrase | None = None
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
    black = trn("{count} black", "{count} black", feedback.exact)
    white = trn("{count} white", "{count} white", feedback.partial)
    return [f"{black}, {white}"]


def _grid(feedback: Feedback, pegs: int) -> list[str]:
    all_marks = marks(feedback, pegs, MARKS)
    half = (pegs + 1) // 2
    return [" ".join(all_marks[:half]), " ".join(all_marks[half:])]


def _counts(feedback: Feedback, pegs: int) -> list[str]:
    misplaced = trn("{count} misplaced", "{count} misplaced", feedback.partial)
    return [f"{EXACT_MATCHES.of(feedback.exact)}, {misplaced}"]


def _flags(feedback: Feedback, pegs: int) -> list[str]:
    flags = [_GREEN_FLAG] * feedback.exact + [_YELLOW_FLAG] * feedback.partial
    return [" ".join(map(str, flags or [_RED_FLAG]))]


def _cattle(feedback: Feedback, pegs: int) -> list[str]:
    bulls = trn("{count} bull", "{count} bulls", feedback.exact)
    cows = trn("{count} cow", "{count} cows", feedback.partial)
    return [f"{bulls}, {cows}"]


KEY_PEGS = ClueStyle(
    exact=Phrase("black pegs", "what a clue counts"),
    partial=Phrase("white pegs", "what a clue counts"),
    write=_key_pegs,
)
GRID = ClueStyle(
    exact=Phrase("x marks", "what a clue counts"),
    partial=Phrase("o marks", "what a clue counts"),
    write=_grid,
    marks=MARKS,
    misses=("-",),
)
COUNTS = ClueStyle(
    exact=Phrase("exact digits", "what a clue counts"),
    partial=Phrase("misplaced digits", "what a clue counts"),
    write=_counts,
)
FLAGS = ClueStyle(
    exact=Phrase("Green clues", "what a clue counts"),
    partial=Phrase("Yellow clues", "what a clue counts"),
    write=_flags,
    misses=("red", "r", "⬛", "⬜"),
    no_match=_RED_FLAG,
    keys="flags",
)
CATTLE = ClueStyle(
    exact=Phrase("bulls", "what a clue counts"),
    partial=Phrase("cows", "what a clue counts"),
    write=_cattle,
)
