"""Small things that are kept as one record each, and change: an activity's state, or a choice."""

from typing import Generic, TypeVar

import msgspec

from mastermind_server.people.caller import Caller
from mastermind_server.people.formats import UnreadableRecord
from mastermind_server.storage.records import KeptRecord, Outdated, RecordId
from mastermind_shared.errors import InvalidRules, Refusal
from mastermind_shared.language import tr
from mastermind_shared.room.results import SavedFile

PROGRESS = "progress"
LARGEST_VALUE = 128_000
"""In bytes. The store's limits apply only to new records, so this one stops a record's growth."""

_Value = TypeVar("_Value", bound=SavedFile)


def progress_id(caller: Caller, name: str) -> RecordId:
    return RecordId(caller.person, PROGRESS, name)


def value_of(record: KeptRecord, kind: type[_Value]) -> _Value:
    try:
        value = msgspec.json.decode(record.body, type=kind)
    except (ValueError, InvalidRules):
        raise UnreadableRecord from None
    if value.version > kind.newest_version:
        raise UnreadableRecord
    return value


async def new_pointer(caller: Caller, id: RecordId) -> KeptRecord:
    """An empty record, by which a person finds what they have a part in. Or else a `Refusal`."""
    refusal = await caller.records.refusal(id.person, id.kind, caller.peer.address)
    if refusal is not None:
        raise refusal
    left_over = (await caller.records.read([id])).get(id)  # From an earlier one with this id.
    revision = 0 if left_over is None else left_over.revision
    return KeptRecord(id, caller.clock.now(), b"", b"", revision, address=caller.peer.address)


class KeptValue(Generic[_Value]):
    """One record, whose body is a value in JSON. No write undoes one that it has not seen."""

    def __init__(self, caller: Caller, id: RecordId, kind: type[_Value]) -> None:
        self._caller = caller
        self._id = id
        self._kind = kind
        self._last_seen: bytes | None = None

    async def read(self) -> _Value | None:
        record = await self._stored()
        self._last_seen = None if record is None else record.body
        return None if record is None else value_of(record, self._kind)

    async def write(self, value: _Value, *others: KeptRecord, heading: bytes = b"") -> None:
        """Store the value and any other records, in one step.

        Raises `Outdated` if the record has changed since it was last read or written here.
        """
        record = await self._next_record(value, heading)
        refused = await self._caller.records.write([record, *others])
        if self._id in refused:
            raise refused[self._id]
        self._last_seen = record.body

    async def _next_record(self, value: _Value, heading: bytes) -> KeptRecord:
        body = msgspec.json.encode(value.with_version())
        if len(body) > LARGEST_VALUE:
            raise Refusal(
                "records_full", tr("This has grown too large to be kept. Start a new one.")
            )
        stored = await self._stored()
        if (None if stored is None else stored.body) != self._last_seen:
            raise Outdated
        return KeptRecord(
            self._id,
            at=self._caller.clock.now(),
            heading=heading,
            body=body,
            revision=0 if stored is None else stored.revision,
            address=self._caller.peer.address,
        )

    async def _stored(self) -> KeptRecord | None:
        return (await self._caller.records.read([self._id])).get(self._id)
