"""Getting into a room on another server: its password, a seat from last time, and leaving."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_client.bots.bot import Bot
from mastermind_client.flows.connect.find_room import find_room
from mastermind_client.flows.questions import ask_text
from mastermind_client.flows.room.bot_play import play_as_bot
from mastermind_client.flows.room.flow import RoomPlay
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.network.address import Address
from mastermind_client.network.session import Session
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.saved.history import keep_history
from mastermind_client.saved.seats import SavedSeat, SavedSeats
from mastermind_client.scenes import MenuScene, Prompt
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.protocol.fields import Role


class Guest(NamedTuple):
    name: str
    role: Role
    password: str | None = None
    trust: Path | None = None
    bot: Bot | None = None


async def visit(ui: Frontend, wanted: Address, guest: Guest) -> None:
    """Join or watch a room until the player leaves."""
    watching = guest.role == "spectator"

    def mine(seat: SavedSeat) -> bool:
        """A host that is found by searching may have moved to another address."""
        here = wanted.host is None or seat.server == wanted.server
        return here and seat.name == guest.name and not watching

    with SavedSeats() as seats:
        seated_in = {seat.room for seat in seats.unclaimed() if mine(seat)}
        address = await find_room(ui, wanted, guest.trust, watching, seated_in)
        ui.show(MenuScene(""), Prompt(status=f"Connecting to {address.server}...", enter=""))
        session = Session(socket_dialer(address, guest.trust))
        if address.room is None:
            await session.enter(Create(guest.name, guest.role, password=guest.password))
        elif not await seats.resume(session, lambda seat: mine(seat) and seat.room == address.room):
            greeting = Join(address.room, guest.name, guest.role, password=guest.password)
            await _enter(ui, session, greeting)
        await stay(ui, session, guest, address, seats)


async def stay(
    ui: Frontend, session: Session, guest: Guest, address: Address, seats: SavedSeats
) -> None:
    """Play in a room that someone else serves. Quitting gives the seat up; a crash keeps it."""
    hosts = session.lan_hosts if address.loopback and session.lan_hosts else [address.host]
    for_friends = [address._replace(host=host, room=session.table.room) for host in hosts]
    play = RoomPlay(ui, session, guest.name, for_friends)
    play.arrive()
    if not guest.bot:
        keep_history(session, ui.warn, session.table.room)
    seats.keep_saved(session, address.server, guest.name, ui.warn)
    try:
        await ui.attend(
            play.showing(play_as_bot(ui, session, guest.bot)) if guest.bot else play.run()
        )
    except Quit:
        if await session.leave():
            seats.forget()
        raise
    except Refusal as farewell:
        if farewell.code != "replaced":
            seats.forget()
        raise
    finally:
        await play.finish()


async def _enter(ui: Frontend, session: Session, greeting: Join) -> None:
    while True:
        try:
            return await session.enter(greeting)
        except Refusal as refusal:
            if refusal.code not in ("password_required", "wrong_password") or ui.scripted:
                raise
            scene = MenuScene(f"Room {greeting.room}", text=[str(refusal)])
            if not (password := await ask_text(ui, scene, "Password:", hidden=True)):
                raise Quit from None
            greeting = replace(greeting, password=password)
