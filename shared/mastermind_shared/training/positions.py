"""A position from a real game, in which the player made a mistake."""

import hashlib

from msgspec import Struct

from mastermind_shared.protocol.fields import Time
from mastermind_shared.room.played_board import PlayedBoard


class PastMistake(Struct, frozen=True):
    board: PlayedBoard
    turn: int
    ended: Time
    """When its game ended, by which the game is found again."""

    @property
    def key(self) -> str:
        """It is the same in every game that began with these rows, and then had a mistake."""
        rows = [(row.code, row.exact, row.partial, row.marks) for row in self.board.rows]
        position = (self.board.rules.title, self.board.game.hard, rows[: self.turn - 1])
        return hashlib.sha256(repr(position).encode()).hexdigest()[:8]
