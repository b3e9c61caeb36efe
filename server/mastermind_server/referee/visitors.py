"""The people whom a room has met: in a seat, in the chat, or by the owner's naming them."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from mastermind_server.storage.entries import Seal
from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import PersonId, Seat, Who
from mastermind_shared.room.fold.lookups import without
from mastermind_shared.room.table import CREATOR, Table
from mastermind_shared.shown_names import WATCHING

_MOST_KEPT = 1_000
"""More than a room's seats, mutes and bans together. Beyond it, the earliest are forgotten."""


class Visitor(Struct, frozen=True):
    """One person, under whichever names and in whichever seats."""

    who: Who
    name: str
    """Their own latest name, even if a ban has taken it off the table."""
    person: PersonId | None = None
    """None for someone who was here before there were cards."""
    address: str | None = None
    seats: tuple[Seat, ...] = ()
    is_named_by_owner: bool = False


Visitors: TypeAlias = Mapping[Who, Visitor]
"""In the order in which they were last heard of."""


def visitors_after(
    visitors: Visitors, event: events.Event, seal: Seal | None, table: Table
) -> Visitors:
    """The visitors after one more entry, which has led to this table."""
    match event:
        case events.PlayerJoined(computer=None) | events.CardAttached():
            player = table.players[event.seat]
            visitor = _met(visitors, player.who, player.name, seal)
            visitor = _with_seats(visitor, (player.seat,))
        case events.SeatHanded():
            newcomer = visitors[table.players[event.former].who]
            player = table.players[event.seat]
            visitor = _with_seats(_met(visitors, player.who, player.name, seal), newcomer.seats)
            visitors = without(visitors, newcomer.who)
        case events.ChatSaid(seat=None, who=int(who), name=str(name)):
            visitor = _met(visitors, who, name.removesuffix(WATCHING), seal)
        case events.Muted(who=int(who)) | events.Banned(who=int(who)):
            visitor = _met(visitors, who, event.name, seal)
        case events.Renamed():
            visitor = _met(visitors, event.who, event.name, seal)
            if event.by_owner:
                visitor = replace(visitor, is_named_by_owner=True)
        case _:
            return visitors
    return _within_limit({**without(visitors, visitor.who), visitor.who: visitor}, table)


def _met(visitors: Visitors, who: Who, name: str, seal: Seal | None) -> Visitor:
    visitor = replace(visitors[who], name=name) if who in visitors else Visitor(who, name)
    if seal is not None and seal.person is not None:
        visitor = replace(visitor, person=seal.person)
    if seal is not None and seal.address is not None:
        visitor = replace(visitor, address=seal.address)
    return visitor


def _with_seats(visitor: Visitor, seats: tuple[Seat, ...]) -> Visitor:
    return replace(visitor, seats=tuple(sorted({*visitor.seats, *seats})))


def _within_limit(visitors: Visitors, table: Table) -> Visitors:
    if len(visitors) <= _MOST_KEPT:
        return visitors
    players = [*table.players.values(), *table.departed.values(), *table.leavers]
    needed = {player.who for player in players}
    needed |= {each.who for each in (*table.muted, *table.banned) if each.who is not None}
    for who, visitor in visitors.items():
        if who not in needed and CREATOR not in visitor.seats:
            return without(visitors, who)
    return visitors
