"""Bringing a connection up to date from the store, without holding up anybody else."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mastermind_server.presence.connections import Connection, Connections
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.pace import give_way
from mastermind_server.storage.store import DamagedLog, Store
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.replies import ComeBack, Farewell

_ENTRIES_PER_READ = 200
_BYTES_PER_WRITE = 64 * 1024


async def send_log(
    store: Store,
    room: str,
    connection: Connection,
    connections: Connections,
    latest: Callable[[], int],
) -> None:
    """Send the log from where a connection is, up to entry `latest()`, as fast as it reads."""
    while connection.seq < latest() and connection in connections:
        after = connection.seq
        with _hanging_up_on_failure(connection):
            entries = await store.read(room, after, _ENTRIES_PER_READ)
            if connection not in connections:
                return
            if not entries or entries[-1].seq != after + len(entries):
                raise DamagedLog(f"Room {room} lacks an event after number {after}.")
        while connection.seq < entries[-1].seq:
            # A broadcast may have sent some of them meanwhile.
            _write_some(connection, entries[connection.seq - after :])
            if not await connection.peer.drain() or connection not in connections:
                return
        if len(entries) == _ENTRIES_PER_READ:
            await give_way(connection.peer.address)


def _write_some(connection: Connection, entries: list[Entry]) -> None:
    """Write a connection's next entry, and more of them while they are small."""
    messages = []
    size = 0
    for entry in entries:
        message = entry.seen_by(connection.seat)
        messages.append(message)
        size += len(message)
        if size >= _BYTES_PER_WRITE:
            break
    connection.seq += len(messages)
    connection.peer.write_all(messages)


@contextmanager
def _hanging_up_on_failure(connection: Connection) -> Iterator[None]:
    """Its client has been seated, and would otherwise wait for the events for ever."""
    try:
        yield
    except DamagedLog:
        why = "The server cannot read its record of this room's early play. Open a new room."
        connection.dismiss(Farewell.ROOM_CLOSED, why)
        raise
    except StorageError:
        connection.peer.close(ComeBack.TRY_AGAIN)
        raise
