"""Who is connected to a room and who is away. It is told to everyone, but kept out of the log."""

from collections.abc import Iterable

from mastermind_server.rooms.clock import Clock, Timer
from mastermind_server.rooms.viewers import Viewer, Viewers
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import Presence


class Attendance:
    def __init__(self, clock: Clock, seats: Iterable[Seat]) -> None:
        self.viewers = Viewers()
        self.last_seen = clock.now()
        """When a player was last known to be here."""
        self.away = dict.fromkeys(seats, self.last_seen)
        """The seats with no connection, and since when."""
        self.cut_off = set(self.away)
        """The seats that have not been back since the server restarted."""
        self._clock = clock
        self._announcement: Timer | None = None

    def arrive(self, viewer: Viewer) -> None:
        if viewer.seat is None:
            self.viewers.spectators.add(viewer)
        else:
            self.viewers.players[viewer.seat] = viewer
            self.away.pop(viewer.seat, None)
            self.cut_off.discard(viewer.seat)
        self._announce()

    def depart(self, viewer: Viewer) -> None:
        if viewer.seat is None:
            self.viewers.spectators.remove(viewer)
        else:
            self.unseat(viewer.seat)
            self.away[viewer.seat] = self.last_seen
        self._announce()

    def unseat(self, seat: Seat) -> Viewer | None:
        """Forget a seat, and say who was connected to it."""
        self.last_seen = self._clock.now()
        self.away.pop(seat, None)
        return self.viewers.players.pop(seat, None)

    def expected(self, grace: float) -> set[Seat]:
        """The seats that are connected, or were within so many seconds."""
        lately = self._clock.now() - grace
        return {*self.viewers.players, *(seat for seat in self.away if self.away[seat] > lately)}

    def brief(self, viewer: Viewer) -> None:
        if self.away or self.viewers.spectators:
            viewer.peer.write(self._notice())

    def stop(self) -> list[Viewer]:
        if self._announcement:
            self._announcement.cancel()
        return self.viewers.stop()

    def _announce(self) -> None:
        """Tell everyone: soon, and less often the bigger the crowd."""

        def announce() -> None:
            self._announcement = None
            self.viewers.broadcast([self._notice()])

        if not self._announcement:
            self._announcement = self._clock.call_later(0.1 + len(self.viewers) / 500, announce)

    def _notice(self) -> bytes:
        return encode(Presence(tuple(self.away), len(self.viewers.spectators)))
