"""Every match that a room has played, from its log. A table holds only the latest one.

Rounds that are played singly, one after another, count as one match, as they do in the standings.
"""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from mastermind_shared.protocol.events import Banned, Event, Renamed, RoundEnded
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.fold import apply
from mastermind_shared.room.fold.naming import renamed
from mastermind_shared.room.names import distinct_name
from mastermind_shared.room.table import Table


def matches_in(events: Iterable[Event]) -> list[Table]:
    """For each match, oldest first, the table as it was when its results last changed."""
    matches: list[Table] = []
    table = Table()
    for event in events:
        table = apply(table, event)
        follow(matches, table, event)
    return matches


def follow(matches: list[Table], table: Table, event: Event) -> list[int]:
    """Bring a list from `matches_in` up to date, given an event and the table after it.

    Returns the index of each match whose results that changed. A new name may change several.
    """
    if isinstance(event, Renamed):
        return _rename_in_all(matches, event, event.name)
    if isinstance(event, Banned):
        return _rename_in_all(matches, event, event.label)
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


def _rename_in_all(matches: list[Table], event: Renamed | Banned, name: str) -> list[int]:
    changed = []
    for index, match in enumerate(matches):
        if any(match.has_part(seat) or seat in match.former_names for seat in event.seats):
            matches[index] = replace(_renamed(match, event.seats, name), results_seq=event.seq)
            changed.append(index)
    return changed


def _renamed(match: Table, seats: Collection[Seat], name: str) -> Table:
    """Results go by name. So a person's seats must keep one name, and nobody else may have it."""
    names = {seat: match.name(seat) for seat in (*match.players, *match.former_names)}
    old_names = {names[seat] for seat in seats if seat in names}
    theirs = {seat for seat, each in names.items() if each in old_names}
    others = [each for seat, each in names.items() if seat not in theirs and match.has_part(seat)]
    return renamed(match, theirs, distinct_name(name, others))
