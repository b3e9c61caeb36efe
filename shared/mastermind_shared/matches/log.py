"""Every match that a room has played, from its log. A table holds only the latest one.

Rounds that are played singly, one after another, count as one match, as they do in the standings.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from mastermind_shared.protocol.events import Event, RoundEnded
from mastermind_shared.room.fold import apply
from mastermind_shared.room.table import Table

_EMPTY_ROOM = Table()


def matches_in(events: Iterable[Event], start: Table = _EMPTY_ROOM) -> list[Table]:
    """For each match, oldest first, the table as it was when its results last changed.

    `start` is the table before the first event. Matches that had left it by then are not listed.
    """
    matches = [start] if start.played else []
    table = start
    for event in events:
        table = apply(table, event)
        follow(matches, table, event)
    return matches


def follow(matches: list[Table], table: Table, event: Event) -> list[int]:
    """Bring a list from `matches_in` up to date, given an event and the table after it.

    Returns the index of each match whose results that changed.
    """
    if isinstance(event, RoundEnded):
        if len(table.played) == 1:
            matches.append(table)
            return [len(matches) - 1]
        # In a long run of single rounds, the table has dropped the oldest.
        rounds = (*matches[-1].played, table.played[-1])
    elif table.played and table.results_seq == event.seq:
        rounds = matches[-1].played
    else:
        return []
    matches[-1] = replace(table, played=rounds)
    return [len(matches) - 1]
