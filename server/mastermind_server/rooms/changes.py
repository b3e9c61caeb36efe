"""The requests of a running room: commands, the effects of time and absence, and closing."""

from collections.abc import Callable

from mastermind_server import limits, referee
from mastermind_server.addresses import IN_PROCESS
from mastermind_server.diagnostics import log_internal_error
from mastermind_server.presence.allowances import Allowances
from mastermind_server.presence.attendance import Attendance
from mastermind_server.presence.connections import Attendee, Connection, Connections
from mastermind_server.referee.draft import Draft, State
from mastermind_server.referee.rounds import keep_clubs_round
from mastermind_server.rooms.closing import Closing
from mastermind_server.rooms.requests import Batch, Request
from mastermind_shared.errors import MastermindError, Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.fields import Seat

_NOT_CHARGED = frozenset(
    {
        commands.Guess,
        commands.SetCode,
        commands.Start,
        commands.Leave,
        commands.Remove,
        commands.Chat,
        commands.Resume,
    }
)
"""A match needs the first three, and a seat goes only once. Chat and a pause have paid already."""


def not_in_room() -> Refusal:
    return Refusal("not_in_room", tr("Create or join a room first."))


class ConnectionCommand(Request):
    """A command from a player or a spectator."""

    _is_earned = False
    """Whether the seat's guesses have paid for it."""

    def __init__(
        self,
        connections: Connections,
        allowances: Allowances,
        connection: Connection,
        command: RoomCommand,
    ) -> None:
        self._connections = connections
        self._allowances = allowances
        self._connection = connection
        self._command = command

    def rule(self, draft: Draft, batch: Batch) -> None:
        seat = self._connection.seat
        if seat is not None:
            # While this waited, the seat may have been removed, or resumed somewhere else.
            holds_seat = self._connections.players.get(seat) is self._connection
            if not holds_seat or seat in batch.arrived or seat not in draft.table.players:
                raise not_in_room()
        referee.decide(draft, self._connection.attendee(), self._command)
        if type(self._command) in _NOT_CHARGED:
            return
        if self._allowances.earned[seat] > 0:
            self._is_earned = True
        else:
            self.account = self._allowances.for_change(self._connection, draft.table)
            self.account.require()

    def accept(self, state: State) -> None:
        if type(self._command) is commands.Guess:
            self._allowances.earned[self._connection.seat] += limits.FREE_CHANGES_PER_GUESS
        elif self._is_earned:
            self._allowances.earned[self._connection.seat] -= 1


class ComputerCommand(Request):
    def __init__(self, seat: Seat, command: RoomCommand) -> None:
        self._seat = seat
        self._command = command

    def rule(self, draft: Draft, batch: Batch) -> None:
        referee.decide(draft, Attendee(self._seat, "", IN_PROCESS), self._command)


class ServersChange(Request):
    """A ruling that nobody in the room has asked for, as when a club renames a member."""

    def __init__(self, ruling: Callable[[Draft], None]) -> None:
        self._ruling = ruling

    def rule(self, draft: Draft, batch: Batch) -> None:
        self._ruling(draft)


class Recheck(Request):
    """Asks for nothing, so that the referee records what follows from the time and who is away."""

    def finish(self, error: Exception | None) -> None:
        # Nobody waits for the answer, so a bug would go unseen.
        if error is not None and not isinstance(error, MastermindError):
            log_internal_error("Skipped a room's deadlines", error)


class AlarmRang(Recheck):
    """A recheck that also closes the room if it has expired."""

    def __init__(self, attendance: Attendance) -> None:
        self._attendance = attendance

    def rule(self, draft: Draft, batch: Batch) -> None:
        if not batch.arrived and draft.situation.now >= expiry(draft, self._attendance):
            keep_clubs_round(draft)
            batch.closing = "deserted"


class CloseRoom(Request):
    """With `only_if_empty`, it stays open if anyone is connected to it on any node."""

    def __init__(self, why: Closing, attendance: Attendance, *, only_if_empty: bool) -> None:
        self._why = why
        self._attendance = attendance
        self._only_if_empty = only_if_empty

    def rule(self, draft: Draft, batch: Batch) -> None:
        if self._only_if_empty and (batch.arrived or self._attendance.people()):
            return
        keep_clubs_round(draft)
        batch.closing = self._why


def expiry(draft: Draft, attendance: Attendance) -> float:
    """When the room closes by itself, unless somebody comes or goes before then."""
    if not draft.state.vault.token_hashes:  # No person has a seat.
        quiet_since = attendance.last_seen
        # An event from before a restart lies ahead if the wall clock was set back meanwhile.
        if quiet_since < draft.table.at <= draft.situation.now:
            quiet_since = draft.table.at
        return quiet_since + limits.EMPTY_ROOM_GRACE
    life = limits.SOLO_ROOM_LIFE if draft.table.settings.solo else limits.IDLE_ROOM_LIFE
    if attendance.player_count:
        return draft.situation.now + life
    return attendance.last_seen + life
