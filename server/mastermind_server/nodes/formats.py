"""What nodes store in the engine and tell each other. docs/developing/nodes.md describes the keys.

Nodes of two releases run side by side during an upgrade. So a field is only ever added, at the end
and with a default, and any other change raises `FORMAT`.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from mastermind_server.presence.connections import Attendee
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.store import UNREADABLE, DamagedLog
from mastermind_shared.protocol.fields import Seat

FORMAT = 4
"""Nodes of format 1 would prune unsettled rooms, those of 2 could not read a crowd, and those of 3
would let anyone into a club's room."""

STATE_KEY = "mastermind:state"
SUMMARIES_KEY = "mastermind:summaries"
UNSETTLED_KEY = "mastermind:unsettled"

_Decoded = TypeVar("_Decoded")


def room_key(code: str, part: str) -> str:
    return f"mastermind:room:{code}:{part}"


class Hold(StrEnum):
    """What has become of a seat's latest connection."""

    HELD = "held"
    LEFT = "left"
    CUT_OFF = "cut_off"
    """Its node failed or stopped."""
    VACANT = "vacant"
    """The seat itself is gone, and so is its mark."""


class Mark(Struct, frozen=True, omit_defaults=True):
    """Which node has or last had a seat's connection. It is no event, and takes no number."""

    seat: Seat
    node: int
    hold: Hold
    at: float
    address: str = ""
    overlooked: bool = False
    """Whether the referee is to hear of this absence late, because its client keeps flapping."""


class StreamedCommit(Struct, frozen=True, array_like=True, tag=0):
    """One commit, as it lies in a room's stream and as other nodes hear of it."""

    room: str
    after: int
    version: int | None
    """How many commits before it had marks. None if its writer took no notice of marks."""
    node: int
    nonce: int
    """With `node`, it tells this commit from every other."""
    entries: Sequence[Entry] = ()
    marks: Sequence[Mark] = ()
    closing: str | None = None
    """Why it closes the room, if it does."""


class Crowd(Struct, frozen=True, array_like=True, tag=1):
    """A room's spectators on one node."""

    room: str
    node: int
    spectators: Sequence[Attendee] = ()


NodeMessage: TypeAlias = StreamedCommit | Crowd


def _reader(decode: Callable[[bytes], _Decoded]) -> Callable[[bytes], _Decoded]:
    def read(data: bytes) -> _Decoded:
        try:
            return decode(data)
        except UNREADABLE as error:
            raise DamagedLog("A commit is damaged, or from a newer release.") from error

    return read


pack = msgspec.msgpack.Encoder().encode
read_record = _reader(msgspec.msgpack.Decoder(StreamedCommit).decode)
read_crowd = _reader(msgspec.msgpack.Decoder(Crowd).decode)
read_news = _reader(msgspec.msgpack.Decoder(list[NodeMessage]).decode)
read_mark = _reader(msgspec.json.Decoder(Mark).decode)


def mark_text(mark: Mark) -> str:
    """A mark as it is kept beside the log. The scripts' MessagePack takes text, but no bytes."""
    return msgspec.json.encode(mark).decode()


def entries_after(seq: int, records: Sequence[StreamedCommit]) -> list[Entry]:
    """The entries in some records whose numbers are higher than `seq`."""
    entries = []
    for record in records:
        entries += [entry for entry in record.entries if entry.seq > seq]
    return entries
