"""A `Store` in Valkey."""

import asyncio
from collections.abc import Callable

import msgspec

from mastermind_server.nodes import formats
from mastermind_server.nodes.appends import Appends, EngineOutcome, Missed, Reserved
from mastermind_server.nodes.engine.link import EngineFull, EngineLink
from mastermind_server.nodes.engine.scripts import Script
from mastermind_server.nodes.formats import SUMMARIES_KEY, UNSETTLED_KEY, room_key
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.failures import StoreFailure
from mastermind_server.storage.store import (
    AppendOutcome,
    Commit,
    Conflict,
    RoomSummary,
    SummaryListener,
    read_summary,
)
from mastermind_shared.errors import StorageError

_RECORDS_PER_READ = 500
_FEWEST_RECORDS_PER_READ = 10
"""Some records hold only marks, so reading just one might bring no entry."""
_ROOMS_PER_PRUNE = 50
_TRIAL_DEADLINE = 1.5


class ValkeyStore:
    def __init__(self, link: EngineLink, appends: Appends) -> None:
        self._link = link
        self._appends = appends
        self._listener: SummaryListener | None = None
        self._heard_during_reads: list[list[tuple[str, RoomSummary | None]]] = []

    @property
    def reachable(self) -> bool:
        return self._link.reachable

    async def try_writing(self) -> None:
        if not self.reachable:
            raise self._trouble()
        try:
            async with asyncio.timeout(_TRIAL_DEADLINE):
                await self._link.run(Script.TRIAL)
        except EngineFull as full:
            raise StoreFailure("engine_full", str(full)) from None
        except (StorageError, TimeoutError):
            raise self._trouble() from None

    def _trouble(self) -> StoreFailure:
        """A new error each time, since raising one again would lengthen its traceback."""
        known = self._link.trouble
        if known is None:
            address = self._link.address
            return StoreFailure("store_unreachable", f"The engine at {address} does not answer.")
        return StoreFailure(known.status, str(known))

    def append(self, commit: Commit, answer: Callable[[AppendOutcome], None]) -> None:
        """Append without regard to presence. A room appends through its `SharedRoom` instead."""

        def on_result(result: EngineOutcome) -> None:
            if isinstance(result, Missed):
                missed = formats.entries_after(commit.after, result.records)
                answer(Conflict(missed, result.closed))
            elif isinstance(result, Reserved):
                self._appends.clock.call_later(result.seconds, lambda: self.append(commit, answer))
            else:
                answer(result)

        self._appends.submit(commit, on_result, version=None)

    async def read(self, room: str, after: int = 0, limit: int | None = None) -> list[Entry]:
        count = _RECORDS_PER_READ
        if limit is not None:
            count = min(max(limit, _FEWEST_RECORDS_PER_READ), _RECORDS_PER_READ)
        entries: list[Entry] = []
        start = f"{after + 1}-0".encode()
        while limit is None or len(entries) < limit:
            items = await self._link.ask(
                "XRANGE", room_key(room, "log"), start, "+", "COUNT", count
            )
            page = [formats.read_record(data) for _id, (_field, data) in items]
            entries += formats.entries_after(after, page)
            if len(items) < count:
                break
            last_id, _fields = items[-1]
            start = b"(" + last_id
        return entries[:limit]

    async def open_rooms(self) -> list[str]:
        return [code.decode() for code in await self._link.ask("HKEYS", SUMMARIES_KEY)]

    async def unsettled(self) -> dict[str, int]:
        fields = await self._link.ask("HGETALL", UNSETTLED_KEY)
        pairs = zip(fields[0::2], fields[1::2], strict=True)
        return {code.decode(): int(seq) for code, seq in pairs}

    async def settle(self, room: str, seq: int) -> None:
        await self._link.run(Script.SETTLE, room, seq)

    async def prune(self, before: float) -> None:
        while await self._link.run(Script.PRUNE, before, _ROOMS_PER_PRUNE) == _ROOMS_PER_PRUNE:
            pass

    def describe(self, summary: RoomSummary) -> None:
        arguments = (summary.listing.room, summary.seq, msgspec.json.encode(summary))
        self._link.tell(Script.DESCRIBE, *arguments)

    async def summary(self, room: str) -> RoomSummary | None:
        return read_summary(await self._link.ask("HGET", SUMMARIES_KEY, room))

    async def summaries(self) -> dict[str, RoomSummary | None]:
        # News comes on another connection, so it can overtake a reply that is older.
        heard: list[tuple[str, RoomSummary | None]] = []
        self._heard_during_reads.append(heard)
        try:
            fields = await self._link.ask("HGETALL", SUMMARIES_KEY)
        finally:
            self._heard_during_reads = [one for one in self._heard_during_reads if one is not heard]
        codes = [code.decode() for code in fields[0::2]]
        found = dict(zip(codes, map(read_summary, fields[1::2]), strict=True))
        for code, summary in heard:
            if summary is None:
                found.pop(code, None)
            else:
                found[code] = summary
        return found

    def follow_summaries(self, listener: SummaryListener) -> None:
        self._listener = listener

    def hear_summary(self, message: bytes) -> None:
        """Take a node's number, a room's code and its summary, which is empty if it has closed."""
        node, code, data = message.split(b" ", maxsplit=2)
        summary = read_summary(data)
        is_unreadable = data != b"" and summary is None
        if is_unreadable:
            return
        for heard in self._heard_during_reads:
            heard.append((code.decode(), summary))
        if self._listener is not None and int(node) != self._link.identity:
            self._listener(code.decode(), summary)

    async def save_snapshot(self, room: str, kind: str, snapshot: bytes) -> None:
        await self._link.run(Script.SNAPSHOT, room, kind, snapshot)

    async def snapshot(self, room: str, kind: str) -> bytes | None:
        snapshot: bytes | None = await self._link.ask("HGET", room_key(room, "snapshots"), kind)
        return snapshot
