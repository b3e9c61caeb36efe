"""The fold: `apply` turns a room's events, one at a time, into its table.

It is the one state machine, run by the server and by every client.

Invariants:
- It is pure. It reads no clock and draws no random number.
- Events arrive in order with no gaps; one that does not fit the table is a `ProtocolError`.
- It decides nothing that a viewer could not: a table holds only what its events showed.
- The reveal fills in hidden pegs but never rewrites a clue, so `audit` checks what was seen.
"""

from typing import cast, get_args

from msgspec.structs import replace

from mastermind_shared.errors import InvalidRules, ProtocolError
from mastermind_shared.protocol import events
from mastermind_shared.room.fold import matches, moves, running, seats
from mastermind_shared.room.fold.lookups import live_round
from mastermind_shared.room.table import News, Table

NEWS_KEPT = 20

_ANNOUNCED = frozenset(get_args(events.AnnouncedEvent))
_TABLE_CHANGES = seats.CHANGES | matches.CHANGES | running.CHANGES


def apply(table: Table, event: events.Event) -> Table:
    """The table after one more event."""
    if event.seq != table.seq + 1:
        raise ProtocolError(f"The server sent event {event.seq} after event {table.seq}.")
    if type(event) in _ANNOUNCED:
        news = (*table.news, News(cast(events.AnnouncedEvent, event), table.rules, table.settings))
        table = replace(table, news=news[-NEWS_KEPT:])
    try:
        if type(event) in moves.CHANGES:
            round = moves.CHANGES[type(event)](live_round(table), event)
            return replace(table, round=round, seq=event.seq, at=event.at)
        if type(event) in _TABLE_CHANGES:
            table = _TABLE_CHANGES[type(event)](table, event)
    except (LookupError, InvalidRules) as error:
        raise ProtocolError(f"The server's event {event.seq} does not fit the room.") from error
    # An event of an unknown type has a number but no time.
    at = event.at if event.at else table.at
    return replace(table, seq=event.seq, at=at)
