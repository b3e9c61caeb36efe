"""One room at work: its state, connections, alarm and computers, around a commit queue."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol

from mastermind_server.clock import Alarm
from mastermind_server.limits import Limits
from mastermind_server.people.cards import Holder
from mastermind_server.presence.allowances import Allowances
from mastermind_server.presence.attendance import Attendance
from mastermind_server.presence.catching_up import require_position, send_log
from mastermind_server.presence.connections import Connection, Peer
from mastermind_server.referee import deadlines
from mastermind_server.referee.draft import Draft, Situation, State
from mastermind_server.referee.running.moderation import banned_people
from mastermind_server.rooms import changes
from mastermind_server.rooms.arrivals import Arrival, Entrance, OpenRoom, arrival_for
from mastermind_server.rooms.closing import Closing, farewell_for
from mastermind_server.rooms.commits import CommitQueue
from mastermind_server.rooms.computers import ComputerBreakers
from mastermind_server.rooms.evasion import evade_ahead
from mastermind_server.rooms.recovery import folded
from mastermind_server.rooms.requests import Batch, Request
from mastermind_server.rooms.services import Services
from mastermind_server.rooms.sharing import Alone, Sharing
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.store import AppendOutcome, Commit, Conflict
from mastermind_server.views.feed import Feed
from mastermind_shared.errors import MastermindError, Refusal, StorageError
from mastermind_shared.language import Phrase
from mastermind_shared.protocol.commands import Chat, Create, Guess, Join, Leave, RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import ComeBack, Farewell
from mastermind_shared.room.table import Table
from mastermind_shared.text import quoted

_RETRY_AFTER = 5.0


class CodeTaken(MastermindError):
    """The store already has a room with the code that a new room was given."""


class ServerStopping(MastermindError):
    """The server stopped before it could answer. The command may or may not have been stored."""

    def __init__(self) -> None:
        super().__init__("The server is stopping.")


class Room:
    def __init__(
        self,
        code: str,
        state: State,
        services: Services,
        limits: Limits,
        on_gone: Callable[["Room"], None],
        on_change: Callable[["Room"], None],
        last_seen: float | None,
        cluster: "Cluster | None",
    ) -> None:
        """`last_seen` is when a player was last there, for a room that is loaded later.

        `on_gone` is called when the room has closed, could not be opened, or has to be loaded
        again. `on_change` is called when its log grows, and when anyone comes or goes.
        """
        self.code = code
        self.state = state
        """The room as far as the store has confirmed it."""
        self.closed = False
        self.attendance = Attendance(
            services.clock,
            seats=[player.seat for player in state.table.people],
            last_seen=services.clock.now() if last_seen is None else last_seen,
            on_noticed=self.recheck,
            on_change=self._on_attendance_change,
        )
        self.connections = self.attendance.connections
        self._services = services
        self._on_gone = on_gone
        self._on_change = on_change
        self._queue = CommitQueue(self, services.monitor)
        self._allowances = Allowances(services.clock, self.connections, lifted=limits.rate == 0)
        self._entrance = Entrance(self.attendance, self._allowances, services, self.recheck)
        self._alarm = Alarm(services.clock, self.check_expiry)
        self._feed: Feed | None = None
        self.computers = ComputerBreakers(
            table=lambda: self.table,
            play=self._play_computer,
            searches=services.work.searches,
            pause=services.computer_pause,
            seed=services.computer_seed,
        )
        self._sharing: Sharing
        if cluster is None:
            self._sharing = Alone(services.store, lambda: self.computers.wake(self.table))
        else:
            self._sharing = cluster.share(self)

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def feed(self) -> Feed:
        """For connections that are sent views. A room without any pays nothing for it."""
        if self._feed is None:
            services = self._services
            self._feed = Feed(
                self.code, self.attendance, services.store, services.clock, services.work
            )
        return self._feed

    @property
    def opened(self) -> bool:
        """False until the commit that creates the room is stored."""
        return self.table.seq > 0

    @property
    def player_count(self) -> int:
        return self.attendance.player_count

    @property
    def is_idle(self) -> bool:
        """Whether this node has no connection of it, and nothing to store for it."""
        return not self.connections and self._queue.is_empty

    # What the lobby and the connections ask for. Whatever may write goes through the queue.

    async def open(
        self, peer: Peer, command: Create, holder: Holder, password_hash: str | None
    ) -> Connection:
        """Begin the log, with the creator in the first seat. It may raise `CodeTaken`."""
        opening = OpenRoom(
            self._entrance,
            peer,
            command,
            holder,
            code=self.code,
            password_hash=password_hash,
            on_failure=lambda: self._discard(unknown_room(self.code)),
        )
        return await self._enter(opening)

    async def admit(self, peer: Peer, command: Join, holder: Holder) -> Connection:
        """Let in a newcomer, a returning player or a spectator."""
        if command.after > self.table.seq:
            await self._carry_out(Request())  # Another node may have told it sooner.
        await require_position(command, self.table, self._services.store)
        return await self._enter(arrival_for(self._entrance, peer, command, holder))

    def require_connection(self, connection: Connection) -> None:
        """Raise unless the connection is in the room.

        A room that has merely stopped refuses nothing: a refused move would not be sent again.
        """
        if connection not in self.connections:
            if isinstance(self._queue.stopped_by, ServerStopping):
                raise ServerStopping
            raise changes.not_in_room()

    async def catch_up(self, connection: Connection) -> None:
        """Send a new connection the log so far. New entries then follow by themselves."""
        await self._send_stored(connection)
        if connection in self.connections:
            connection.caught_up = True
            self.attendance.tell(connection)

    async def play(self, connection: Connection, command: RoomCommand) -> None:
        """Carry out a command and send the connection its events, or raise a `Refusal`."""
        if connection.seat is None and isinstance(command, Leave):
            self.detach(connection)
            return
        if isinstance(command, Chat):  # A line counts even if it is then refused.
            account = self._allowances.for_chat(connection, self.table)
            account.require()
            account.charge(events=1)
        if self.table.settings.evasive and isinstance(command, Guess):
            await evade_ahead(self.table, connection, command, self._services.work)
        request = changes.ConnectionCommand(self.connections, self._allowances, connection, command)
        self._queue.submit(request)
        await request.wait()
        if connection.seat is None and connection.caught_up:
            # In a crowd, its events may still be waiting for their slice.
            await self._send_stored(connection)

    def detach(self, connection: Connection) -> None:
        """A connection has ended. Its seat keeps."""
        connection.hung_up = True
        if connection in self.connections:
            self.attendance.depart(connection)
            if connection.seat is not None:
                if self._allowances.for_return(connection.peer.address).refusal() is not None:
                    self.attendance.overlook(connection.seat)
                self.recheck()

    def warn_if_records_are_full(self, connection: Connection) -> None:
        """Tell the room's head, if this is it, that a limit keeps new results from being kept."""
        if self._services.keeper is not None and connection.seat == self.table.head:
            self._services.keeper.warn_if_full(self.state, connection.peer)

    async def change(self, ruling: Callable[[Draft], None]) -> None:
        await self._carry_out(changes.ServersChange(ruling))

    def recheck(self) -> None:
        """Record whatever follows from the time, and from who is away."""
        self._queue.submit(changes.Recheck())

    def check_expiry(self) -> None:
        """Recheck, and close the room if it has expired. To ask too early does no harm."""
        self._queue.submit(changes.AlarmRang(self.attendance))

    async def close(self, why: Closing, *, only_if_empty: bool = False) -> None:
        """End the room for good, and tell everyone why. `closed` then says whether it has."""
        closing = changes.CloseRoom(why, self.attendance, only_if_empty=only_if_empty)
        with suppress(Refusal):  # It was closing already, or closes without the store's help.
            await self._carry_out(closing)

    def stop(self) -> None:
        """Cancel every timer and task. The log stays, for the next start."""
        self._halt(ServerStopping())

    def give_up(self, failure: StorageError | None = None) -> None:
        """Leave the lobby but stay open. The connections come back, and it is loaded afresh."""
        if failure is not None:
            self._services.monitor.store_failed(failure)
        for connection in self._halt(ServerStopping()):
            connection.peer.close(ComeBack.TRY_AGAIN)
        self._on_gone(self)

    # What the queue asks for, as it rules and as the store answers.

    def situation(self) -> Situation:
        """What a ruling may depend on, besides the log."""
        situation = Situation(
            now=self.attendance.now(),
            away=self.attendance.noticed_away(),
            secrets=self._services.secrets,
            resumed_at=self._services.clock.resumed_at,
            people=self.attendance.people,
        )
        return self._sharing.adjust(situation)

    def begin_batch(self) -> Batch:
        self._sharing.before_ruling()
        return Batch(self.state, self.situation())

    def append(self, commit: Commit, batch: Batch, answer: Callable[[AppendOutcome], None]) -> None:
        """Hand a batch's commit to the store."""
        if self._services.keeper is not None and commit.entries:
            commit, answer = self._services.keeper.mark_results(
                self.state, batch.state, commit, answer
            )
        self._sharing.append(commit, batch, answer)

    def accept(self, state: State, entries: Sequence[Entry]) -> None:
        """Take on stored entries, with the state after them, and send them to the connections."""
        before = self.state
        seats_changed = state.table.players is not before.table.players
        self.state = state
        if entries:
            if state.table.banned is not before.table.banned:
                self._turn_out_banned()
            self.connections.broadcast(entries)
            self._on_change(self)
            if state.table.last_ended is not before.table.last_ended:
                self._after_round()
        if seats_changed:
            for entry in entries:
                self.attendance.follow(entry.event())

    def accept_missed(self, conflict: Conflict) -> None:
        """Take on what another writer has stored."""
        if not self.opened:
            self._discard(CodeTaken(f"There is already a room {self.code}."))
            return
        self.accept(folded(self.state, conflict.missed), conflict.missed)
        if conflict.closed:
            self.accept_closing(None)
        else:
            self.recheck()

    def plan_ahead(self, draft: Draft) -> None:
        """After a commit, wake the computers that owe a move, and set the alarm."""
        self._sharing.plan_ahead()
        expiry = changes.expiry(draft, self.attendance)
        self._alarm.ring_by(min(deadlines.next_deadline(draft), expiry))

    def retry_later(self) -> None:
        """The store has failed, so a deadline may have gone unrecorded."""
        self._alarm.ring_by(self._services.clock.now() + _RETRY_AFTER)

    def accept_closing(self, why: str | None) -> None:
        """Dismiss every connection, and leave the lobby."""
        self.closed = True
        for connection in self._halt(unknown_room(self.code)):
            connection.dismiss(Farewell.ROOM_CLOSED, farewell_for(why))
        self._on_gone(self)

    async def _enter(self, arrival: Arrival[Any]) -> Connection:
        try:
            await self._carry_out(arrival)
        except asyncio.CancelledError:
            self.detach(arrival.connection)
            raise
        return arrival.connection

    async def _send_stored(self, connection: Connection) -> None:
        """Send the log from where the connection is to its end, as fast as the connection reads."""
        store = self._services.store
        await send_log(
            store, self.code, connection, self.connections, latest=lambda: self.table.seq
        )

    async def _play_computer(self, seat: Seat, command: RoomCommand) -> None:
        await self._carry_out(changes.ComputerCommand(seat, command))

    async def _carry_out(self, request: Request) -> None:
        self._queue.submit(request)
        await request.wait()

    def _turn_out_banned(self) -> None:
        """Dismiss the spectators who are banned, before they are sent the ban."""
        banned = banned_people(self.state)
        for connection in list(self.connections.spectators):
            if connection.person in banned:
                self.attendance.depart(connection)
                connection.dismiss(Farewell.REMOVED, Phrase("The room's owner banned you."))

    def _after_round(self) -> None:
        head = self.connections.players.get(self.table.head)
        if head is not None and (len(self.table.played) == 1 or self.table.settings.solo):
            self.warn_if_records_are_full(head)

    def _on_attendance_change(self) -> None:
        self._sharing.note_attendance()
        people = self.player_count + self.attendance.spectator_count
        self.computers.note_attendance(is_watched=people > 0)
        self._on_change(self)

    def _discard(self, error: Exception) -> None:
        self._halt(error)
        self._on_gone(self)

    def _halt(self, error: Exception) -> list[Connection]:
        """Stop all work, answer what is still queued with `error`, and return the connections."""
        self._queue.stop(error)
        self._sharing.stop()
        self.computers.stop()
        self._alarm.stop()
        if self._feed is not None:
            self._feed.stop()
        return self.attendance.stop()


class Cluster(Protocol):
    """The other nodes, if this server is one of several."""

    def share(self, room: Room) -> Sharing:
        """Begin to keep a room in step. It is called as the room is made."""

    async def is_open(self, code: str) -> bool:
        """Whether some node has opened a room, though it may not have described it yet."""


def unknown_room(code: str) -> Refusal:
    """It is worded when it is read, since one answers all who wait when a room closes."""
    return Refusal(
        "unknown_room",
        Phrase("There is no room {code} here. Check the code with the host.", code=quoted(code)),
    )
