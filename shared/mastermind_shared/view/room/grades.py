"""The marks of finished boards, as far as the analyst has worked them out."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.deduction.grading import Marks, marks_for
from mastermind_shared.errors import MastermindError
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.table import Board, Round
from mastermind_shared.view.analyst import Findings

MOST_ROWS_GRADED = 30
"""A board may have 99, and each can take a search."""

_UNGRADED = Marks(accuracy=0, grades=(), slips=())


class GradedBoard(NamedTuple):
    round: Round
    board: Board
    marks: Marks

    def turn_of(self, index: int) -> int:
        """The row on the board, from 1, of the guess that the marks have at this index."""
        return turns_played(self.board.rows)[index]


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
            if marks.grades:
                graded.append(GradedBoard(round, board, marks))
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


def _marks(rules: Rules, hard: bool, rows: tuple[Row, ...]) -> Marks:
    history = [(row.code, row.feedback) for row in rows[:MOST_ROWS_GRADED] if row.code]
    if not history:
        return _UNGRADED
    try:
        return marks_for(rules, history, hard=hard)
    except MastermindError:  # No code fits its clues, which the fair mark reports.
        return _UNGRADED
