"""The one grader: a grade for each guess, the kinds of mistake, and an accuracy out of 100.

All of them come from the guesses that a choice *lost*: how many more it needs than the best one, on
average over the codes that fit, or near the limit how much of the chance to win it gave away. That
is settled before the clue is known, so luck plays no part.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from mastermind_shared.errors import MastermindError
from mastermind_shared.game.marks import matches_of
from mastermind_shared.game.rules import MOST_GUESSES
from mastermind_shared.game.scoring import Code, History, MarkedFeedback, misfits
from mastermind_shared.language import Phrase
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver.verdicts import GameVerdict, GuessVerdict

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

_GOOD_BELOW = 0.15
_INACCURACY_BELOW = 0.4
_MISTAKE_BELOW = 0.75
_WASTED_GUESS = 1.0
"""What a guess loses if it teaches nothing. No guess can lose more."""
_HALVING_SHARE_OF_PAR = 0.5
"""The accuracy halves each time that a game loses this share of par."""

GRADE_NAMES: dict[Grade, Phrase] = {
    "best": Phrase("best", "the grade of a guess"),
    "good": Phrase("good", "the grade of a guess"),
    "inaccuracy": Phrase("inaccuracy", "the grade of a guess"),
    "mistake": Phrase("mistake", "the grade of a guess"),
    "blunder": Phrase("blunder", "the grade of a guess"),
}
SLIPS = {
    "repeated_guess": Phrase("playing the same guess again", "a kind of mistake"),
    "missed_code": Phrase("missing the only code left", "a kind of mistake"),
    "hopeless_guess": Phrase("a last guess that could not win", "a kind of mistake"),
    "ruled_out_symbol": Phrase("using a color or digit that was ruled out", "a kind of mistake"),
    "ignored_clue": Phrase("ignoring an earlier clue", "a kind of mistake"),
    "weak_opening": Phrase("a first guess that tells little", "a kind of mistake"),
    "weak_guess": Phrase("a guess that tells little", "a kind of mistake"),
    "unfinished": Phrase("stopping before the code is found", "a kind of mistake"),
}
"""Each kind of mistake, in words that can follow "Most common mistake:"."""


class GuessGrade(NamedTuple):
    """How well one guess was chosen. Its rows are numbered as on the board."""

    step: GuessVerdict
    grade: Grade
    slip: str | None
    """Its kind of mistake, as a key of `SLIPS`."""
    contradicts: tuple[int, ...]
    """The earlier rows whose clue rules it out."""

    @property
    def turn(self) -> int:
        return self.step.turn

    @property
    def luck(self) -> float:
        return self.step.luck

    @property
    def ignored_turns(self) -> tuple[int, ...]:
        """The rows that it is blamed for contradicting. A probe is fair where the best is one."""
        if self.step.best_possible or self.slip in ("repeated_guess", "ruled_out_symbol"):
            return self.contradicts
        return ()


class BoardGrade(NamedTuple):
    """How well a board was played."""

    accuracy: int
    """From 0 to 100."""
    guesses: tuple[GuessGrade, ...]
    slips: tuple[str, ...]
    """A key of `SLIPS` for each guess that was worse than good, and one for giving up."""
    review: GameVerdict
    """The solver's figures, with the game's par."""


def final_grade(board: PlayedBoard) -> BoardGrade | None:
    """The grade that podiums, statistics and sheets show. It is slow.

    There is none for a board with no guess, one that no game could have produced, or one that
    stopped early for a reason that its file does not give.
    """
    if not board.history or len(board.history) > MOST_GUESSES or not board.is_over:
        return None
    try:
        return grade_board(board)
    except MastermindError:  # A file may hold any rows, such as clues that no code fits.
        return None


def grade_board(board: PlayedBoard) -> BoardGrade:
    """The grade of a board so far, or `Contradiction` if no code fits its clues."""
    return grade_from(board, tuple(graded_guesses(board)))


def grade_from(board: PlayedBoard, guesses: tuple[GuessGrade, ...]) -> BoardGrade:
    """The same with no search, from the grades of its guesses."""
    from mastermind_shared.solver.review import review_of  # It loads NumPy.

    review = review_of(board.game, [guess.step for guess in guesses])
    slips = [guess.slip for guess in guesses if guess.slip is not None]
    if board.guesses_given_up:
        slips.append("unfinished")
    return BoardGrade(_accuracy(board, guesses, review.par), guesses, tuple(slips), review)


def graded_guesses(board: PlayedBoard, skipped: int = 0) -> Iterator[GuessGrade]:
    """The grade of each guess after the first `skipped`, as soon as it is worked out.

    No process searches a row of a board twice.
    """
    from mastermind_shared.solver.review import judged_steps

    history, turns = board.history, board.turns
    cached = _cached_grades(replace(board, outcome=None))
    while skipped in cached:
        yield cached[skipped]
        skipped += 1
    if skipped == len(history):
        return
    steps = judged_steps(board.game, history, turns=turns, skipped=skipped)
    for index, step in enumerate(steps, start=skipped):
        earlier = history[:index]
        contradicts = tuple(turns[row - 1] for row in misfits(step.guess, earlier))
        cached[index] = GuessGrade(step, grade_of(step.lost), _slip_of(step, earlier), contradicts)
        yield cached[index]


@lru_cache(maxsize=4096)
def _cached_grades(board: PlayedBoard) -> dict[int, GuessGrade]:
    """Where a board's grades are kept for every podium, review and sheet. It starts empty."""
    return {}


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


def _slip_of(step: GuessVerdict, earlier: History) -> str | None:
    """What kind of mistake a guess was, as a key of `SLIPS`, or None if it was good or best."""
    if grade_of(step.lost) in ("best", "good"):
        return None
    if not earlier and not step.is_last:
        return "weak_opening"
    if any(guess == step.guess for guess, _ in earlier):
        return "repeated_guess"
    if step.before.exact and step.before.number == 1:
        return "missed_code"
    if step.is_last:
        return "hopeless_guess"
    # Nothing is called a mistake that the best guess does too.
    ruled_out = {symbol for guess, clue in earlier for symbol in _ruled_out_by(guess, clue)}
    if not ruled_out.isdisjoint(step.guess) and ruled_out.isdisjoint(step.best):
        return "ruled_out_symbol"
    if misfits(step.guess, earlier) and step.best_possible:
        return "ignored_clue"
    return "weak_guess"


def _ruled_out_by(guess: Code, clue: tuple[int, int]) -> set[str]:
    """The symbols that one row plainly shows to be missing from the code."""
    if isinstance(clue, MarkedFeedback):
        return {symbol for symbol in guess if matches_of(symbol, guess, clue.marks) == 0}
    if sum(clue) == 0:
        return set(guess)
    return set()


def _accuracy(board: PlayedBoard, guesses: Sequence[GuessGrade], par: float) -> int:
    """From 0 to 100. Each guess that is given up counts as wasted, so playing on never scores less.

    The losses are added up, not averaged, so that an easy last guess makes up for nothing.
    """
    lost = sum(min(guess.step.lost, _WASTED_GUESS) for guess in guesses)
    lost += board.guesses_given_up * _WASTED_GUESS
    halvings = lost / (_HALVING_SHARE_OF_PAR * par)
    return round(100 * math.pow(0.5, halvings))
