"""Finding a club, and what a card's holder is in it. Every way into a club passes through here."""

from contextlib import suppress

from mastermind_server.people.cards import Holder
from mastermind_server.people.clubs import stored
from mastermind_server.people.formats import UnreadableRecord
from mastermind_server.people.ids import tidy_id
from mastermind_server.people.keeper import Keeper
from mastermind_server.people.kept_value import value_of
from mastermind_server.storage.records import Records
from mastermind_shared.clubs.club import Club, clubs_called, not_a_member
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.text import quoted


async def as_its_member(keeper: Keeper | None, holder: Holder, now: float) -> Holder:
    """The holder of a card that a club gave out, as the person whom it stands for."""
    id = stored.note_id(holder.card_hash)
    record = None if keeper is None else (await keeper.records.read([id])).get(id)
    note = None if record is None else value_of(record, stored.CardNote)
    if keeper is None or note is None or (note.until is not None and note.until < now):
        raise Refusal(
            "bad_card",
            tr(
                "That card does not work any more. It was replaced, or only lent, or not used for "
                "a year. Use your newest card, or ask your club's leader."
            ),
        )
    keeper.see(id.person)
    return holder._replace(person=note.person, club=note.club, until=note.until)


async def read_club(records: Records, club: str) -> Club | None:
    id = stored.club_id(club)
    record = (await records.read([id])).get(id)
    return None if record is None else value_of(record, Club)


async def clubs_of(records: Records, holder: Holder) -> list[Club]:
    """Those that they lead, the newest first, or else the one whose member they are."""
    ids = [holder.club]
    if not holder.club:
        ids = [each.key for each in await records.headings(holder.person, stored.LEADS)]
    clubs = []
    for id in ids:
        with suppress(UnreadableRecord):  # Its own page tells what is wrong.
            club = await read_club(records, id)
            if club and club.has(holder.person):
                clubs.append(club)
    return clubs


async def find_club(records: Records, holder: Holder, typed: str) -> Club:
    """By its id, or by the name of one of the holder's own. They may not belong to it."""
    club = await read_club(records, tidy_id(typed))
    if club is not None:
        return club
    named = clubs_called(await clubs_of(records, holder), typed)
    if len(named) > 1:
        ids = ", ".join(club.id for club in named)
        raise Refusal(
            "unknown_club", tr("Several of your clubs have that name. Give an id: {ids}.", ids=ids)
        )
    if not named:
        raise unknown_club(typed)
    return named[0]


async def led_club(records: Records, holder: Holder, typed: str) -> Club:
    club = await find_club(records, holder, typed)
    require_leader(club, holder)
    return club


def require_leader(club: Club, holder: Holder) -> None:
    if club.as_member(holder.person):
        raise Refusal("not_leader", tr("Only a leader of the club can do that."))
    if not club.as_leader(holder.person):
        raise not_a_member()


def unknown_club(typed: str) -> Refusal:
    return Refusal(
        "unknown_club",
        tr("You have no club {club} here. It may have been deleted.", club=quoted(typed)),
    )
