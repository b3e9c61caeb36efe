"""From a room at work to its summary."""

from msgspec.structs import replace

from mastermind_server.referee.draft import Draft
from mastermind_server.rooms import changes
from mastermind_server.rooms.room import Room
from mastermind_server.storage.store import RoomSummary
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.protocol.replies import RoomListing
from mastermind_shared.room.duel import role_on_arrival
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.room.table import Table
from mastermind_shared.settings import guess_variants


def summary_of(room: Room, *, creator: str | None, opened_at: float) -> RoomSummary:
    table = room.table
    situation = room.situation()
    last_seen = situation.now if room.attendance.player_count > 0 else room.attendance.last_seen
    expiry = changes.expiry(Draft(room.state, situation), room.attendance)
    has_people = bool(room.state.vault.token_hashes)
    return RoomSummary(
        seq=table.seq,
        listing=_listing(room),
        listed=has_people and not table.settings.unlisted and room.state.vault.club is None,
        creator=creator,
        opened_at=opened_at,
        played=table.round is not None,
        last_seen=last_seen,
        life=round(expiry - last_seen),
        club=room.state.vault.club,
    )


def is_news(summary: RoomSummary, known: RoomSummary) -> bool:
    """Whether it says more than that the same people have played on."""
    if summary.listing.players > 0:
        known = replace(known, last_seen=summary.last_seen)
    return summary != replace(known, seq=summary.seq)


def _listing(room: Room) -> RoomListing:
    """Anyone may ask for it, so that of a club's room names nobody."""
    table, members_only = room.table, room.state.vault.club is not None
    return RoomListing(
        room.code,
        owner="" if members_only else _owner_name(table),
        rules=RuleSheet.of(table.rules),
        players=room.attendance.player_count,
        spectators=room.attendance.spectator_count,
        playing=table.live is not None,
        open=_has_free_seat(table),
        password=room.state.vault.password_hash is not None,
        needs=_needs(table),
        members_only=members_only,
    )


def _has_free_seat(table: Table) -> bool:
    """A full duel would let a newcomer in, but only to watch."""
    if role_on_arrival(table, None, "breaker") == "spectator":
        return False
    return refusal_for(Asker(table, seat=None), Permission.TAKE_SEAT) is None


def _owner_name(table: Table) -> str:
    """A led room is still its leader's after they have left."""
    if table.led and table.head in table.departed:
        return table.departed[table.head].name
    return table.name(table.owner)


def _needs(table: Table) -> tuple[str, ...]:
    game = table.game
    has = {
        "symbols": game.rules.has_own_symbols,
        "places": game.rules.clues == "places",
        **guess_variants(game),
    }
    return tuple(name for name in has if has[name])
