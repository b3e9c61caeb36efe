"""The marks of finished boards, as far as the analyst has worked them out."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.deduction.grading import (
    Grade,
    accuracy_of,
    grade_of,
    slip_of,
    unused_guesses,
)
from mastermind_shared.errors import MastermindError
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import misfits
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.table import Board, Round
from mastermind_shared.solver import review_game
from mastermind_shared.view.analyst import Findings

MOST_ROWS_GRADED = 30
"""A board may have 99, and each can take a search."""


class GuessMarks(NamedTuple):
    turn: int
    """Its row on the board, from 1."""
    grade: Grade
    slip: str | None
    """Its kind of mistake, as a key of `SLIPS`."""
    luck: float
    """How many guesses its clue saved."""
    ignored_turns: tuple[int, ...]
    """The earlier rows whose clue it contradicts. A best probe ignores none."""


class _Marks(NamedTuple):
    accuracy: int = 0
    guesses: tuple[GuessMarks, ...] = ()


class GradedBoard(NamedTuple):
    round: Round
    board: Board
    accuracy: int
    guesses: tuple[GuessMarks, ...]

    @property
    def luckiest(self) -> GuessMarks:
        return max(self.guesses, key=lambda guess: guess.luck)


class Grading(NamedTuple):
    boards: list[GradedBoard]
    pending: str
    """How far the grading has come. Empty once it is done."""


def graded_boards(findings: Findings, rounds: Sequence[Round]) -> Grading:
    """Each board with a guess, in rounds that have ended."""
    wanted = [(round, board) for round in rounds for board in played_boards(round)]
    graded = []
    ready = 0
    for round, board in wanted:
        marks = findings.ask(_marks, round.rules, round.settings.hard, board.rows)
        if marks is not None:
            ready += 1
            if marks.guesses:
                graded.append(GradedBoard(round, board, marks.accuracy, marks.guesses))
    if ready < len(wanted):
        return Grading([], pending=f"Grading the boards: {ready} of {len(wanted)}...")
    return Grading(graded, pending="")


def played_boards(round: Round) -> list[Board]:
    """The boards that have a row. A shared board is listed once."""
    boards = [board for board in round.boards.values() if board.rows]
    if round.shared and boards:
        return [max(boards, key=lambda board: len(board.rows))]
    return boards


def turns_played(rows: Sequence[Row]) -> list[int]:
    """The numbers of the rows that hold a guess. The rest are turns that were missed."""
    return [turn for turn, row in enumerate(rows, 1) if row.code]


def _marks(rules: Rules, hard: bool, rows: tuple[Row, ...]) -> _Marks:
    """It is slow. A board that cannot be graded gets marks with no guess in them."""
    history = [(row.code, row.feedback) for row in rows if row.code][:MOST_ROWS_GRADED]
    if not history:
        return _Marks()
    try:
        review = review_game(rules, history, hard=hard)
    except MastermindError:  # No code fits its clues, which the fair mark reports.
        return _Marks()

    turns = turns_played(rows)
    guesses = []
    for index, step in enumerate(review.steps):
        earlier = history[:index]
        grade = grade_of(step.lost)
        ignored = [] if grade == "best" else misfits(step.guess, earlier)
        marks = GuessMarks(
            turn=turns[index],
            grade=grade,
            slip=slip_of(step, earlier),
            luck=step.luck,
            ignored_turns=tuple(turns[number - 1] for number in ignored),
        )
        guesses.append(marks)
    return _Marks(accuracy_of(review, unused_guesses(rules, review.steps)), tuple(guesses))
