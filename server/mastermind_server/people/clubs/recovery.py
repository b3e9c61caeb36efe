"""What the operator can do in the people's file, whether or not a server is using it."""

import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from mastermind_server.people.cards import Cards
from mastermind_server.people.clubs import stored
from mastermind_server.people.formats import UnreadableRecord
from mastermind_server.people.ids import tidy_id
from mastermind_server.people.kept_value import value_of
from mastermind_server.storage.records import KeptRecord, Outdated
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.clubs.club import Club, ClubMember, clubs_called
from mastermind_shared.errors import InvalidInput, StorageError
from mastermind_shared.language import tr
from mastermind_shared.room.names import likeness
from mastermind_shared.text import quoted


class NewLeaderCard(NamedTuple):
    card: str
    leader: str
    clubs: list[str]
    """The names of all that they lead."""


async def clubs_in(path: Path) -> list[Club]:
    if not path.exists():
        return []
    with closing(SqliteRecords(path)) as records:
        return [club for club, _ in await _clubs(records)]


async def new_leader_card(path: Path, club: str, leader: str | None) -> NewLeaderCard:
    """The new card leads all that the old one did, and the old one nothing."""
    old = _leader_named(_club_named(await clubs_in(path), club), leader)
    with closing(SqliteRecords(path)) as records:
        holder = Cards(records.card_key).new()
        names, changes = [], []
        for each, record in await _clubs(records):
            if place := each.as_leader(old.person):
                changed = each.with_changed(
                    replace(place, person=holder.person)
                ).without_void_invitations()
                pointer = KeptRecord(
                    stored.pointer_id(holder.person, each.id), time.time(), b"", b""
                )
                changes += [replace(record, body=msgspec.json.encode(changed)), pointer]
                names.append(each.name)
        try:
            await records.write(changes)
        except Outdated:
            raise StorageError(tr("The club was changed at the same moment. Try again.")) from None
    return NewLeaderCard(holder.card, old.label, names)


async def _clubs(records: SqliteRecords) -> list[tuple[Club, KeptRecord]]:
    """By name. A damaged one hides no other."""
    found = []
    for record in (await records.read(await records.ids_of_kind(stored.CLUB))).values():
        with suppress(UnreadableRecord):
            found.append((value_of(record, Club), record))
    return sorted(found, key=lambda each: likeness(each[0].name))


def _club_named(clubs: list[Club], typed: str) -> Club:
    found = [each for each in clubs if each.id == tidy_id(typed)]
    found = found or clubs_called(clubs, typed)
    if not found:
        raise InvalidInput(
            tr('There is no club {name} here. "mastermind club" lists them.', name=quoted(typed))
        )
    if len(found) > 1:
        ids = ", ".join(each.id for each in found)
        raise InvalidInput(
            tr("Several clubs are called {name}. Give an id: {ids}.", name=quoted(typed), ids=ids)
        )
    return found[0]


def _leader_named(club: Club, typed: str | None) -> ClubMember:
    leaders = club.leaders
    found = [each for each in leaders if typed is None or likeness(each.label) == likeness(typed)]
    if len(found) != 1:
        names = ", ".join(f'"{each.label}"' for each in leaders)
        raise InvalidInput(
            tr("Name one of this club's leaders with --leader: {names}.", names=names)
        )
    return found[0]
