"""A client's copy of a room's log, which can be read again to find out what the server lost."""

from mastermind_shared.errors import ProtocolError
from mastermind_shared.protocol.events import Event
from mastermind_shared.room.fold import apply
from mastermind_shared.room.table import Table


class RoomLog:
    """`table` is always the fold of `events`, on top of the snapshot that it started from, if any.

    Both go back only as far as the server has lost.
    """

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.table = Table()
        self.cuts: list[int] = []
        """For each time that a tail was lost, how many events were kept."""
        self.start = Table()
        """The table before the first of `events`."""
        self._confirmed: Table | None = None
        """While the log is read again: the fold of the events that have proved to be the same."""
        self._early_events: list[Event] = []
        """Those of them that the snapshot stood for."""

    @property
    def position(self) -> int:
        """The number of the last event that the server need not send."""
        return self.table.seq if self._confirmed is None else self._confirmed.seq

    @property
    def position_at(self) -> float | None:
        """The time of that event, if it is known. It proves the position to the server."""
        if self.position > self.start.seq:
            at = self._event(self.position).at
        else:
            at = self.start.at if self._confirmed is None else self._confirmed.at
        return at if at else None

    @property
    def is_read_again(self) -> bool:
        """Whether some of `events` have yet to be confirmed."""
        return self._confirmed is not None

    def start_from(self, snapshot: Table) -> None:
        """Take a table in place of the events that led to it. The log must still be empty."""
        if self.table.seq > 0:
            raise ProtocolError("The server sent a snapshot after the room's events.")
        self.start = self.table = snapshot

    def read_again(self) -> None:
        """Expect the events from number 1. `table` stays as it is while they are the same."""
        if self.table.seq > 0:
            self._confirmed = Table()
            self._early_events = []

    def contradicts(self, event: Event) -> bool:
        """Whether the server's next event stands where this copy has another."""
        if self._confirmed is None or event.seq != self.position + 1:
            return False
        if event.seq <= self.start.seq:  # Of these, only the last one's time is known.
            return event.seq == self.start.seq and event.at != self.start.at
        return event != self._event(event.seq)

    def cut(self) -> bool:
        """Drop the events that the server has not confirmed. False if there are none."""
        if self._confirmed is None:
            return False
        self.table = self._confirmed
        self._confirmed = None
        if self.table.seq < self.start.seq:
            self._do_without_snapshot()
        del self.events[self.table.seq :]
        self.cuts.append(self.table.seq)
        return True

    def add(self, event: Event) -> bool:
        """Fold an event in. False if it was known already."""
        if 1 <= event.seq <= self.position:
            return False
        if self._confirmed is None:
            self.table = apply(self.table, event)
            self.events.append(event)
            return True
        self._confirmed = apply(self._confirmed, event)
        if event.seq <= self.start.seq:
            self._early_events.append(event)
            if event.seq == self.start.seq:
                self._do_without_snapshot()
        if self._confirmed.seq == self.table.seq:
            self._confirmed = None
        return False

    def _do_without_snapshot(self) -> None:
        self.events[:0] = self._early_events
        self._early_events = []
        self.start = Table()

    def _event(self, seq: int) -> Event:
        return self.events[seq - self.start.seq - 1]
