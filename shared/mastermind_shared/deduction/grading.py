"""A game's marks: a grade for each guess, the kinds of mistake, and an accuracy out of 100.

All of them come from the guesses that a choice *lost*: how many more it needs than the best one, on
average over the codes that fit. That is settled before the clue is known, so luck plays no part.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct

from mastermind_shared.deduction.facts import Row
from mastermind_shared.game.marks import matches_of
from mastermind_shared.game.rows import checked_rows
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History, MarkedFeedback, misfits
from mastermind_shared.solver import review_game

if TYPE_CHECKING:
    from mastermind_shared.solver.review import Review, Step

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

_GOOD_BELOW = 0.15
_INACCURACY_BELOW = 0.4
_MISTAKE_BELOW = 0.75
_WASTED_GUESS = 1.0
"""What a guess loses if it teaches nothing. No guess can lose more."""
_HALVING_SHARE_OF_PAR = 0.5
"""The accuracy halves each time that a game loses this share of par."""

SLIPS = {
    "repeated_guess": "playing the same guess again",
    "missed_code": "missing the only code left",
    "ruled_out_symbol": "using a color or digit that was ruled out",
    "ignored_clue": "ignoring an earlier clue",
    "weak_opening": "a first guess that tells little",
    "weak_guess": "a guess that tells little",
    "unfinished": "stopping before the code is found",
}
"""Each kind of mistake, in words that can follow "Most common mistake:"."""


class Marks(Struct, frozen=True):
    """How well a game was played."""

    accuracy: int
    """From 0 to 100."""
    grades: tuple[Grade, ...]
    slips: tuple[str, ...]
    """A key of `SLIPS` for each guess that was worse than good, and one for stopping early."""


def marks_for(rules: Rules, history: History, *, hard: bool = False) -> Marks:
    """The marks of a game that is over, or `Contradiction` if no code fits its clues."""
    return _marks_for_rows(rules, checked_rows(rules, history), hard)


@lru_cache(maxsize=512)  # A podium, a summary and a saved match all ask about the same boards.
def _marks_for_rows(rules: Rules, rows: tuple[Row, ...], hard: bool) -> Marks:
    review = review_game(rules, rows, hard=hard)
    slips = []
    for turn, step in enumerate(review.steps):
        slip = slip_of(step, earlier=rows[:turn])
        if slip is not None:
            slips.append(slip)
    unused = unused_guesses(rules, review.steps)
    if unused:
        slips.append("unfinished")
    return Marks(
        accuracy=accuracy_of(review, unused),
        grades=tuple(grade_of(step.lost) for step in review.steps),
        slips=tuple(slips),
    )


def grade_of(lost: float) -> Grade:
    """The word for a guess that lost so many guesses."""
    if lost == 0:
        return "best"
    if lost < _GOOD_BELOW:
        return "good"
    if lost < _INACCURACY_BELOW:
        return "inaccuracy"
    if lost < _MISTAKE_BELOW:
        return "mistake"
    return "blunder"


def slip_of(step: "Step", earlier: History) -> str | None:
    """What kind of mistake a guess was, as a key of `SLIPS`, or None if it was good or best."""
    if grade_of(step.lost) in ("best", "good"):
        return None
    if not earlier:
        return "weak_opening"
    if any(guess == step.guess for guess, _ in earlier):
        return "repeated_guess"
    if step.before.exact and step.before.number == 1:
        return "missed_code"
    for guess, clue in earlier:
        if not _ruled_out_by(guess, clue).isdisjoint(step.guess):
            return "ruled_out_symbol"
    if misfits(step.guess, earlier):
        return "ignored_clue"
    return "weak_guess"


def _ruled_out_by(guess: Code, clue: tuple[int, int]) -> set[str]:
    """The symbols that one row plainly shows to be missing from the code."""
    if isinstance(clue, MarkedFeedback):
        return {symbol for symbol in guess if matches_of(symbol, guess, clue.marks) == 0}
    if sum(clue) == 0:
        return set(guess)
    return set()


def unused_guesses(rules: Rules, steps: Sequence["Step"]) -> int:
    """How many guesses were left when a game stopped unsolved. A solved game has none."""
    if any(step.feedback.exact == rules.pegs for step in steps):
        return 0
    return max(rules.guesses - len(steps), 0)


def accuracy_of(review: "Review", unused: int) -> int:
    """From 0 to 100. Each unused guess counts as wasted, so playing on never scores less.

    The losses are added up, not averaged, so that an easy last guess makes up for nothing.
    """
    lost = sum(min(step.lost, _WASTED_GUESS) for step in review.steps) + unused * _WASTED_GUESS
    halvings = lost / (_HALVING_SHARE_OF_PAR * review.par)
    return round(100 * math.pow(0.5, halvings))
