"""Bringing a connection up to date from the store, without holding up anybody else."""

from collections.abc import Callable

from mastermind_server.presence.connections import Connection, Connections
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.pace import give_way
from mastermind_server.storage.store import DamagedLog, Store
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.language import Phrase, tr
from mastermind_shared.protocol.commands import Join
from mastermind_shared.protocol.replies import ComeBack, Farewell
from mastermind_shared.room.table import Table

_ENTRIES_PER_READ = 200
_BYTES_PER_WRITE = 64 * 1024


async def require_position(command: Join, table: Table, store: Store) -> None:
    """Refuse a `join` that does not start from nothing, or from an event of this log.

    A log that has lost its tail uses those numbers again, and the server cannot tell that it has.
    So a client shows which event it has by that event's time.
    """
    after = command.after
    if after == 0:
        return
    if not 0 < after <= table.seq:
        raise Refusal("bad_after", tr("This room's events run from 1 to {seq}.", seq=table.seq))
    if after == table.seq:
        times = [table.at]
    else:
        times = [entry.event().at for entry in await store.read(table.room, after - 1, limit=1)]
    if command.after_at not in times:
        raise Refusal(
            "bad_after",
            tr(
                '"after_at" is not the time of this room\'s event {after}. Join again from '
                "event 0.",
                after=after,
            ),
        )


async def send_log(
    store: Store,
    room: str,
    connection: Connection,
    connections: Connections,
    latest: Callable[[], int],
) -> None:
    """Send the log from where a connection is, up to entry `latest()`, as fast as it reads.

    A failure hangs up, since the client has been seated and would wait for the events for ever.
    """
    while connection.seq < latest() and connection in connections:
        after = connection.seq
        try:
            entries = await store.read(room, after, _ENTRIES_PER_READ)
            if connection not in connections:
                return
            if not entries or entries[-1].seq != after + len(entries):
                raise DamagedLog(f"Room {room} lacks an event after number {after}.")
        except DamagedLog:
            why = Phrase(
                "The server cannot read its record of this room's early play. Open a new room."
            )
            connection.dismiss(Farewell.ROOM_CLOSED, why)
            raise
        except StorageError:
            connection.peer.close(ComeBack.TRY_AGAIN)
            raise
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
