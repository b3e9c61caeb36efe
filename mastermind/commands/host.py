"""`mastermind host`: a server, a room on it, and the host's own seat."""

import asyncio
from argparse import Namespace

from mastermind.commands.serve import addresses_of, server_options
from mastermind_client.flows.connect.host import host_room, wants_to_resume
from mastermind_client.flows.connect.join import Guest, stay
from mastermind_client.flows.room.flow import RoomPlay
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.network.session import Session
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.saved.seats import OWN_SERVER, SavedSeats
from mastermind_server.startup import RunningServer, run_server
from mastermind_server.transport.memory import memory_dialer
from mastermind_shared.protocol.commands import AddComputer, Create
from mastermind_shared.protocol.fields import RuleSheet, Settings
from mastermind_shared.protocol.link import Dialer

_HOST_ENDED = "The host has ended the game."


async def play(ui: Frontend, arguments: Namespace) -> None:
    with SavedSeats() as seats:
        if arguments.on:
            await _on_another_server(ui, arguments, seats)
        else:
            async with run_server(server_options(arguments, "host")) as server:
                await _on_own_server(ui, arguments, seats, server)


async def _on_another_server(ui: Frontend, arguments: Namespace, seats: SavedSeats) -> None:
    server, name = arguments.on.server, arguments.player
    dial = socket_dialer(arguments.on, arguments.trust)
    session = Session(dial)
    resumed = await seats.resume(session, lambda seat: (seat.server, seat.name) == (server, name))
    if not (resumed and await wants_to_resume(ui, session.table)):
        await session.leave()
        await session.close()
        session = await _open_room(dial, arguments)
    await stay(ui, session, Guest(name, arguments.role), arguments.on, seats)


async def _on_own_server(
    ui: Frontend, arguments: Namespace, seats: SavedSeats, server: RunningServer
) -> None:
    lobby = server.lobby
    session = Session(memory_dialer(lobby))
    resumed = await seats.resume(
        session, lambda seat: seat.server == OWN_SERVER and lobby.has_room(seat.room)
    )
    if not (resumed and await wants_to_resume(ui, session.table)):
        await lobby.end_room(session.table.room, _HOST_ENDED)
        await session.close()
        session = await _open_room(memory_dialer(lobby), arguments)
    seats.keep_saved(session, OWN_SERVER, arguments.player, ui.warn)
    play = RoomPlay(ui, session, arguments.player, addresses_of(server, session.table.room))
    try:
        await host_room(
            play, lambda: lobby.expected_players(besides=(session.table.room, session.seat))
        )
    except (Quit, asyncio.CancelledError):
        if not ui.stopped:
            await lobby.end_all_rooms(_HOST_ENDED)
            seats.forget()
        raise


async def _open_room(dial: Dialer, arguments: Namespace) -> Session:
    given = vars(arguments)
    settings = {name: given[name] for name in Settings.__struct_fields__ if given.get(name)}
    rules = RuleSheet.of(arguments.rules)
    session = Session(dial)
    await session.enter(
        Create(arguments.player, arguments.role, rules, arguments.password, settings)
    )
    if arguments.computer:
        await session.request(AddComputer(arguments.computer))
    return session
