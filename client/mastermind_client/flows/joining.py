"""Getting into a room on another machine: finding it, the password, and a seat from last time."""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_client.flows.questions import ask_text, choose, confirm
from mastermind_client.flows.room_play import RoomPlay
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.network.address import Address
from mastermind_client.network.session import Session, list_rooms
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.scenes import Choice, MenuScene, Prompt
from mastermind_client.words.listings import describe_room
from mastermind_shared.errors import InvalidInput, Refusal
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.protocol.fields import Role


class Guest(NamedTuple):
    name: str
    role: Role
    password: str | None = None
    trust: Path | None = None


async def visit(ui: Frontend, address: Address, guest: Guest) -> None:
    """Join or watch a room until the player leaves."""
    if address.host is None:
        address = await _ask_for_address(ui, address)
    ui.show(MenuScene(""), Prompt(status=f"Connecting to {address.server}...", enter=""))
    session = Session(socket_dialer(address, guest.trust))
    if room := address.room or await _pick_room(ui, address, guest):
        await _enter(ui, session, Join(room, guest.name, guest.role, password=guest.password))
    else:
        await session.enter(Create(guest.name, guest.role, password=guest.password))
    await stay(ui, session, guest.name, address)


async def stay(ui: Frontend, session: Session, name: str, address: Address) -> None:
    """Play in a room that someone else serves, and give the seat up on quitting."""
    play = RoomPlay(ui, session, name, [address._replace(room=session.table.room)])
    play.arrive()
    try:
        await ui.attend(play.run())
    except Quit:
        await session.leave()
        raise
    finally:
        await session.close()
        if play.series.games:
            ui.part_with(*play.series.summary())


async def _ask_for_address(ui: Frontend, wanted: Address) -> Address:
    scene = MenuScene("Which host?", text=["The host's screen shows the address."])
    while text := await ask_text(ui, scene, "Address:"):
        try:
            if (address := Address.parse(text)).host:
                return address._replace(room=address.room or wanted.room)
        except InvalidInput as error:
            ui.warn(error, keep=text)
    raise Quit


async def _pick_room(ui: Frontend, address: Address, guest: Guest) -> str | None:
    """The code of the room to enter, or None if the guest wants to open one."""
    rooms = await list_rooms(socket_dialer(address, guest.trust))
    if len(rooms) == 1:
        return rooms[0].room
    if rooms:
        choices = [Choice(room.room, describe_room(room)) for room in rooms]
        if (chosen := await choose(ui, MenuScene(f"Rooms on {address}", choices))) is not None:
            return rooms[chosen].room
    elif guest.role == "spectator":
        raise Refusal("unknown_room", f"There is no room on {address} yet. Try again later.")
    elif await confirm(ui, "No rooms", f"There is no room on {address} yet.", "Open one?"):
        return None
    raise Quit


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
