"""A store in SQLite, which writes all rooms' commits together, once per turn of the event loop.

WAL with `synchronous=NORMAL` survives a killed process. A power cut can lose the last moves, but
never damages the file.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from msgspec.structs import replace

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.failures import StoreFailure, file_failure
from mastermind_server.storage.logs import Logs
from mastermind_server.storage.pace import give_way
from mastermind_server.storage.schema import open_database, shrink, transaction, without_waiting
from mastermind_server.storage.store import (
    STORED,
    AppendOutcome,
    Commit,
    Conflict,
    DamagedLog,
    RoomSummary,
    SummaryListener,
    read_summary,
)
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.codec import encode

logger = logging.getLogger(__name__)

_FAILURES = (sqlite3.Error, OSError)
_ENTRIES_PER_DELETION = 200
_LARGE_TRIAL = 64 * 1024
"""Bytes to try after a failure. A small write may still fit on a disk that is too full for play."""
_DESCRIBE = """
INSERT INTO summaries VALUES (?, ?, ?)
ON CONFLICT (room) DO UPDATE SET seq = excluded.seq, summary = excluded.summary
WHERE excluded.seq >= seq
"""

_Append: TypeAlias = tuple[Commit, Callable[[AppendOutcome], None]]


class SqliteStore:
    """A `Store` in a database file or, with no path, in memory, where it answers at once."""

    reachable = True

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._trial_size = 0
        self._appends: list[_Append] = []
        self._descriptions: list[RoomSummary] = []
        with self._reporting():
            self._db = open_database(path)
            self._logs = Logs(self._db)

    @property
    def busy(self) -> bool:
        """Whether anything waits to be written on the next turn of the event loop."""
        return bool(self._appends or self._descriptions)

    async def try_writing(self) -> None:
        with self._reporting(), without_waiting(self._db):
            self._logs.try_writing(self._trial_size)
        self._trial_size = 0

    def append(self, commit: Commit, answer: Callable[[AppendOutcome], None]) -> None:
        was_busy = self.busy
        self._appends.append((commit, answer))
        if not was_busy:
            self._write_soon()

    async def read(self, room: str, after: int = 0, limit: int | None = None) -> list[Entry]:
        with self._reporting():
            return self._logs.read(room, after, limit)

    async def open_rooms(self) -> list[str]:
        with self._reporting():
            return self._logs.open_rooms()

    async def unsettled(self) -> dict[str, int]:
        with self._reporting():
            return dict(self._db.execute("SELECT room, seq FROM unsettled"))

    async def settle(self, room: str, seq: int) -> None:
        with self._reporting():
            self._db.execute("DELETE FROM unsettled WHERE room = ? AND seq <= ?", (room, seq))

    async def prune(self, before: float) -> None:
        query = "SELECT room FROM closed WHERE at <= ? EXCEPT SELECT room FROM unsettled"
        with self._reporting():
            due = self._db.execute(query, (before,)).fetchall()
            if due:
                await self._renew_journal()
            for (room,) in due:
                await self._delete(room)
                await give_way()
            await shrink(self._db)

    def describe(self, summary: RoomSummary) -> None:
        # The file is read by the next server, to which nobody is connected yet.
        listing = replace(summary.listing, players=0, spectators=0)
        was_busy = self.busy
        self._descriptions.append(replace(summary, listing=listing))
        if not was_busy:
            self._write_soon()

    async def summary(self, room: str) -> RoomSummary | None:
        self._write_descriptions()
        with self._reporting():
            query = "SELECT CAST(summary AS BLOB) FROM summaries WHERE room = ?"
            row = self._db.execute(query, (room,)).fetchone()
        return None if row is None else read_summary(row[0])

    async def summaries(self) -> dict[str, RoomSummary | None]:
        self._write_descriptions()
        with self._reporting():
            kept = dict(self._db.execute("SELECT room, CAST(summary AS BLOB) FROM summaries"))
            rooms = self._logs.open_rooms()
        return {room: read_summary(kept.get(room)) for room in rooms}

    def follow_summaries(self, listener: SummaryListener) -> None:
        """No other process writes to this file."""

    async def save_snapshot(self, room: str, kind: str, snapshot: bytes) -> None:
        with self._reporting():
            if self._is_open(room):
                self._db.execute("REPLACE INTO snapshots VALUES (?, ?, ?)", (room, kind, snapshot))

    async def snapshot(self, room: str, kind: str) -> bytes | None:
        with self._reporting():
            query = "SELECT CAST(snapshot AS BLOB) FROM snapshots WHERE room = ? AND kind = ?"
            row = self._db.execute(query, (room, kind)).fetchone()
        return None if row is None else bytes(row[0])

    def close(self) -> None:
        self._write_descriptions()
        with suppress(*_FAILURES):  # The next start finds it all in the journal.
            self._logs.file_all()
        self._db.close()

    def _write_soon(self) -> None:
        if self.path is None:
            self._write()
        else:
            asyncio.get_running_loop().call_soon(self._write)

    def _write(self) -> None:
        """Write and answer everything that waits."""
        self._write_descriptions()
        appends, self._appends = self._appends, []
        group: dict[str, _Append] = {}
        for append in appends:
            commit, answer = append
            if commit.room in group:  # A second writer must meet what the first one has stored.
                self._write_group(list(group.values()))
                group.clear()
            outcome = self._settle_alone(commit)
            if outcome is None:
                group[commit.room] = append
            else:
                _tell(answer, outcome)
        if group:
            self._write_group(list(group.values()))

    def _settle_alone(self, commit: Commit) -> AppendOutcome | None:
        """The outcome of a commit, or None for one that simply adds entries to an open log."""
        try:
            obstacle = self._obstacle(commit)
            if obstacle is not None:
                return obstacle
            if commit.closes_at is not None:
                self._logs.write_last(commit)
                return STORED
        except DamagedLog as error:
            return error
        except Exception as error:
            return self._failed_commit(error)
        return None if commit.entries else STORED

    def _write_group(self, group: list[_Append]) -> None:
        try:
            self._logs.write([commit for commit, _answer in group])
        except Exception as error:
            self._fail_group(group, error)
            return
        for _commit, answer in group:
            _tell(answer, STORED)
        try:
            self._logs.file_what_is_due()
        except _FAILURES as error:  # The entries are safe in the journal meanwhile.
            logger.debug("%s", self._failure(error))

    def _fail_group(self, group: list[_Append], error: Exception) -> None:
        """Give each room a try of its own, unless each would wait for the same lock."""
        is_locked = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        for commit, answer in group:
            if len(group) == 1 or is_locked:
                _tell(answer, self._failed_commit(error))
            else:
                self._write_group([(commit, answer)])

    def _failed_commit(self, error: Exception) -> StorageError:
        """Even a bug becomes one room's answer, so that the other rooms get theirs."""
        if isinstance(error, _FAILURES):
            return self._failure(error)
        log_internal_error("Could not store a commit", error)
        return StorageError(f"Cannot use {self.path}: an internal error.")

    def _obstacle(self, commit: Commit) -> Conflict | StorageError | None:
        """Why a commit cannot go at the end of its room's log, if it cannot."""
        last_seq = self._logs.last_seq(commit.room)
        pruned = last_seq == 0 and commit.after > 0
        if pruned or self._logs.is_closed(commit.room):
            return Conflict(self._logs.read(commit.room, commit.after), closed=True)
        if last_seq > commit.after:
            return Conflict(self._logs.read(commit.room, commit.after))
        if last_seq < commit.after:
            return StorageError(f"Cannot use {self.path}: the log is shorter than expected.")
        return None

    def _write_descriptions(self) -> None:
        if not self._descriptions:
            return
        summaries, self._descriptions = self._descriptions, []
        with suppress(*_FAILURES), transaction(self._db):
            for summary in summaries:
                room = summary.listing.room
                if self._is_open(room):
                    self._db.execute(_DESCRIBE, (room, summary.seq, encode(summary)))

    def _is_open(self, room: str) -> bool:
        return self._logs.last_seq(room) > 0 and not self._logs.is_closed(room)

    async def _renew_journal(self) -> None:
        """Rid it of every entry so far, or a crash would bring back those of a deleted log."""
        first_new_row = self._logs.next_row
        while self._logs.file_oldest(before=first_new_row):
            await give_way()
        self._logs.trim_journal()

    async def _delete(self, room: str) -> None:
        """From the end, so that what is left at any moment is a closed log without gaps."""
        keep = self._logs.last_seq(room) - _ENTRIES_PER_DELETION
        while keep > 0:
            self._db.execute("DELETE FROM entries WHERE room = ? AND seq > ?", (room, keep))
            await give_way()
            keep = self._logs.last_seq(room) - _ENTRIES_PER_DELETION
        with transaction(self._db):
            for table in ("entries", "snapshots", "closed"):
                self._db.execute(f"DELETE FROM {table} WHERE room = ?", (room,))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            raise self._failure(error) from error

    def _failure(self, error: Exception) -> StoreFailure:
        self._trial_size = _LARGE_TRIAL
        return file_failure(self.path, error)


def _tell(answer: Callable[[AppendOutcome], None], outcome: AppendOutcome) -> None:
    try:
        answer(outcome)
    except Exception as error:  # The other rooms of the group must still get theirs.
        log_internal_error("A room could not take the store's answer", error)
