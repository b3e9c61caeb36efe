"""Choosing a room: from a server's list, from the LAN's, or by typing an address."""

import asyncio
from collections.abc import Set
from pathlib import Path

from mastermind_client.flows.questions import ask_text, choose, confirm
from mastermind_client.flows.waiting import first
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.network.address import Address
from mastermind_client.network.discovery import FoundRoom, SearchResult, search_rooms
from mastermind_client.reports.room_list import describe_room, nothing_found
from mastermind_client.scenes import Choice, MenuScene, Prompt
from mastermind_shared.errors import InvalidInput, Refusal

_AGAIN, _TYPE = Choice("Search again"), Choice("Type an address")


async def find_room(
    ui: Frontend,
    wanted: Address,
    trust: Path | None,
    watching: bool,
    seated_in: Set[str] = frozenset(),
) -> Address:
    """Where to go. An address with no room means that the player wants to open one there.

    `seated_in` names the rooms where a saved seat waits, which come before any other.
    """
    while not (wanted.host and wanted.room):
        status = f"Connecting to {wanted.server}..." if wanted.host else "Looking for rooms..."
        ui.show(MenuScene(""), Prompt(status=status, enter=""))
        found = await search_rooms(wanted, trust)
        if obvious := _obvious(found.rooms, watching, seated_in):
            wanted = obvious.address
        elif found.rooms and watching and ui.scripted:
            wanted = max(found.rooms, key=lambda room: room.liveliness).address
        elif found.rooms and watching and not any(room.in_play for room in found.rooms):
            wanted = await first(_pick(ui, wanted, found), _first_to_start(wanted, trust))
        elif found.rooms:
            wanted = await _pick(ui, wanted, found)
        elif wanted.host and watching:
            await _wait_for_a_room(ui, wanted, trust)
        elif found.servers and not (wanted.room or watching):
            server = found.servers[0]
            if await confirm(ui, "No rooms", f"There is no room on {server} yet.", "Open one?"):
                return server
            raise Quit
        else:
            wanted = await _ask_for_address(ui, wanted, nothing_found(wanted, found))
    return wanted


def _obvious(rooms: list[FoundRoom], watching: bool, seated_in: Set[str]) -> FoundRoom | None:
    for shortlist in (
        [room for room in rooms if room.listing.room in seated_in],
        [room for room in rooms if room.in_play and watching],
        [room for room in rooms if room.listing.players and (room.listing.open or watching)],
        rooms,
    ):
        if len(shortlist) == 1:
            return shortlist[0]
    return None


async def _wait_for_a_room(ui: Frontend, server: Address, trust: Path | None) -> None:
    if ui.scripted:
        raise Refusal("unknown_room", f"There is no room on {server} yet. Try again later.")
    ui.show(MenuScene(""), Prompt(status=f"Waiting for a room to open on {server}.", enter=""))
    while not (await search_rooms(server, trust)).rooms:
        await asyncio.sleep(1)


async def _first_to_start(wanted: Address, trust: Path | None) -> Address:
    while True:
        await asyncio.sleep(2)
        for room in (await search_rooms(wanted, trust)).rooms:
            if room.in_play and not room.listing.password:
                return room.address


async def _pick(ui: Frontend, wanted: Address, found: SearchResult) -> Address:
    choices = [Choice(room.listing.room, describe_room(room.listing)) for room in found.rooms]
    choices += [_AGAIN, _TYPE]
    title = f"Rooms on {wanted}" if wanted.host else "Rooms on this network"
    chosen = await choose(ui, MenuScene(title, choices))
    if chosen is None:
        raise Quit
    if choices[chosen] is _TYPE:
        return await _ask_for_address(ui, wanted, [])
    return wanted if choices[chosen] is _AGAIN else found.rooms[chosen].address


async def _ask_for_address(ui: Frontend, wanted: Address, reasons: list[str]) -> Address:
    advice = "Type the address that the host's screen shows, or just Enter to search again."
    scene = MenuScene("Which host?", text=[*reasons, advice])
    while (text := await ask_text(ui, scene, "Address:")) is not None:
        try:
            typed = Address.parse(text) if text.strip() else wanted
        except InvalidInput as error:
            ui.warn(error, keep=text)
        else:
            return typed._replace(room=typed.room or wanted.room)
    raise Quit
