"""The answers that are owed for moves which wait for the end of a pause.

`done` promises that a move's events have been sent, and released clients read their clue as soon as
it comes. So it waits for the move, while the connection goes on answering everything else.
"""

from msgspec.structs import replace

from mastermind_server.presence.connections import Connection
from mastermind_server.referee.draft import State
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import Done, Error
from mastermind_shared.room.table import Table

_OVERTAKEN = Error("stale_round", "The round ended before your move could be played.")
_SENT_AGAIN = Error("paused", "This move was sent twice. The later one is answered in its place.")


class AnswerComesLater(Exception):
    """The command's sender must not be answered yet."""


class HeldAnswers:
    """One room's owed answers. A client that reconnects sends its move again, and is owed anew."""

    def __init__(self) -> None:
        self._owed: dict[Seat, tuple[Connection, commands.RoomCommand]] = {}

    def owe(self, connection: Connection, move: commands.RoomCommand, state: State) -> None:
        """Answer a move when it is no longer held, which by now may be at once."""
        assert connection.seat is not None
        if connection.seat in self._owed:
            _answer(*self._owed[connection.seat], refusal=_SENT_AGAIN)
        self._owed[connection.seat] = (connection, move)
        self.settle(state)

    def settle(self, state: State) -> None:
        """Send the answers that are due. Call it after the entries that led to `state` are sent."""
        if not self._owed:
            return
        for seat in self._owed.keys() - state.vault.held_moves.keys():
            connection, move = self._owed.pop(seat)
            if _was_played(move, seat, state.table):
                _answer(connection, move, refusal=None)
            else:
                _answer(connection, move, refusal=_OVERTAKEN)


def _answer(connection: Connection, move: commands.RoomCommand, refusal: Error | None) -> None:
    if connection.hung_up:
        return
    if refusal is not None:
        connection.peer.write(encode(replace(refusal, id=move.id)))
    elif move.id is not None:
        connection.peer.write(encode(Done(move.id)))


def _was_played(move: commands.RoomCommand, seat: Seat, table: Table) -> bool:
    """False if the log shows that a guess or a code came too late."""
    round = table.round
    assert round is not None
    if isinstance(move, commands.SetCode):
        return round.maker == seat and round.commitment is not None
    if isinstance(move, commands.Guess):
        board = round.boards.get(seat)
        if board is None or round.number != move.round:
            return False
        return len(board.rows) >= move.turn or board.outcome == "illegal"
    return True
