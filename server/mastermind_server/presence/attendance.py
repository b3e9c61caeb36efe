"""Who is connected to a room and who is away. It is told to everyone, but kept out of the log."""

from collections.abc import Callable, Iterable, Mapping

from mastermind_server import limits
from mastermind_server.clock import Alarm, Clock
from mastermind_server.presence.viewers import Viewer, Viewers
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.events import Event, PlayerJoined, PlayerLeft, SeatHanded
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import Farewell, Presence

# Changes are announced together: soon, and less often the bigger the crowd.
_ANNOUNCE_AFTER = 0.1
_EXTRA_DELAY_PER_VIEWER = 0.002
_COME_BACK = 1012
"""The websocket close code that invites a client to connect again."""


class Attendance:
    def __init__(self, clock: Clock, seats: Iterable[Seat], on_noticed: Callable[[], None]) -> None:
        """`seats` are those of the people in a stored room, who all begin as away.

        `on_noticed` is called when absences that were overlooked begin to count.
        """
        self.viewers = Viewers()
        self.last_seen = clock.now()
        """When a player was last known to be here."""
        self.away = dict.fromkeys(seats, self.last_seen)
        """The seats with no connection, and since when."""
        self.cut_off = set(self.away)
        """Those of them that lost it to a restart or a freeze of the server."""
        self._clock = clock
        self._missed = clock.missed
        self._announcement = Alarm(clock, self._announce)
        self._overlooked: set[Seat] = set()
        self._on_noticed = on_noticed
        self._overlook_alarm = Alarm(clock, self._stop_overlooking)

    def now(self) -> float:
        """The time. It first moves `away` and `last_seen` on by any that the server has missed."""
        now = self._clock.now()
        if self._clock.missed != self._missed:
            seconds = self._clock.missed - self._missed
            self._missed = self._clock.missed
            self.last_seen += seconds
            self.away = {seat: since + seconds for seat, since in self.away.items()}
        return now

    def arrive(self, viewer: Viewer) -> None:
        """Add a viewer. One that holds the same seat is dismissed."""
        if viewer.seat is None:
            self.viewers.spectators.add(viewer)
        else:
            replaced = self.viewers.players.get(viewer.seat)
            if replaced is not None:
                replaced.dismiss(Farewell.REPLACED, "You resumed this seat somewhere else.")
            self.viewers.players[viewer.seat] = viewer
            self.away.pop(viewer.seat, None)
            self.cut_off.discard(viewer.seat)
        self._announce_soon()

    def depart(self, viewer: Viewer) -> None:
        """Remove a viewer. Its seat, if it has one, is away from now on."""
        if viewer.seat is None:
            self.viewers.spectators.remove(viewer)
        else:
            del self.viewers.players[viewer.seat]
            self.last_seen = self.now()
            self.away[viewer.seat] = self.last_seen
            if self.last_seen < self._clock.resumed_at + limits.RETURN_GRACE:
                self.cut_off.add(viewer.seat)
        self._announce_soon()

    def overlook(self, seat: Seat) -> None:
        """Keep a seat's absences from the referee for a while, so that flapping writes nothing."""
        self._overlooked.add(seat)
        self._overlook_alarm.ring_by(self._clock.now() + limits.SLOW_NOTICE)

    def noticed_away(self) -> Mapping[Seat, float]:
        """The part of `away` that the referee is told."""
        if not self._overlooked:
            return self.away
        return {seat: since for seat, since in self.away.items() if seat not in self._overlooked}

    def follow(self, event: Event) -> None:
        """Keep in step with an event that gives a person a seat, or takes one away."""
        if isinstance(event, PlayerJoined) and not event.computer:
            self.away[event.seat] = self.now()  # Until its viewer arrives.
            self._announce_soon()
        elif isinstance(event, SeatHanded):
            viewer = self.viewers.players.pop(event.former, None)
            if viewer is not None:
                viewer.peer.close(_COME_BACK)  # It reconnects, and its token opens the new seat.
        elif isinstance(event, PlayerLeft):
            self.last_seen = self.now()
            self.away.pop(event.seat, None)
            viewer = self.viewers.players.pop(event.seat, None)
            if viewer is not None and event.removed:
                viewer.dismiss(Farewell.REMOVED, "The room's owner removed you.")

    def expected(self, grace: float) -> set[Seat]:
        """The seats that are connected, or were within so many seconds."""
        lately = self.now() - grace
        just_gone = {seat for seat, since in self.away.items() if since > lately}
        return just_gone | self.viewers.players.keys()

    def tell(self, viewer: Viewer) -> None:
        """Tell a newcomer who is away and how many watch, unless both are nobody."""
        if self.away or self.viewers.spectators:
            viewer.peer.write(self._notice())

    def stop(self) -> list[Viewer]:
        """Forget everyone, and return who was connected."""
        self._announcement.stop()
        self._overlook_alarm.stop()
        return self.viewers.stop()

    def _stop_overlooking(self) -> None:
        self._overlooked.clear()
        self._on_noticed()

    def _announce_soon(self) -> None:
        delay = _ANNOUNCE_AFTER + _EXTRA_DELAY_PER_VIEWER * len(self.viewers)
        self._announcement.ring_by(self._clock.now() + delay)

    def _announce(self) -> None:
        self.viewers.broadcast([self._notice()])

    def _notice(self) -> bytes:
        return encode(Presence(away=tuple(self.away), spectators=len(self.viewers.spectators)))
