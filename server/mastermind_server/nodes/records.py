"""What nodes store in the engine and tell each other. docs/developing/nodes.md describes the keys.

Nodes of two releases run side by side during an upgrade. So a field is only ever added, at the end
and with a default, and any other change raises `FORMAT`.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec import Struct

from mastermind_server.presence.connections import Attendee
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.store import DamagedLog
from mastermind_shared.protocol.fields import PersonId, Seat

FORMAT = 2
"""Nodes of format 1 would miss the people in the logs, and prune rooms that are unsettled."""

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
    """What connections are told, if it closes the room."""


class Spectator(NamedTuple):
    """An `Attendee` with no seat, as a crowd stores one."""

    seat: None
    name: str
    address: str
    unused: Sequence[str] = ()
    person: PersonId | None = None

    @classmethod
    def of(cls, attendee: Attendee) -> "Spectator":
        return cls(None, attendee.name, attendee.address, person=attendee.person)

    def attendee(self) -> Attendee:
        return Attendee(None, self.name, self.address, self.person)


class Crowd(Struct, frozen=True, array_like=True, tag=1):
    """A room's spectators on one node."""

    room: str
    node: int
    spectators: Sequence[Spectator] = ()


NodeMessage: TypeAlias = StreamedCommit | Crowd

pack = msgspec.msgpack.Encoder().encode

_records = msgspec.msgpack.Decoder(StreamedCommit)
_crowds = msgspec.msgpack.Decoder(Crowd)
_news = msgspec.msgpack.Decoder(list[NodeMessage])
_marks = msgspec.json.Decoder(Mark)


def mark_text(mark: Mark) -> str:
    """A mark as it is kept beside the log. The scripts' MessagePack takes text, but no bytes."""
    return msgspec.json.encode(mark).decode()


def read_mark(data: bytes) -> Mark:
    return _read(_marks, data)


def read_record(data: bytes) -> StreamedCommit:
    return _read(_records, data)


def read_crowd(data: bytes) -> Crowd:
    return _read(_crowds, data)


def read_news(data: bytes) -> list[NodeMessage]:
    return _read(_news, data)


def entries_after(seq: int, records: Sequence[StreamedCommit]) -> list[Entry]:
    """The entries in some records whose numbers are higher than `seq`."""
    entries = []
    for record in records:
        entries += [entry for entry in record.entries if entry.seq > seq]
    return entries


def _read(
    decoder: "msgspec.msgpack.Decoder[_Decoded] | msgspec.json.Decoder[_Decoded]", data: bytes
) -> _Decoded:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedLog("A commit is damaged, or from a newer release.") from error
