"""People's `Records` in Valkey, which all nodes share. scripts/people.lua does the work."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from mastermind_server.nodes.engine.fitness import memory_limit
from mastermind_server.nodes.engine.link import EngineLink
from mastermind_server.nodes.engine.scripts import Script
from mastermind_server.nodes.formats import pack
from mastermind_server.storage.records import (
    CARD_KEY_BYTES,
    LONGEST_BELIEVED_STEP,
    READ_AT_ONCE,
    RECORD_LIFE,
    RECORD_LIMITS,
    KeptRecord,
    Listed,
    LogStretch,
    Outdated,
    RecordId,
    Usage,
    address_hash,
    newest_first,
    pack_heading,
    unpack_heading,
)
from mastermind_shared.errors import Refusal

_SHARE_OF_MEMORY = 0.25
"""Of the engine's `maxmemory`. The rest is left to the rooms, so that records never stop play."""

_read_id = msgspec.msgpack.Decoder(RecordId).decode


class ValkeyRecords:
    def __init__(
        self, link: EngineLink, now: Callable[[], float], limits: Usage = RECORD_LIMITS
    ) -> None:
        self.card_key = secrets.token_bytes(CARD_KEY_BYTES)
        """A node offers this as it joins, and then takes whichever key the engine holds."""
        self._link = link
        self._now = now
        self._limits = limits

    async def write(
        self, records: Sequence[KeptRecord], progress: LogStretch | None = None
    ) -> dict[RecordId, Refusal]:
        limits = await self._limits_now()
        contents = []
        for record in records:
            contents += [pack_heading(record), record.body]
        arguments = [[_notes(record) for record in records], limits, self._clock()]
        if progress is not None:
            arguments.append(progress._asdict())
        reply = await self._link.run(Script.KEEP, "write", pack(arguments), *contents)
        if reply is None:
            raise Outdated
        refusals = {_id(id): Usage(*figures).refusal(limits) for id, figures in reply}
        return {id: refusal for id, refusal in refusals.items() if refusal is not None}

    async def progress(self, room: str) -> int:
        return int(await self._do("progress", room))

    async def refusal(self, person: str, kind: str, address: str) -> Refusal | None:
        figures = await self._do("usage", (person, kind), address_hash(address))
        return Usage(*figures).refusal(await self._limits_now())

    async def knows(self, person: str) -> bool:
        return bool(await self._do("knows", person))

    async def headings(self, person: str, kind: str) -> list[Listed]:
        return newest_first(await self._do("headings", person, kind))

    async def read(self, ids: Sequence[RecordId]) -> dict[RecordId, KeptRecord]:
        found = {}
        for start in range(0, len(ids), READ_AT_ONCE):
            reply = await self._do("read", ids[start : start + READ_AT_ONCE])
            for words, packed_heading, body, revision, is_unfinished in reply:
                id = _id(words)
                _key, at, heading = unpack_heading(packed_heading)
                found[id] = KeptRecord(id, at, heading, body, revision, bool(is_unfinished))
        return found

    async def unfinished(self, limit: int) -> list[RecordId]:
        return [_read_id(packed) for packed in await self._do("unfinished", limit)]

    async def delete(self, *ids: RecordId) -> None:
        for id in ids:
            await self._do("delete", id)

    async def forget(self, person: str) -> None:
        while await self._do("delete_some", person):
            pass

    async def see(self, person: str) -> None:
        await self._do("see", person, self._clock())

    async def expire(self) -> None:
        while await self._do("expire_some", RECORD_LIFE, self._clock()):
            pass

    async def _do(self, action: str, *arguments: object) -> Any:
        """Run an action that works even in an engine that is full."""
        return await self._link.run(Script.PEOPLE, action, pack(arguments))

    async def _limits_now(self) -> Usage:
        memory = await memory_limit(self._link)
        if memory is None:
            return self._limits
        share = int(memory * _SHARE_OF_MEMORY)
        return self._limits._replace(server=min(self._limits.server, share))

    def _clock(self) -> dict[str, float]:
        return {"now": self._now(), "longest_step": LONGEST_BELIEVED_STEP}


def _notes(record: KeptRecord) -> dict[str, object]:
    return {
        "id": record.id,
        "address": address_hash(record.address),
        "size": record.size,
        "revision": record.revision,
        "next_revision": record.next_revision(),
        "unfinished": record.unfinished,
    }


def _id(words: list[bytes]) -> RecordId:
    return RecordId(*(word.decode() for word in words))
