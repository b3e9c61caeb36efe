"""One player's finished round, as it is exported and as it is kept in the history."""

import time

from msgspec import Struct

from mastermind_shared.game.scoring import History
from mastermind_shared.protocol.fields import Number, Pegs, Row, RuleSheet, Seat, Time
from mastermind_shared.room.standings import points
from mastermind_shared.room.table import Board, Round

VERSION = 1


class Record(Struct, frozen=True, kw_only=True):
    """The content of one file. Its fields, and their order, are a stored format."""

    version: int = VERSION


class Result(Struct, frozen=True):
    """The fields, and their order, are a stored format."""

    player: str
    round: Number
    guesses: Number
    solved: bool
    seconds: float
    hints: Number
    score: Number
    """The guesses, or the limit plus one if the round was unsolved or missed."""
    code: Pegs | None
    """The secret, if this player got to know it."""
    rules: RuleSheet
    rows: tuple[Row, ...]
    ended: Time = 0

    def __post_init__(self) -> None:
        self.rules.rules()  # Impossible rules make a damaged file, not a later failure.

    @classmethod
    def of(cls, round: Round, number: int, seat: Seat, name: str) -> "Result":
        """A seat's result in a room. `number` is the round's number in the export or history."""
        board = round.boards.get(seat)
        if board is None:  # The seat missed this round.
            board = Board(seat=seat, name=name)
        return cls(
            player=name,
            round=number,
            guesses=len(board.rows),
            solved=board.solved,
            seconds=_seconds_taken(round, seat),
            hints=board.hints,
            score=points(round, seat),
            code=_known_code(round, board),
            rules=RuleSheet.of(round.rules),
            rows=board.rows,
            ended=board.since,
        )

    @classmethod
    def scored_by_hand(
        cls, *, number: int, rules: RuleSheet, rows: tuple[Row, ...], solved: bool
    ) -> "Result":
        """The computer's result, as of now, against a code that stayed in the player's head.

        `number` is the game's place in its series.
        """
        return cls(
            player="The computer",
            round=number,
            guesses=len(rows),
            solved=solved,
            seconds=0,
            hints=0,
            score=len(rows) if solved else len(rows) + 1,
            code=rows[-1].code if solved else None,
            rules=rules,
            rows=rows,
            ended=time.time(),
        )

    @property
    def history(self) -> History:
        """The visible guesses, as the solver takes them."""
        return [(row.code, row.feedback) for row in self.rows if row.code]


def _seconds_taken(played: Round, seat: Seat) -> float:
    """From the setting of the code to the seat's last move, to a tenth of a second."""
    if seat not in played.boards or not played.began:
        return 0
    seconds = played.boards[seat].since - played.began
    return round(max(seconds, 0), 1)


def _known_code(round: Round, board: Board) -> str | None:
    if round.secret:
        return round.secret
    if board.solved:  # The round goes on for others, but the last guess was the code.
        return board.rows[-1].code
    return None
