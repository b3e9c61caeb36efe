"""One player's finished round, as it is exported and as it is kept in the history."""

from msgspec import Struct

from mastermind_shared.game.scoring import History
from mastermind_shared.protocol.fields import Number, Pegs, Row, RuleSheet, Seat, Time
from mastermind_shared.room.standings import points
from mastermind_shared.room.table import Round


class Result(Struct, frozen=True):
    player: str
    round: Number
    guesses: Number
    solved: bool
    seconds: float
    hints: Number
    score: Number
    """The guesses, or the limit plus one if the round was unsolved or missed."""
    code: Pegs | None
    rules: RuleSheet
    rows: tuple[Row, ...]
    ended: Time = 0

    def __post_init__(self) -> None:
        self.rules.rules()  # Impossible rules make a damaged file, not a later failure.

    @classmethod
    def of(cls, round: Round, number: int, seat: Seat, name: str) -> "Result":
        board = round.boards.get(seat)
        return cls(
            name,
            number,
            len(board.rows) if board else 0,
            bool(board and board.solved),
            _tenths(board.since - round.began) if board and round.began else 0,
            board.hints if board else 0,
            points(round, seat),
            round.secret or (board.rows[-1].code if board and board.solved else None),
            RuleSheet.of(round.rules),
            board.rows if board else (),
            board.since if board else 0,
        )

    @property
    def history(self) -> History:
        return [(row.code, row.feedback) for row in self.rows if row.code]


def _tenths(seconds: float) -> float:
    return round(max(seconds, 0), 1)
