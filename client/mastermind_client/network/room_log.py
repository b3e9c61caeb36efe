"""A client's copy of a room's log, which can be read again to find out what the server lost."""

from mastermind_shared.protocol.events import Event
from mastermind_shared.room.fold import apply
from mastermind_shared.room.table import Table


class RoomLog:
    """`table` is always the fold of `events`. Both go back only as far as the server has lost."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.table = Table()
        self.cuts: list[int] = []
        """For each time that a tail was lost, how many events were kept."""
        self._confirmed: Table | None = None
        """While the log is read again: the fold of the events that have proved to be the same."""

    @property
    def position(self) -> int:
        """The number of the last event that the server need not send."""
        return self.table.seq if self._confirmed is None else self._confirmed.seq

    @property
    def position_at(self) -> float | None:
        """The time of that event, which proves the position to the server."""
        return self.events[self.position - 1].at if self.position else None

    @property
    def is_read_again(self) -> bool:
        """Whether some of `events` have yet to be confirmed."""
        return self._confirmed is not None

    def read_again(self) -> None:
        """Expect the events from number 1. `table` stays as it is while they are the same."""
        if self.table.seq > 0:
            self._confirmed = Table()

    def contradicts(self, event: Event) -> bool:
        """Whether the server's next event stands where this copy has another."""
        if self._confirmed is None or event.seq != self.position + 1:
            return False
        return event != self.events[event.seq - 1]

    def cut(self) -> bool:
        """Drop the events that the server has not confirmed. False if there are none."""
        if self._confirmed is None:
            return False
        self.table = self._confirmed
        self._confirmed = None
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
        if self._confirmed.seq == self.table.seq:
            self._confirmed = None
        return False
