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
    """For each match, oldest first, the table as it was when the match's latest round ended.

    `start` is the table before the first event. Matches that had left it by then are not listed.
    """
    matches = [start] if start.played else []
    table = start
    for event in events:
        table = apply(table, event)
        if isinstance(event, RoundEnded):
            add_round(matches, table)
    return matches


def add_round(matches: list[Table], table: Table) -> None:
    """Bring a list from `matches_in` up to date, given the table in which a round just ended."""
    if len(table.played) == 1:
        matches.append(table)
        return
    # In a long run of single rounds, the table has dropped the oldest.
    rounds = (*matches[-1].played, table.played[-1])
    matches[-1] = replace(table, played=rounds)
