"""Whether a client that says "I have the events up to N" has this log's, and not a lost one's.

A server cannot tell whether the log that it loaded has lost its tail. If it has, the numbers are
used again, and a client may hold other events under them. So a client proves its position with the
time of its last event.
"""

from mastermind_server.storage.store import Store
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.commands import Join
from mastermind_shared.room.table import Table


async def require_position(command: Join, table: Table, store: Store) -> None:
    """Refuse a `join` that does not start from nothing, or from an event of this log."""
    after = command.after
    if after == 0:
        return
    if not 0 < after <= table.seq:
        raise Refusal("bad_after", f"This room's events run from 1 to {table.seq}.")
    if after == table.seq:
        times = [table.at]
    else:
        times = [entry.event().at for entry in await store.read(table.room, after - 1, limit=1)]
    if command.after_at not in times:
        raise Refusal(
            "bad_after",
            f'"after_at" is not the time of this room\'s event {after}. Join again from event 0.',
        )
