"""Watching with no room named: staying with whichever room is being played."""

import asyncio
from contextlib import suppress

from mastermind_client.flows.connect.find_room import find_room
from mastermind_client.flows.connect.join import Guest, visit
from mastermind_client.flows.waiting import first
from mastermind_client.frontend import Frontend
from mastermind_client.network.address import Address
from mastermind_client.network.discovery import FoundRoom, search_rooms
from mastermind_client.scenes import RoomScene
from mastermind_shared.errors import ConnectionFailed, Refusal

_LOOK_EVERY = 3.0


async def follow(ui: Frontend, wanted: Address, guest: Guest) -> None:
    address: Address | None = await find_room(ui, wanted, guest.trust, watching=True)
    while address:
        try:
            address = await first(visit(ui, address, guest), _game_elsewhere(ui, wanted, guest))
        except Refusal as refusal:
            others = await _rooms(wanted, guest) if refusal.code == "room_closed" else []
            if not others:
                raise
            address = max(others, key=lambda room: room.liveliness).address


async def _game_elsewhere(ui: Frontend, wanted: Address, guest: Guest) -> Address | None:
    """A room that is being played, once the one on show has been at rest for a while."""
    resting = False
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        scene, rested = ui.scene, resting
        if not isinstance(scene, RoomScene) or scene.seat is not None:
            continue
        deserted = len(scene.presence.away) >= len(scene.table.people)
        resting = deserted or not (scene.connected and (scene.table.live or scene.table.in_match))
        for room in await _rooms(wanted, guest) if resting and rested else ():
            if room.in_play and room.listing.room != scene.table.room:
                return room.address


async def _rooms(wanted: Address, guest: Guest) -> list[FoundRoom]:
    with suppress(ConnectionFailed):
        rooms = (await search_rooms(wanted, guest.trust)).rooms
        return [room for room in rooms if guest.password or not room.listing.password]
    return []
