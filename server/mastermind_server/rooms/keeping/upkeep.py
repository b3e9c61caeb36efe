"""What a lobby does by itself: summaries, snapshots, expiry, unloading and pruning."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from mastermind_server.clock import Alarm
from mastermind_server.diagnostics import log_internal_error
from mastermind_server.limits import CLOSED_LOG_LIFE, Limits
from mastermind_server.rooms.keeping.directory import Directory
from mastermind_server.rooms.keeping.loaded import LoadedRooms
from mastermind_server.rooms.room import Cluster, ServerStopping
from mastermind_server.rooms.services import Services
from mastermind_server.storage.pace import give_way
from mastermind_server.storage.snapshots import is_long
from mastermind_server.storage.store import DamagedLog
from mastermind_shared.errors import StorageError

TIDY_EVERY = 600.0
_SOON = 1.0
"""Seconds for which changes are gathered, so that a busy room is described only so often."""
_LOADED_AT_START = 20


class Upkeep:
    """Its one alarm starts whichever chores are due, each as a task of its own."""

    def __init__(
        self, services: Services, limits: Limits, cluster: Cluster | None, directory: Directory
    ) -> None:
        self.loaded = LoadedRooms(services, limits, cluster, directory, self._look_soon)
        self._store = services.store
        self._clock = services.clock
        self._monitor = services.monitor
        self._directory = directory
        self._alarm = Alarm(services.clock, self._on_alarm)
        self._chores: dict[str, asyncio.Task[None]] = {}
        self._next_tidy = 0.0
        self._next_expiry = 0.0

    async def start(self) -> None:
        """Load the newest rooms with short logs, so that their damage is reported at once."""
        for code in list(self._directory)[-_LOADED_AT_START:]:
            if not await self._has_long_log(code):
                await self.loaded.load(code)
        self._alarm.ring_by(self._clock.now())

    def stop(self) -> None:
        self._alarm.stop()
        self.cancel_chores()

    def start_chore(self, name: str, chore: Callable[[], Awaitable[object]]) -> None:
        """Run something in the background, unless a chore of this name is still running."""
        if name not in self._chores:
            self._chores[name] = asyncio.create_task(self._run(name, chore))

    def cancel_chores(self) -> None:
        for task in self._chores.values():
            task.cancel()
        self._chores.clear()

    async def _run(self, name: str, chore: Callable[[], Awaitable[object]]) -> None:
        try:
            await chore()
        except ServerStopping:
            pass
        except StorageError as error:
            self._monitor.store_failed(error)
        except Exception as error:
            log_internal_error(f"Gave up {name}", error)
        self._chores.pop(name, None)

    def _look_soon(self) -> None:
        self._alarm.ring_by(self._clock.now() + _SOON)

    def _on_alarm(self) -> None:
        now = self._clock.now()
        if self.loaded.has_work:
            self._start_work_of_loaded_rooms()
        if now >= self._next_tidy:
            self._next_tidy = now + TIDY_EVERY
            self._next_expiry = now
            if self._directory.undescribed:
                self.start_chore("describing old rooms", self._describe_the_rest)
            self.start_chore("unloading rooms", self.loaded.let_idle_go)
            self.start_chore("pruning", lambda: self._store.prune(before=now - CLOSED_LOG_LIFE))
        if now >= self._next_expiry:
            self._look_for_expired(now)
        self._alarm.ring_by(min(self._next_tidy, self._next_expiry))
        if self.loaded.has_work:
            self._look_soon()

    def _start_work_of_loaded_rooms(self) -> None:
        self.start_chore("describing rooms", self.loaded.describe_in_slices)
        self.start_chore("saving snapshots", self.loaded.save_due_snapshots)
        room = self.loaded.quiet_unprepared_room()
        if room is not None:
            prepare = partial(self.loaded.prepare_for_late_joiners, room)
            self.start_chore("preparing for late joiners", prepare)

    def _look_for_expired(self, now: float) -> None:
        """A room in memory has an alarm of its own. Any other is loaded, and then judges itself."""
        expired = []
        self._next_expiry = self._next_tidy
        for code, expiry in self._directory.expiries():
            if expiry > now:
                self._next_expiry = min(self._next_expiry, expiry)
            elif code not in self.loaded.rooms:
                expired.append(code)
        self._next_expiry = max(self._next_expiry, now + _SOON)
        if expired:
            self.start_chore("closing expired rooms", partial(self._wake_each, expired))

    async def _describe_the_rest(self) -> None:
        """Short logs come first, so that most rooms are soon in the list."""
        long_logs = []
        for code in sorted(self._directory.undescribed):
            await give_way()
            if await self._has_long_log(code):
                long_logs.append(code)
            else:
                await self.loaded.load(code)
        await self._wake_each(long_logs)

    async def _wake_each(self, codes: list[str]) -> None:
        for code in codes:
            await self.loaded.wake(code)
            await give_way()

    async def _has_long_log(self, code: str) -> bool:
        try:
            return await is_long(self._store, code)
        except DamagedLog:
            return True
