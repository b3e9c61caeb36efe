"""Which node plays a room's computers."""

from collections.abc import Callable, Mapping

from mastermind_server.clock import Alarm, Clock
from mastermind_server.rooms.computers import owed_moves
from mastermind_server.rooms.room import Room
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Player

STEP_IN_AFTER = 3.0
"""Seconds that the other nodes give the one whose duty it is."""


class ComputerDuty:
    """One node searches. If two do, a guess names its turn, so only one is stored."""

    def __init__(self, room: Room, clock: Clock, is_mine: Callable[[], bool]) -> None:
        self._room = room
        self._clock = clock
        self._is_mine = is_mine
        self._waiting_for: list[tuple[int, Seat, int]] = []
        """The round, seat and turn of each move that another node should be making."""
        self._players_without_computers: Mapping[Seat, Player] | None = None
        """Most rooms have none, and every node looks after every guess."""
        self._step_in_at = 0.0
        self._alarm = Alarm(clock, self._step_in)

    def mind(self) -> None:
        """Wake the computers, or else see to it that another node does."""
        table = self._room.table
        if table.players is self._players_without_computers:
            return
        if not any(player.computer for player in table.players.values()):
            self._players_without_computers = table.players
        moves = owed_moves(table)
        if not moves:
            self._waiting_for = []
            return
        if self._is_mine():
            self._waiting_for = []
            self._room.computers.wake(table)
            return
        owed = [(move.round.number, move.seat, move.round.board(move.seat).turn) for move in moves]
        if owed != self._waiting_for:
            self._waiting_for = owed
            self._room.computers.stop()
            self._step_in_at = self._clock.now() + STEP_IN_AFTER
            self._alarm.ring_by(self._step_in_at)

    def stop(self) -> None:
        self._alarm.stop()

    def _step_in(self) -> None:
        if not self._waiting_for:
            return
        if self._clock.now() < self._step_in_at:
            self._alarm.ring_by(self._step_in_at)
        else:
            self._room.computers.wake(self._room.table)
