"""Getting into a room on another server: its password, a seat from last time, and leaving."""

import dataclasses
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from mastermind_client.bots.bot import Bot
from mastermind_client.flows.connect.find_room import Wish, find_room
from mastermind_client.flows.first import first_of
from mastermind_client.flows.questions import text_prompt
from mastermind_client.flows.room.bot_play import play_as_bot
from mastermind_client.flows.room.play import RoomPlay
from mastermind_client.flows.room.viewer import Viewer
from mastermind_client.network.address import Address
from mastermind_client.network.session import Session
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.saved.history import keep_history
from mastermind_client.saved.seats import SavedSeat, SavedSeats
from mastermind_client.ui.frontend import Frontend
from mastermind_client.ui.intents import Answer, UseAction
from mastermind_client.ui.interrupts import Quit, interruptible
from mastermind_client.ui.prompts import Prompt, waiting
from mastermind_client.ui.scenes import MenuScene
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.protocol.fields import Role

NextRoom: TypeAlias = Callable[[Session], Coroutine[Any, Any, Address]]
"""Runs while a room is being watched, and returns another when it is time to move on."""


class Guest(NamedTuple):
    """Who is joining, and how."""

    name: str
    role: Role
    password: str | None = None
    trust: Path | None = None
    bot: Bot | None = None


async def join_room(
    ui: Frontend, wanted: Address, guest: Guest, next_room: NextRoom | None = None
) -> Address | None:
    """Play or watch until the player quits, or `next_room` returns an address to move on to."""
    watching = guest.role == "spectator"

    def is_mine(seat: SavedSeat) -> bool:
        """A host that is found by searching may have moved to another address."""
        same_server = wanted.host is None or seat.server == wanted.server
        return same_server and seat.name == guest.name and not watching

    with SavedSeats() as seats:
        seated_in = {seat.room for seat in seats.unclaimed() if is_mine(seat)}
        address = await find_room(ui, wanted, Wish(watching, guest.trust, seated_in))
        ui.show(MenuScene(), waiting(f"Connecting to {address.server}..."))
        session = Session(socket_dialer(address, guest.trust))
        if address.room is None:
            await session.enter(Create(guest.name, guest.role, password=guest.password))
        elif not await seats.resume(session, lambda s: is_mine(s) and s.room == address.room):
            greeting = Join(address.room, guest.name, guest.role, password=guest.password)
            await _enter_with_password(ui, session, greeting)
        return await play_as_guest(ui, session, guest, address, seats, next_room)


async def play_as_guest(
    ui: Frontend,
    session: Session,
    guest: Guest,
    address: Address,
    seats: SavedSeats,
    next_room: NextRoom | None = None,
) -> Address | None:
    """Play in a room that another process serves. Quitting gives the seat up; a crash keeps it."""
    play = RoomPlay(Viewer(ui, session, guest.name, addresses=_for_friends(session, address)))
    play.arrive()
    if guest.bot is None:
        keep_history(session, ui.warn, session.table.room)
    seats.keep_saved(session, address.server, guest.name, ui.warn)
    try:
        with interruptible():
            return await _play(play, guest.bot, next_room)
    except Quit:
        if await session.leave():
            seats.forget()
        raise
    except Refusal as farewell:
        if farewell.code != "replaced":  # Then the saved seat is in use somewhere else.
            seats.forget()
        raise
    finally:
        await play.finish()


async def _play(play: RoomPlay, bot: Bot | None, next_room: NextRoom | None) -> Address | None:
    ui, session = play.viewer.ui, play.viewer.session
    if next_room is not None:
        return await first_of(play.take_input(), next_room(session))
    if bot is None:
        await play.take_input()
    else:
        with play.in_front():
            await play_as_bot(ui, session, bot)
    return None


def _for_friends(session: Session, address: Address) -> list[str]:
    """The room's addresses. Loopback is no use to friends, so the server's own are preferred."""
    room = address._replace(room=session.table.room)
    if address.loopback and session.lan_hosts:
        return [str(room._replace(host=host)) for host in session.lan_hosts]
    return [str(room)]


async def _enter_with_password(ui: Frontend, session: Session, greeting: Join) -> None:
    """Ask for the room's password as often as it takes, if there is someone to ask."""
    prompt: Prompt[str | None] = text_prompt("Password:", hidden=True)
    prompt = dataclasses.replace(prompt, unattended=Answer(None))
    while True:
        try:
            await session.enter(greeting)
            return
        except Refusal as refusal:
            if refusal.code not in ("password_required", "wrong_password"):
                raise
            password = await ui.ask(MenuScene(f"Room {greeting.room}", text=[str(refusal)]), prompt)
            if password is None:
                raise
        if isinstance(password, UseAction) or not password:
            raise Quit
        greeting = replace(greeting, password=password)
