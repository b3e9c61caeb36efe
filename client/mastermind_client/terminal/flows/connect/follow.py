"""Watching with no room named: staying with whichever room is being played."""

import asyncio
from functools import partial

from mastermind_client.network.address import Address
from mastermind_client.network.discovery import FoundRoom
from mastermind_client.network.session import RoomSession
from mastermind_client.saved.cards import SavedCards
from mastermind_client.terminal.flows.connect.find_room import Wish, find_room
from mastermind_client.terminal.flows.connect.join import Guest, join_room
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.errors import ConnectionFailed, Refusal

_SECONDS_BETWEEN_LOOKS = 3.0


async def follow_games(ui: Frontend, wanted: Address, guest: Guest, cards: SavedCards) -> None:
    wish = Wish(watching=True, trust=guest.trust, cards=cards)
    game_elsewhere = partial(_game_elsewhere, wanted, guest, wish)
    address: Address | None = await find_room(ui, wanted, wish)
    while address is not None:
        try:
            address = await join_room(ui, address, guest, cards, next_room=game_elsewhere)
        except Refusal as refusal:
            if refusal.code != "room_closed":
                raise
            others = await _watchable_rooms(wanted, guest, wish)
            if not others:
                raise
            address = max(others, key=lambda room: room.liveliness).address


async def _game_elsewhere(
    wanted: Address, guest: Guest, wish: Wish, session: RoomSession
) -> Address:
    """A room that is being played, once this one has been at rest for two looks in a row."""
    was_resting = False
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        is_resting = session.seat is None and _is_resting(session)
        if was_resting and is_resting:
            for room in await _watchable_rooms(wanted, guest, wish):
                if room.in_play and room.listing.room != session.table.room:
                    return room.address
        was_resting = is_resting


def _is_resting(session: RoomSession) -> bool:
    table = session.table
    everyone_away = len(session.presence.away) >= len(table.people)
    if everyone_away or not session.connected:
        return True
    return not (table.live or table.in_match)


async def _watchable_rooms(wanted: Address, guest: Guest, wish: Wish) -> list[FoundRoom]:
    try:
        found = await wish.search(wanted)
    except ConnectionFailed:
        return []
    return [room for room in found.rooms if guest.password or not room.listing.password]
