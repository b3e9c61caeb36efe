"""The rooms in memory: loading one when it is wanted, and letting it go when it is idle."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from weakref import WeakValueDictionary

from mastermind_server.limits import Limits
from mastermind_server.referee.draft import State
from mastermind_server.rooms.keeping.directory import Directory
from mastermind_server.rooms.keeping.summaries import is_news, summary_of
from mastermind_server.rooms.recovery import recover, save_state
from mastermind_server.rooms.room import Cluster, Room, ServerStopping
from mastermind_server.rooms.services import Services
from mastermind_server.storage.pace import give_way
from mastermind_server.storage.snapshots import SHORT_LOG, starting_table
from mastermind_server.storage.store import DamagedLog
from mastermind_shared.protocol.fields import Settings
from mastermind_shared.text import quoted

logger = logging.getLogger(__name__)

SNAPSHOT_EVERY = 5_000
"""The most entries that loading a room has to fold after a crash, give or take a second's worth."""
_ROOMS_PER_SLICE = 30


@dataclass(slots=True)
class _Notes:
    """What has been done for one loaded room."""

    described_settings: Settings
    snapshot_seq: int = 0
    """The last entry in its stored snapshot."""
    was_used: bool = True
    """Whether it was asked for, or changed, since `let_idle_go` last began."""


class LoadedRooms:
    """It notes the work that its rooms cause, and `Upkeep` says when to do it."""

    def __init__(
        self,
        services: Services,
        limits: Limits,
        cluster: Cluster | None,
        directory: Directory,
        on_new_work: Callable[[], None],
    ) -> None:
        """`on_new_work` is called when `has_work` may have become true."""
        self.rooms: dict[str, Room] = {}
        self.set_aside: dict[str, str] = {}
        """For the code of each room whose log is damaged, what to tell the operator."""
        self._changed: set[Room] = set()
        """The rooms whose summaries may be out of date."""
        self._unprepared: set[Room] = set()
        """The rooms in which the next late joiner would have a long log to wait for."""
        self._services = services
        self._limits = limits
        self._cluster = cluster
        self._directory = directory
        self._on_new_work = on_new_work
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._notes: dict[Room, _Notes] = {}
        self._generation = 0
        """It goes up with each `drop_all`, which makes a load that is under way void."""

    @property
    def has_work(self) -> bool:
        return bool(self._changed or self._unprepared)

    def add(self, code: str, state: State) -> Room:
        room = Room(
            code,
            state,
            self._services,
            self._limits,
            on_gone=self._on_gone,
            on_change=self._on_change,
            last_seen=self._directory.last_seen(code),
            cluster=self._cluster,
        )
        self.rooms[code] = room
        self._notes[room] = _Notes(state.table.settings)
        return room

    async def load(self, code: str) -> Room | None:
        """An open room, from memory or else from the store. None if it is gone, or damaged."""
        if code not in self.rooms:
            generation = self._generation
            async with self._loading.setdefault(code, asyncio.Lock()):
                if code not in self.rooms and code in self._directory:
                    await self._recover(code, generation)
        room = self.rooms.get(code)
        if room is None or not room.opened:
            return None
        self._notes[room].was_used = True
        return room

    async def wake(self, code: str) -> None:
        """Have a room look at the time and at who is there. It closes if it has expired."""
        room = await self.load(code)
        if room is not None:
            room.check_expiry()

    def drop_all(self) -> None:
        """Stop every room where it stands. Whoever is loading one gets `ServerStopping`."""
        self._generation += 1
        for room in list(self.rooms.values()):
            self._let_go(room)

    def describe_new(self, room: Room, creator: str | None) -> None:
        """Give a room its first summary."""
        self._notes[room].described_settings = room.table.settings
        summary = summary_of(room, creator=creator, opened_at=room.table.at)
        self._directory.note(summary)
        self._services.store.describe(summary)

    def describe(self, room: Room) -> None:
        """Bring a room's summary up to date, in the directory and in the store."""
        self._changed.discard(room)
        known = self._directory.summary(room.code)
        if known is None:
            return
        self._notes[room].described_settings = room.table.settings
        summary = summary_of(room, creator=known.creator, opened_at=known.opened_at)
        if is_news(summary, known):
            self._directory.note(summary)
            self._services.store.describe(summary)

    def describe_changed(self, most: int | None = None) -> None:
        for room in list(islice(self._changed, most)):
            self.describe(room)

    async def describe_in_slices(self) -> None:
        """`describe_changed`, for any number of rooms."""
        for count, room in enumerate(list(self._changed), 1):
            if room in self._changed:
                self.describe(room)
            if count % _ROOMS_PER_SLICE == 0:
                await give_way()

    async def save_due_snapshots(self) -> None:
        for room in [room for room in self._notes if self._unsaved(room) >= SNAPSHOT_EVERY]:
            await self._save_snapshot(room)
            await give_way()

    def quiet_unprepared_room(self) -> Room | None:
        """One to prepare for late joiners. That folds its log again, so it waits for a pause."""
        return next(iter(self._unprepared - self._changed), None)

    async def prepare_for_late_joiners(self, room: Room) -> None:
        self._unprepared.discard(room)
        try:
            await starting_table(self._services.store, room.code, seat=None)
        except DamagedLog as damage:
            logger.warning("Nobody new can read room %s. %s", room.code, damage)

    async def let_idle_go(self) -> None:
        """Unload the rooms that nobody has been in since the last call."""
        unused = [room for room, notes in self._notes.items() if not notes.was_used]
        for notes in self._notes.values():
            notes.was_used = False
        for room in unused:
            if self._is_idle(room) and self._unsaved(room) > SHORT_LOG:
                await self._save_snapshot(room)
                await self.prepare_for_late_joiners(room)
            if self._is_idle(room):
                self.describe(room)
                self._let_go(room)
            if room is not unused[-1]:
                await give_way()

    async def _save_snapshot(self, room: Room) -> None:
        if room in self._notes:
            self._notes[room].snapshot_seq = room.table.seq
            self._unprepared.add(room)
            self._on_new_work()
            await save_state(self._services.store, room.state)

    async def _recover(self, code: str, generation: int) -> None:
        try:
            recovered = await recover(self._services.store, code)
        except DamagedLog as damage:
            self._set_aside(code, damage)
            return
        if generation != self._generation:
            raise ServerStopping
        if recovered is None or code not in self._directory:
            self._directory.forget(code)
            return
        room = self.add(code, recovered.state)
        self._notes[room].snapshot_seq = recovered.snapshot_seq
        if code in self._directory.undescribed:
            self.describe_new(room, creator=None)
        self._on_change(room)
        room.recheck()

    def _set_aside(self, code: str, damage: DamagedLog) -> None:
        """Nothing closes such a room, so nothing prunes it either."""
        self._directory.forget(code)
        self.set_aside[code] = (
            f"Room {quoted(code)} is set aside, untouched. {damage} Other rooms are not affected."
        )
        logger.warning("%s", self.set_aside[code])

    def _unsaved(self, room: Room) -> int:
        return room.table.seq - self._notes[room].snapshot_seq

    def _is_idle(self, room: Room) -> bool:
        return room in self._notes and room.is_idle and not self._notes[room].was_used

    def _let_go(self, room: Room) -> None:
        room.stop()
        self._remove(room)

    def _remove(self, room: Room) -> None:
        self._changed.discard(room)
        self._unprepared.discard(room)
        if room in self._notes:
            del self.rooms[room.code]
            del self._notes[room]

    def _on_change(self, room: Room) -> None:
        notes = self._notes.get(room)
        if notes is None:
            return
        # What happens on other nodes is no reason for this one to hold the room.
        if self._cluster is None or room.connections:
            notes.was_used = True
        if not self._changed:
            self._on_new_work()
        self._changed.add(room)
        # Before the command is answered, or a crash could leave an unlisted room in the list.
        if room.table.settings is not notes.described_settings:
            self.describe(room)

    def _on_gone(self, room: Room) -> None:
        self._remove(room)
        if room.closed:
            self._directory.forget(room.code)
