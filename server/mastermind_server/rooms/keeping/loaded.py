"""The rooms in memory: loading one when it is wanted, and letting it go when it is idle."""

import asyncio
import logging
from collections.abc import Callable
from itertools import islice
from weakref import WeakValueDictionary

from mastermind_server.limits import Limits
from mastermind_server.referee.draft import State
from mastermind_server.rooms.keeping.directory import Directory
from mastermind_server.rooms.keeping.summaries import is_news, summary_of
from mastermind_server.rooms.recovery import recover, save_state
from mastermind_server.rooms.room import Room, ServerStopping
from mastermind_server.rooms.services import Services
from mastermind_server.storage.pace import give_way
from mastermind_server.storage.snapshots import SHORT_LOG, starting_table
from mastermind_server.storage.store import DamagedLog
from mastermind_shared.text import quoted

logger = logging.getLogger(__name__)

SNAPSHOT_EVERY = 5_000
"""The most entries that loading a room has to fold after a crash, give or take a second's worth."""


class LoadedRooms:
    def __init__(
        self,
        services: Services,
        limits: Limits,
        directory: Directory,
        on_first_change: Callable[[], None],
    ) -> None:
        """`on_first_change` asks for a call of `describe_changed`, some time soon."""
        self.rooms: dict[str, Room] = {}
        self.set_aside: dict[str, str] = {}
        """For the code of each room whose log is damaged, what to tell the operator."""
        self.changed: set[Room] = set()
        """The rooms whose summaries may be out of date."""
        self.unprepared: set[Room] = set()
        """The rooms in which the next late joiner would have a long log to wait for."""
        self._services = services
        self._limits = limits
        self._directory = directory
        self._on_first_change = on_first_change
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._snapshot_seqs: dict[str, int] = {}
        self._used: set[str] = set()
        """The rooms that were asked for, or changed, since `let_idle_go` last began."""
        self._drops = 0

    def add(self, code: str, state: State) -> Room:
        room = Room(
            code,
            state,
            self._services,
            self._limits,
            on_gone=self._on_gone,
            on_change=self._on_change,
            last_seen=self._directory.last_seen(code),
        )
        self.rooms[code] = room
        self._snapshot_seqs[code] = 0
        self._used.add(code)
        return room

    async def load(self, code: str) -> Room | None:
        """An open room, from memory or else from the store. None if it is gone, or damaged."""
        if code not in self.rooms:
            drops = self._drops
            async with self._loading.setdefault(code, asyncio.Lock()):
                if code not in self.rooms and code in self._directory:
                    await self._recover(code, drops)
        room = self.rooms.get(code)
        if room is None or not room.opened:
            return None
        self._used.add(code)
        return room

    async def wake(self, code: str) -> None:
        """Have a room look at the time and at who is there. It closes if it has expired."""
        room = await self.load(code)
        if room is not None:
            room.check_expiry()

    def drop_all(self) -> None:
        """Stop every room where it stands. Whoever is loading one gets `ServerStopping`."""
        self._drops += 1
        for room in list(self.rooms.values()):
            self._let_go(room)

    def describe_new(self, room: Room, creator: str | None) -> None:
        """Give a room its first summary."""
        summary = summary_of(room, creator=creator, opened_at=room.table.at)
        self._directory.note(summary)
        self._services.store.describe(summary)

    def describe(self, room: Room) -> None:
        """Bring a room's summary up to date, in the directory and in the store."""
        self.changed.discard(room)
        self._used.add(room.code)
        known = self._directory.summary(room.code)
        if known is None:
            return
        summary = summary_of(room, creator=known.creator, opened_at=known.opened_at)
        if is_news(summary, known):
            self._directory.note(summary)
            self._services.store.describe(summary)

    def describe_changed(self, most: int | None = None) -> None:
        for room in list(islice(self.changed, most)):
            self.describe(room)

    def owing_snapshots(self) -> list[Room]:
        return [room for room in self.rooms.values() if self._unsaved(room) >= SNAPSHOT_EVERY]

    async def save_snapshot(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            self._snapshot_seqs[room.code] = room.table.seq
            self.unprepared.add(room)
            await save_state(self._services.store, room.state)

    async def prepare_for_late_joiners(self, room: Room) -> None:
        self.unprepared.discard(room)
        try:
            await starting_table(self._services.store, room.code, seat=None)
        except DamagedLog as damage:
            logger.warning("Nobody new can read room %s. %s", room.code, damage)

    async def let_idle_go(self) -> None:
        """Unload the rooms that nobody has been in since the last call."""
        unused = [room for code, room in self.rooms.items() if code not in self._used]
        self._used.clear()
        for room in unused:
            if self._is_idle(room) and self._unsaved(room) > SHORT_LOG:
                await self.save_snapshot(room)
                await self.prepare_for_late_joiners(room)
            if self._is_idle(room):
                self._let_go(room)
            if room is not unused[-1]:
                await give_way()

    async def _recover(self, code: str, drops: int) -> None:
        try:
            recovered = await recover(self._services.store, code)
        except DamagedLog as damage:
            self._set_aside(code, damage)
            return
        if drops != self._drops:
            raise ServerStopping
        if recovered is None or code not in self._directory:
            self._directory.forget(code)
            return
        room = self.add(code, recovered.state)
        self._snapshot_seqs[code] = recovered.snapshot_seq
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
        return room.table.seq - self._snapshot_seqs[room.code]

    def _is_idle(self, room: Room) -> bool:
        is_in_use = room.code in self._used or room in self.changed
        return self.rooms.get(room.code) is room and room.is_idle and not is_in_use

    def _let_go(self, room: Room) -> None:
        room.stop()
        self._remove(room)

    def _remove(self, room: Room) -> None:
        self.changed.discard(room)
        self.unprepared.discard(room)
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
            del self._snapshot_seqs[room.code]

    def _on_change(self, room: Room) -> None:
        if not self.changed:
            self._on_first_change()
        self.changed.add(room)

    def _on_gone(self, room: Room) -> None:
        self._remove(room)
        if room.closed:
            self._directory.forget(room.code)
