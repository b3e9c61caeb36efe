"""Choosing a room: from a server's list, from the LAN's, or by typing an address."""

import asyncio
from collections.abc import Set
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_client.network.address import Address
from mastermind_client.network.discovery import FoundRoom, SearchResult, search_rooms
from mastermind_client.network.wallet import Wallet
from mastermind_client.reports.room_list import describe_room, nothing_found
from mastermind_client.terminal.flows.first import first_of
from mastermind_client.terminal.flows.questions import ask_text, choose, confirm
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import Answer
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_client.terminal.ui.prompts import Prompt, waiting
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.errors import InvalidInput, Refusal
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.wording import listed

_SEARCH_AGAIN = Phrase("Search again")
_TYPE_ADDRESS = Phrase("Type an address")
_SECONDS_BETWEEN_SEARCHES = 1.5


class Wish(NamedTuple):
    """What kind of room is being looked for."""

    watching: bool
    trust: Path | None
    cards: Wallet
    seated_in: Set[str] = frozenset()
    """The codes of rooms where a saved seat waits. Such a room comes before any other."""

    async def search(self, wanted: Address) -> SearchResult:
        if self.cards.named is None:
            return await search_rooms(wanted, self.trust)
        from mastermind_client.network.club_rooms import search_with_card  # Only a card needs it.

        return await search_with_card(wanted, self.trust, self.cards)


async def find_room(ui: Frontend, wanted: Address, wish: Wish) -> Address:
    """Where to go. With no room and no challenge, the player wants to open a room there."""
    while not (wanted.host and (wanted.room or wanted.challenge)):
        status = tr("Looking for rooms...")
        if wanted.host:
            status = tr("Connecting to {server}...", server=wanted.server)
        ui.show(MenuScene(), waiting(status))
        found = await wish.search(wanted)
        if found.rooms:
            wanted = await _choose_room(ui, wanted, found.rooms, wish)
        elif found.member_of:
            clubs = listed(found.member_of)
            status = tr("Waiting for a room to open in {clubs}.", clubs=clubs)
            refusal = tr("There is no room in {clubs} yet. Try again later.", clubs=clubs)
            await _wait_for_a_room(ui, found.servers[0], wish, status, refusal)
        elif wanted.host and wish.watching:
            status = tr("Waiting for a room to open on {server}.", server=wanted)
            refusal = tr("There is no room on {server} yet. Try again later.", server=wanted)
            await _wait_for_a_room(ui, wanted, wish, status, refusal)
        elif found.servers and not (wanted.room or wish.watching):
            return await _offer_to_open_room(ui, found)
        else:
            wanted = await _ask_for_address(ui, wanted, nothing_found(wanted, found))
    return wanted


async def _choose_room(
    ui: Frontend, wanted: Address, rooms: list[FoundRoom], wish: Wish
) -> Address:
    obvious = _obvious_room(rooms, wish)
    if obvious is not None:
        return obvious.address
    if wish.watching and not any(room.in_play for room in rooms):
        return await first_of(_pick(ui, wanted, rooms, wish), _first_room_to_start(wanted, wish))
    return await _pick(ui, wanted, rooms, wish)


def _obvious_room(rooms: list[FoundRoom], wish: Wish) -> FoundRoom | None:
    """The room that needs no asking: the only one of the best kind that has just one."""
    with_saved_seat = [room for room in rooms if room.listing.room in wish.seated_in]
    with_people = [room for room in rooms if room.listing.players]
    if wish.watching:
        kinds = [with_saved_seat, [room for room in rooms if room.in_play], with_people, rooms]
    else:
        kinds = [with_saved_seat, [room for room in with_people if room.listing.open], rooms]
    for kind in kinds:
        if len(kind) == 1:
            return kind[0]
    return None


async def _pick(ui: Frontend, wanted: Address, rooms: list[FoundRoom], wish: Wish) -> Address:
    choices = [MenuItem(room.listing.room, describe_room(room.listing)) for room in rooms]
    search_again, type_address = MenuItem.of(_SEARCH_AGAIN), MenuItem.of(_TYPE_ADDRESS)
    choices += [search_again, type_address]
    title = tr("Rooms on {server}", server=wanted) if wanted.host else tr("Rooms on this network")
    liveliest = rooms.index(max(rooms, key=lambda room: room.liveliness))
    chosen = await choose(
        ui, MenuScene(title, choices), unattended=liveliest if wish.watching else None
    )
    if chosen is None:
        raise Quit
    if choices[chosen] is search_again:
        return wanted
    if choices[chosen] is type_address:
        return await _ask_for_address(ui, wanted, reasons=[])
    return rooms[chosen].address


async def _first_room_to_start(wanted: Address, wish: Wish) -> Address:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_SEARCHES)
        for room in (await wish.search(wanted)).rooms:
            if room.in_play and not room.listing.password:
                return room.address


async def _wait_for_a_room(
    ui: Frontend, server: Address, wish: Wish, status: str, refusal: str
) -> None:
    """A person can wait for as long as they like. A script is told at once that there is none."""

    async def room_opens() -> None:
        while not (await wish.search(server)).rooms:
            await asyncio.sleep(_SECONDS_BETWEEN_SEARCHES)

    async def nobody_waits() -> None:
        prompt: Prompt[None] = waiting(status)
        await ui.ask(MenuScene(), replace(prompt, unattended=Answer(None)))
        raise Refusal("unknown_room", refusal)

    await first_of(room_opens(), nobody_waits())


async def _offer_to_open_room(ui: Frontend, found: SearchResult) -> Address:
    server = found.servers[0]
    text = tr(
        "There is no room on {server} yet, or none that is listed. "
        "If you were given a room code, answer no, and join {server}/CODE. "
        "If you have a club's card, join with --card.",
        server=server,
    )
    if not await confirm(ui, tr("No rooms"), text, trc("a room", "Open one?")):
        raise Quit
    return server


async def _ask_for_address(ui: Frontend, wanted: Address, reasons: list[str]) -> Address:
    advice = tr("Type the address that the host's screen shows, or just Enter to search again.")
    scene = MenuScene(tr("Which host?"), text=[*reasons, advice])
    while True:
        text = await ask_text(ui, scene, tr("Address:"))
        if text is None:
            raise Quit
        if not text.strip():
            return wanted
        try:
            typed = Address.parse(text)
        except InvalidInput as error:
            ui.warn(error, keep=text)
        else:
            return typed._replace(room=typed.room or wanted.room)
