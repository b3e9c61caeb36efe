"""`mastermind host`: a server, a room on it, and the host's own seat."""

import asyncio
from argparse import Namespace

from mastermind.commands.serve import addresses_of, server_options
from mastermind_client.flows.hosting import host_room
from mastermind_client.flows.joining import stay
from mastermind_client.flows.room_play import RoomPlay
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.network.session import Session
from mastermind_client.network.socket_link import socket_dialer
from mastermind_server.hosting import run_server
from mastermind_server.lobby import Lobby
from mastermind_server.memory import memory_dialer
from mastermind_shared.protocol.commands import AddComputer, Create
from mastermind_shared.protocol.fields import RuleSheet


async def play(ui: Frontend, arguments: Namespace) -> None:
    if arguments.on:
        session = Session(socket_dialer(arguments.on))
        await _open_room(session, arguments)
        await stay(ui, session, arguments.player, arguments.on)
        return
    async with run_server(server_options(arguments, "host")) as server:
        session = Session(memory_dialer(server.lobby))
        await _open_room(session, arguments)
        addresses = addresses_of(server, session.table.room)
        try:
            await host_room(
                RoomPlay(ui, session, arguments.player, addresses),
                lambda: _guests(server.lobby, session),
            )
        except (Quit, asyncio.CancelledError):
            if not ui.stopped:
                for room in list(server.lobby.rooms.values()):
                    room.close("The host has ended the game.")
            raise


async def _open_room(session: Session, arguments: Namespace) -> None:
    settings = {"strict": arguments.strict}
    rules = RuleSheet.of(arguments.rules)
    await session.enter(Create(arguments.player, arguments.role, rules, settings=settings))
    if arguments.computer:
        await session.request(AddComputer(arguments.computer))


def _guests(lobby: Lobby, host: Session) -> int:
    """How many other people have a seat on this server."""
    seated = sum(len(room.table.people) for room in lobby.rooms.values())
    return seated - (host.seat in host.table.players)
