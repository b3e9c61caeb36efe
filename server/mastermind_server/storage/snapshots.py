"""Snapshots in the store, and the one from which a viewer may start.

A snapshot is only a cache. One that is damaged, from another release or ahead of its log counts as
none, and the log is read in its place.
"""

import asyncio
import inspect
import logging
import zlib
from collections.abc import AsyncIterator
from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeVar
from weakref import WeakValueDictionary

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from mastermind_server.storage.entries import Entry
from mastermind_server.storage.pace import give_way, paced
from mastermind_server.storage.store import DamagedLog, Store
from mastermind_shared.errors import ProtocolError, StorageError
from mastermind_shared.protocol.codec import decode_from_server
from mastermind_shared.protocol.events import Banned, ChatSaid, Event, Renamed, RoundStarted
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.fold import apply
from mastermind_shared.room.fold.running import CHAT_KEPT
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table

logger = logging.getLogger(__name__)

SHORT_LOG = 200
"""So many entries are quicker to fold than to save a snapshot of."""
_ENTRIES_PER_SLICE = 50
_ASIDES_KEPT = 10 * CHAT_KEPT
"""More than a chat holds, since a seat may not have seen the latest ones."""
_MOST_ROWS = 200_000
"""A table with more has no snapshot."""
_PUBLIC = "public"

_encode = msgspec.json.Encoder(enc_hook=dict).encode
"""The hook is for read-only mappings."""
_building: WeakValueDictionary[tuple[Store, str], asyncio.Lock] = WeakValueDictionary()


class _HasTable(Protocol):
    @property
    def table(self) -> Table: ...


_Content = TypeVar("_Content", bound=_HasTable)


class _PublicSnapshot(Struct, frozen=True):
    """A room between two rounds, when all is revealed but the chat's asides and who is who.

    Without it the server would fold the whole log for each browser. The snapshot of a room's state
    will not do, since it holds every secret.
    """

    table: Table = Table()
    """Folded from the entries' public forms alone."""
    asides: tuple[Entry, ...] = ()
    starts: tuple[Entry, ...] = ()
    """Those of the latest rounds. The owner's form says who sat in each seat."""


async def starting_table(store: Store, room: str, seat: Seat | None) -> Table:
    """What a seat, or a spectator, knew at a recent point. For a short log, that is its start."""
    async with _building.setdefault((store, room), asyncio.Lock()):  # A crowd folds only once.
        saved = await load_snapshot(store, room, _PUBLIC, _PublicSnapshot)
        snapshot = _PublicSnapshot() if saved is None else saved
        if await is_long(store, room, after=snapshot.table.seq):
            newer = await _brought_forward(snapshot, store, room)
            if newer is not snapshot:
                await save_snapshot(store, room, _PUBLIC, newer)
            snapshot = newer

    chat = list(snapshot.table.chat)
    for entry in snapshot.asides:
        line = decode_from_server(entry.seen_by(seat))
        if isinstance(line, ChatSaid) and line.text:
            chat.append(line)
    chat.sort(key=lambda line: line.seq)
    table = replace(snapshot.table, chat=tuple(chat[-CHAT_KEPT:]))
    return _with_people(table, [entry for entry in snapshot.starts if seat in entry.audience.seats])


def _with_people(table: Table, starts: list[Entry]) -> Table:
    people = {}
    for entry in starts:
        started = entry.event()
        if isinstance(started, RoundStarted) and started.people:
            people[started.round] = started.people

    def named(round: Round) -> Round:
        return replace(round, people=people[round.number]) if round.number in people else round

    return replace(
        table,
        round=table.round and named(table.round),
        played=tuple(named(round) for round in table.played),
        last_ended=table.last_ended and named(table.last_ended),
    )


async def is_long(store: Store, room: str, after: int = 0) -> bool:
    """Whether a log has more than `SHORT_LOG` entries after this one."""
    return bool(await store.read(room, after + SHORT_LOG, limit=1))


async def slices_of_log(store: Store, room: str, after: int) -> AsyncIterator[list[Entry]]:
    """The rest of a log, in slices that can be folded without holding up other rooms."""
    while True:
        entries = await store.read(room, after, _ENTRIES_PER_SLICE)
        yield entries
        if len(entries) < _ENTRIES_PER_SLICE:
            return
        after = entries[-1].seq
        await give_way()


async def save_snapshot(store: Store, room: str, kind: str, content: Any) -> None:
    """Save a struct that has a `table`. A failure costs only time, so it is merely logged.

    It is lines under zlib, which adds a checksum: the format, the struct without its table's
    finished rounds, and each of those. So no line takes long.
    """
    table = content.table
    if not _fits(table):
        return
    compressor = zlib.compressobj(level=1)
    pieces = [compressor.compress(_format(content.__class__))]
    parts = [replace(content, table=replace(table, played=())), *table.played]
    async for line in paced(map(_encode, parts)):
        pieces.append(compressor.compress(b"\n" + line))
    pieces.append(compressor.flush())
    try:
        await store.save_snapshot(room, kind, b"".join(pieces))
    except StorageError as error:
        logger.warning("%s", error)


async def load_snapshot(
    store: Store, room: str, kind: str, content_type: type[_Content]
) -> _Content | None:
    """What `save_snapshot` saved, unless it cannot be trusted."""
    saved = await store.snapshot(room, kind)
    if saved is None:
        return None
    try:
        lines = (await asyncio.to_thread(zlib.decompress, saved)).split(b"\n")
        saved_format, rest, *rounds = lines
        if saved_format != _format(content_type):
            return None
        content: Any = msgspec.json.decode(rest, type=content_type)
        played = [msgspec.json.decode(line, type=Round) async for line in paced(rounds)]
        table = replace(content.table, played=tuple(played))
        # A log that lost its tail uses the same numbers again, but not at the same times.
        times = [entry.event().at for entry in await store.read(room, table.seq - 1, limit=1)]
    except (zlib.error, ValueError, ProtocolError):
        logger.warning("Room %s has a damaged snapshot, so its log is read instead.", room)
        return None
    if table.room != room or times != [table.at]:
        return None
    whole: _Content = replace(content, table=table)
    return whole


def _fits(table: Table) -> bool:
    boards = [board for round in table.played for board in round.boards]
    return sum(len(board.rows) for board in boards) <= _MOST_ROWS


@cache
def _format(content_type: type) -> bytes:
    """It changes with any field at any depth, and with the code that folds a struct or a table."""
    import msgspec.inspect

    checksum = zlib.crc32(repr(msgspec.inspect.type_info(content_type)).encode())
    for kind in (Table, content_type):
        for source in sorted(Path(inspect.getfile(kind)).parent.rglob("*.py")):
            checksum = zlib.crc32(source.read_text(encoding="utf-8").encode(), checksum)
    return f"{checksum:08x}".encode()


async def _brought_forward(snapshot: _PublicSnapshot, store: Store, room: str) -> _PublicSnapshot:
    """The snapshot at the log's last point between rounds."""
    table, asides, starts = snapshot.table, snapshot.asides, snapshot.starts
    fits = True
    async for entries in slices_of_log(store, room, after=table.seq):
        for entry in entries:
            before = table
            table, event = _after_public_form(table, entry)
            if isinstance(event, ChatSaid) and entry.private is not None:
                aside = replace(entry, seal=None)
                asides = (*asides, aside)[-_ASIDES_KEPT:]
            elif isinstance(event, Banned | Renamed):  # They could bring an old name back.
                asides = ()
            elif isinstance(event, RoundStarted):
                starts = (*starts, entry)[-len(table.played) - 1 :]
            if table.played is not before.played:
                fits = _fits(table)
            if table.live is None and fits:
                snapshot = _PublicSnapshot(table, asides, starts)
    return snapshot


def _after_public_form(table: Table, entry: Entry) -> tuple[Table, Event]:
    try:
        event = decode_from_server(entry.public)
        if not isinstance(event, Event):
            raise ProtocolError("It is not an event.")
        return apply(table, event), event
    except ProtocolError as error:
        raise DamagedLog(f"Event {table.seq + 1} is damaged.") from error
