"""The grades of finished boards, as far as the analyst has worked them out."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.deduction.grading import BoardGrade, GuessGrade, final_grade
from mastermind_shared.language import tr
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.round import Board, Round
from mastermind_shared.view.analyst import Analyst


class GradedBoard(NamedTuple):
    round: Round
    board: Board
    accuracy: int
    guesses: tuple[GuessGrade, ...]

    @property
    def luckiest(self) -> GuessGrade:
        return max(self.guesses, key=lambda guess: guess.luck)


class Grading(NamedTuple):
    boards: list[GradedBoard]
    pending: str
    """How far the grading has come. Empty once it is done."""


def graded_boards(findings: Analyst | None, rounds: Sequence[Round]) -> Grading:
    """Each board with a guess, in rounds that have ended."""
    if findings is None:
        return Grading([], pending="")
    wanted = [(round, board) for round in rounds for board in round.played_boards]
    graded = []
    ready = 0
    for round, board in wanted:
        found = findings.ask(_grade, PlayedBoard.of(round, board))
        if found is not None:
            ready += 1
            if grade := found[0]:
                graded.append(GradedBoard(round, board, grade.accuracy, grade.guesses))
    if ready < len(wanted):
        pending = tr("Grading the boards: {ready} of {all}...", ready=ready, all=len(wanted))
        return Grading([], pending)
    return Grading(graded, pending="")


def _grade(board: PlayedBoard) -> tuple[BoardGrade | None]:
    """In a tuple, since to the analyst None means that a result is not ready."""
    return (final_grade(board),)
