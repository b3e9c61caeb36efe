"""Who is connected to a room and who is away. It is told to everyone, but kept out of the log."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from mastermind_server import limits
from mastermind_server.clock import Alarm, Clock
from mastermind_server.presence.connections import Attendee, Connection, Connections
from mastermind_shared.language import Phrase
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.events import Event, PlayerJoined, PlayerLeft, SeatHanded
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import ComeBack, Farewell, Presence

# Changes are announced together: soon, and less often the bigger the crowd.
_ANNOUNCE_AFTER = 0.1
_EXTRA_DELAY_PER_CONNECTION = 0.002


class Attendance:
    def __init__(
        self,
        clock: Clock,
        seats: Iterable[Seat],
        *,
        last_seen: float,
        on_noticed: Callable[[], None],
        on_change: Callable[[], None],
    ) -> None:
        """`seats` are those of the people in a stored room, who begin as away since `last_seen`.

        `on_noticed` is called when absences that were overlooked begin to count, and `on_change`
        when anyone comes or goes.
        """
        self.connections = Connections()
        """Those who are connected to this node."""
        self.last_seen = last_seen
        """When a player was last known to be here."""
        self.away = dict.fromkeys(seats, self.last_seen)
        """The seats with no connection, and since when."""
        self.cut_off = set(self.away)
        """Those of them that lost it to a restart or a freeze of the server."""
        self._players_elsewhere: dict[Seat, Attendee] = {}
        self._spectators_elsewhere: Sequence[Attendee] = ()
        self._clock = clock
        self._on_change = on_change
        self._missed = clock.missed
        self._announcement = Alarm(clock, self._announce)
        self._overlooked: set[Seat] = set()
        self._on_noticed = on_noticed
        self._overlook_alarm = Alarm(clock, self._stop_overlooking)

    @property
    def player_count(self) -> int:
        """How many players are connected, on all nodes."""
        return len(self.connections.players) + len(self._players_elsewhere)

    @property
    def spectator_count(self) -> int:
        """How many watch, on all nodes."""
        return len(self.connections.spectators) + len(self._spectators_elsewhere)

    def people(self) -> list[Attendee]:
        """Everyone who is connected, on all nodes."""
        connections = [*self.connections.players.values(), *self.connections.spectators]
        here = [connection.attendee() for connection in connections]
        return [*here, *self._players_elsewhere.values(), *self._spectators_elsewhere]

    def presence(self) -> Presence:
        return Presence(tuple(self.away), self.spectator_count, tuple(self._graces()))

    def now(self) -> float:
        """The time. It first moves `away` and `last_seen` on by any that the server has missed."""
        now = self._clock.now()
        if self._clock.missed != self._missed:
            seconds = self._clock.missed - self._missed
            self._missed = self._clock.missed
            self.last_seen += seconds
            self.away = {seat: since + seconds for seat, since in self.away.items()}
        return now

    def arrive(self, connection: Connection) -> None:
        """Add a connection. One that holds the same seat is dismissed."""
        if connection.seat is None:
            self.connections.spectators.add(connection)
        else:
            self._vacate(connection.seat)
            self.connections.players[connection.seat] = connection
        self._announce_soon()

    def depart(self, connection: Connection) -> None:
        """Remove a connection. Its seat, if it has one, is away from now on."""
        if connection.seat is None:
            self.connections.spectators.remove(connection)
        else:
            del self.connections.players[connection.seat]
            self._note_away(connection.seat, since=self.now())
        self._announce_soon()

    def arrive_elsewhere(self, seat: Seat, player: Attendee) -> None:
        """Another node has given a seat to a connection. A connection here loses it."""
        self._vacate(seat)
        self._players_elsewhere[seat] = player
        self._announce_soon()

    def depart_elsewhere(self, seat: Seat, since: float, *, cut_off: bool) -> None:
        """A seat's latest connection was on another node, and has ended."""
        self._vacate(seat)
        self._note_away(seat, max(since, self._clock.resumed_at))
        if cut_off:
            self.cut_off.add(seat)
        self._announce_soon()

    def watch_elsewhere(self, spectators: Sequence[Attendee]) -> None:
        """These are all the spectators on other nodes."""
        self._spectators_elsewhere = spectators
        self._announce_soon()

    def overlook(self, seat: Seat) -> None:
        """Keep a seat's absences from the referee for a while, so that flapping writes nothing."""
        self._overlooked.add(seat)
        self._overlook_alarm.ring_by(self._clock.now() + limits.SLOW_NOTICE)

    def is_overlooked(self, seat: Seat) -> bool:
        return seat in self._overlooked

    def noticed_away(self) -> Mapping[Seat, float]:
        """The part of `away` that the referee is told."""
        if not self._overlooked:
            return self.away
        return {seat: since for seat, since in self.away.items() if seat not in self._overlooked}

    def follow(self, event: Event) -> None:
        """Keep in step with an event that gives a person a seat, or takes one away."""
        if isinstance(event, PlayerJoined) and not (event.computer or event.local):
            self.away[event.seat] = self.now()  # Until its connection arrives.
            self._announce_soon()
        elif isinstance(event, SeatHanded):
            connection = self.connections.players.pop(event.former, None)
            if connection is not None:
                # It reconnects, and its token opens the new seat.
                connection.peer.close(ComeBack.RESTART)
        elif isinstance(event, PlayerLeft):
            self.last_seen = self.now()
            self.away.pop(event.seat, None)
            self._players_elsewhere.pop(event.seat, None)
            connection = self.connections.players.pop(event.seat, None)
            if connection is not None and event.removed:
                connection.dismiss(Farewell.REMOVED, Phrase("The room's owner removed you."))

    def expected(self, grace: float) -> set[Seat]:
        """The seats that are connected, or were within so many seconds."""
        lately = self.now() - grace
        just_gone = {seat for seat, since in self.away.items() if since > lately}
        return just_gone | self.connections.players.keys() | self._players_elsewhere.keys()

    def tell(self, connection: Connection) -> None:
        """Tell a newcomer who is away and how many watch, unless both are nobody."""
        if self.away or self.spectator_count:
            connection.peer.write(self._notice())

    def stop(self) -> list[Connection]:
        """Forget everyone, and return who was connected."""
        self._announcement.stop()
        self._overlook_alarm.stop()
        return self.connections.stop()

    def _vacate(self, seat: Seat) -> None:
        """Forget who held a seat, or that nobody did, since there is later news of it."""
        replaced = self.connections.players.pop(seat, None)
        if replaced is not None:
            replaced.dismiss(Farewell.REPLACED, Phrase("You resumed this seat somewhere else."))
        self._players_elsewhere.pop(seat, None)
        self.away.pop(seat, None)
        self.cut_off.discard(seat)

    def _note_away(self, seat: Seat, since: float) -> None:
        self.away[seat] = since
        self.last_seen = max(self.last_seen, since)
        if since < self._clock.resumed_at + limits.RETURN_GRACE:
            self.cut_off.add(seat)

    def _stop_overlooking(self) -> None:
        self._overlooked.clear()
        self._on_noticed()

    def _announce_soon(self) -> None:
        self._announcement.ring_by(self._next_announcement())
        self._on_change()

    def _next_announcement(self) -> float:
        return (
            self._clock.now()
            + _ANNOUNCE_AFTER
            + _EXTRA_DELAY_PER_CONNECTION * len(self.connections)
        )

    def _announce(self) -> None:
        self.connections.broadcast([self._notice()])
        graces = self._graces()
        if graces:
            self._announcement.ring_by(max(min(graces.values()), self._next_announcement()))

    def _graces(self) -> dict[Seat, float]:
        """The seats whose absence does not count yet, each with the time from which it does."""
        now, resumed_at = self._clock.now(), self._clock.resumed_at
        ends = {seat: limits.end_of_grace(since, resumed_at) for seat, since in self.away.items()}
        return {seat: end for seat, end in ends.items() if now < end}

    def _notice(self) -> bytes:
        return encode(self.presence())
