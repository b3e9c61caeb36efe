"""People's records in one SQLite file, which all the servers of a data folder share.

One thread writes and another reads, so neither a room nor a list waits for another process's lock.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from mastermind_server.storage import people_file, record_rows
from mastermind_server.storage.failures import file_failure
from mastermind_server.storage.records import (
    READ_AT_ONCE,
    RECORD_LIMITS,
    KeptRecord,
    Listed,
    LogStretch,
    RecordId,
    Usage,
)
from mastermind_shared.errors import Refusal

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class SqliteRecords:
    """`Records` in a file or, with no path, in memory, where they answer at once."""

    def __init__(
        self,
        path: Path | None = None,
        now: Callable[[], float] = time.time,
        limits: Usage = RECORD_LIMITS,
    ) -> None:
        self._now = now
        self._limits = limits
        with _reporting(path):
            if path is None:
                self._writer = self._reader = _Connection(None)
                self.card_key = people_file.make_tables(self._writer.db)
            else:
                self.card_key = people_file.prepare(path)
                self._writer, self._reader = _Connection(path), _Connection(path)

    async def write(
        self, records: Sequence[KeptRecord], progress: LogStretch | None = None
    ) -> dict[RecordId, Refusal]:
        now = self._now()
        return await self._writer.run(record_rows.write, records, progress, self._limits, now)

    async def progress(self, room: str) -> int:
        return await self._reader.run(record_rows.progress_of, room)

    async def refusal(self, person: str, kind: str, address: str) -> Refusal | None:
        (usage,) = await self._reader.run(record_rows.usages, [(person, kind, address)])
        return usage.refusal(self._limits)

    async def knows(self, person: str) -> bool:
        return await self._reader.run(record_rows.is_known, person)

    async def headings(self, person: str, kind: str) -> list[Listed]:
        return await self._reader.run(record_rows.headings, person, kind)

    async def read(self, ids: Sequence[RecordId]) -> dict[RecordId, KeptRecord]:
        found = {}
        for start in range(0, len(ids), READ_AT_ONCE):
            found.update(
                await self._reader.run(record_rows.read, ids[start : start + READ_AT_ONCE])
            )
        return found

    async def unfinished(self, limit: int) -> list[RecordId]:
        return await self._reader.run(record_rows.unfinished, limit)

    async def ids_of_kind(self, kind: str) -> list[RecordId]:
        """Anyone's. It reads through every record's id, so it is only for an operator."""
        return await self._reader.run(record_rows.ids_of_kind, kind)

    async def delete(self, *ids: RecordId) -> None:
        if any([await self.knows(person) for person in {id.person for id in ids}]):
            await self._writer.run(record_rows.delete, ids)
            await self._writer.run(record_rows.empty_wal)

    async def forget(self, person: str) -> None:
        if await self.knows(person):
            while await self._writer.run(record_rows.delete_some, person):
                pass
            await self._writer.run(record_rows.empty_wal)

    async def see(self, person: str) -> None:
        if await self.knows(person):
            await self._writer.run(record_rows.see, person, self._now())

    async def expire(self) -> None:
        while await self._writer.run(record_rows.expire_some, self._now()):
            pass
        await self._writer.run(record_rows.empty_wal)

    def close(self) -> None:
        self._reader.close()
        self._writer.close()


class _Connection:
    """A connection with a thread of its own, which one in memory never starts."""

    def __init__(self, path: Path | None) -> None:
        self.db = people_file.connect(path)
        self._path = path
        self._thread = ThreadPoolExecutor(1, "records")

    async def run(
        self,
        job: Callable[Concatenate[sqlite3.Connection, _Arguments], _Result],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> _Result:
        with _reporting(self._path):
            if self._path is None:
                return job(self.db, *arguments, **keywords)
            running = self._thread.submit(job, self.db, *arguments, **keywords)
            return await asyncio.wrap_future(running)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self.db.close()


@contextmanager
def _reporting(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise file_failure(path, error) from error
