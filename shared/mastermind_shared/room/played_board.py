"""A board as the coach is given it: with its missed turns, its guesses left and why it closed."""

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.round import Board, Round

GIVING_UP = ("resigned", "left")


class PlayedBoard(Struct, frozen=True):
    """It holds all that advice and grades depend on, so it is the key of their caches too."""

    game: Game
    rows: tuple[Row, ...]
    outcome: str | None = None
    """As on a room's board. None if the game may go on, or nobody knows."""

    @classmethod
    def of(cls, round: Round, board: Board) -> "PlayedBoard":
        return cls(round.game, board.rows, board.outcome)

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def history(self) -> list[tuple[Code, Feedback]]:
        """The guesses, as the solver takes them."""
        return [(row.code, row.feedback) for row in self.rows if row.code]

    @property
    def turns(self) -> list[int]:
        """The number on the board of each guess in `history`."""
        return [turn for turn, row in enumerate(self.rows, 1) if row.code]

    @property
    def solved(self) -> bool:
        return any(row.exact == self.rules.pegs for row in self.rows)

    @property
    def guesses_left(self) -> int:
        """A missed turn uses up a guess too."""
        return max(self.rules.guesses - len(self.rows), 0)

    @property
    def is_over(self) -> bool:
        return self.outcome is not None or self.solved or self.guesses_left == 0

    @property
    def guesses_given_up(self) -> int:
        """The rows that were left unused by the player's own choice."""
        return self.guesses_left if self.outcome in GIVING_UP else 0

    def up_to(self, turn: int) -> "PlayedBoard":
        """The board as it stood after this row."""
        if turn >= len(self.rows):
            return self
        return replace(self, rows=self.rows[:turn], outcome=None)
