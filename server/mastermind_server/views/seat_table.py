"""A room as one seat, or every spectator, is allowed to know it."""

import asyncio
from collections import deque
from collections.abc import Sequence

from mastermind_server.storage.entries import Entry
from mastermind_server.storage.snapshots import slices_of_log, starting_table
from mastermind_server.storage.store import Store
from mastermind_shared.protocol.codec import decode_from_server
from mastermind_shared.protocol.events import Event, GuessScored
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.fold import apply
from mastermind_shared.room.standings import Scorecard, scorecards
from mastermind_shared.room.table import Table


class NewEntry:
    """A new entry. Each of its forms is decoded once, however many tables fold it."""

    __slots__ = ("_events", "entry")

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self._events: dict[bytes, Event] = {}

    def seen_by(self, seat: Seat | None) -> Event:
        form = self.entry.seen_by(seat)
        if form not in self._events:
            event = decode_from_server(form)
            assert isinstance(event, Event)  # The room has folded this entry already.
            self._events[form] = event
        return self._events[form]


class SeatTable:
    """It folds exactly the forms that a terminal in this seat would be sent.

    The room's own table holds every secret, and no view is ever built from it.
    """

    def __init__(self, seat: Seat | None) -> None:
        self.seat = seat
        self._table = Table()
        self._scorecards: Sequence[Scorecard] | None = None
        self._unfolded: deque[NewEntry] = deque()
        self._loading = asyncio.Lock()
        self._loaded = False

    async def load(self, store: Store, room: str) -> None:
        """Fold the stored log, once, and a long one only from a recent point.

        What is added meanwhile comes through `hear`.
        """
        async with self._loading:
            if self._loaded:
                return
            self._table = await starting_table(store, room, self.seat)
            async for entries in slices_of_log(store, room, after=self._table.seq):
                for entry in entries:
                    self._fold(NewEntry(entry))
            self._loaded = True

    def hear(self, new_entry: NewEntry) -> None:
        self._unfolded.append(new_entry)

    def catch_up(self) -> None:
        while self._loaded and self._unfolded:
            self._fold(self._unfolded.popleft())

    @property
    def table(self) -> Table:
        self.catch_up()
        return self._table

    @property
    def scorecards(self) -> Sequence[Scorecard]:
        """They are of the finished rounds, so they are kept for as long as only guesses come."""
        table = self.table
        if self._scorecards is None:
            self._scorecards = scorecards(table)
        return self._scorecards

    def _fold(self, new_entry: NewEntry) -> None:
        if new_entry.entry.seq > self._table.seq:
            event = new_entry.seen_by(self.seat)
            self._table = apply(self._table, event)
            if not isinstance(event, GuessScored):
                self._scorecards = None
