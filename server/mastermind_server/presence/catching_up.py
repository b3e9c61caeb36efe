"""Bringing a viewer up to date from the store, without holding up anybody else."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Raw

from mastermind_server.presence.viewers import Viewer, Viewers
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.pace import give_way, paced
from mastermind_server.storage.snapshots import SHORT_LOG, starting_table
from mastermind_server.storage.store import DamagedLog, Store
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol import VIEW_FEATURE
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.commands import Join
from mastermind_shared.protocol.replies import ComeBack, Farewell, Snapshot
from mastermind_shared.room.snapshot import parts_of, snapshot_format
from mastermind_shared.room.table import Table

_ENTRIES_PER_READ = 200
_BYTES_PER_WRITE = 64 * 1024


def wants_snapshot(command: Join, table: Table) -> bool:
    """Whether a client asks for a snapshot that this release can write, and that is worth it."""
    if command.snapshot is None or command.after != 0 or VIEW_FEATURE in command.features:
        return False
    return table.seq > SHORT_LOG and command.snapshot == snapshot_format()


async def send_snapshot(store: Store, room: str, viewer: Viewer) -> None:
    """Start a viewer that has no events yet from a recent table, if there is one."""
    with _hanging_up_on_failure(viewer):
        table = await starting_table(store, room, viewer.seat)
    if table.seq == 0:
        return
    parts_left = len(table.played) + 1
    async for part in paced(parts_of(table), viewer.peer.address):
        parts_left -= 1
        viewer.peer.write_all([encode(Snapshot(Raw(part), last=parts_left == 0))])
        if not await viewer.peer.drain():
            return
    viewer.seq = table.seq


async def send_log(
    store: Store, room: str, viewer: Viewer, viewers: Viewers, latest: Callable[[], int]
) -> None:
    """Send the log from where the viewer is up to entry `latest()`, as fast as the viewer reads."""
    while viewer.seq < latest() and viewer in viewers:
        after = viewer.seq
        with _hanging_up_on_failure(viewer):
            entries = await store.read(room, after, _ENTRIES_PER_READ)
            if viewer not in viewers:
                return
            if not entries or entries[-1].seq != after + len(entries):
                raise DamagedLog(f"Room {room} lacks an event after number {after}.")
        while viewer.seq < entries[-1].seq:
            # A broadcast may have sent some of them meanwhile.
            _write_some(viewer, entries[viewer.seq - after :])
            if not await viewer.peer.drain() or viewer not in viewers:
                return
        if len(entries) == _ENTRIES_PER_READ:
            await give_way(viewer.peer.address)


def _write_some(viewer: Viewer, entries: list[Entry]) -> None:
    """Write the first of the entries that come next for a viewer, and more while they are small."""
    messages = []
    size = 0
    for entry in entries:
        message = entry.seen_by(viewer.seat)
        messages.append(message)
        size += len(message)
        if size >= _BYTES_PER_WRITE:
            break
    viewer.seq += len(messages)
    viewer.peer.write_all(messages)


@contextmanager
def _hanging_up_on_failure(viewer: Viewer) -> Iterator[None]:
    """Its client has been seated, and would otherwise wait for the events for ever."""
    try:
        yield
    except DamagedLog:
        why = "The server cannot read its record of this room's early play. Open a new room."
        viewer.dismiss(Farewell.ROOM_CLOSED, why)
        raise
    except StorageError:
        viewer.peer.close(ComeBack.TRY_AGAIN)
        raise
