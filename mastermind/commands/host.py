"""`mastermind host`: a server, a room on it, and the host's own seat."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mastermind.arguments.network_flags import LISTENING, server_password
from mastermind.commands.serve import addresses_of, server_options
from mastermind_client.network.moving_host import RoomDialer
from mastermind_client.network.session import RoomSession
from mastermind_client.saved.cards import SavedCards
from mastermind_client.saved.seats import OWN_SERVER, SavedSeat, SavedSeats
from mastermind_client.terminal.flows.connect.host import play_as_host, wants_to_resume
from mastermind_client.terminal.flows.connect.join import Guest, play_as_guest
from mastermind_client.terminal.flows.connect.passwords import create_with_password
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.interrupts import Quit, interruptible
from mastermind_server.startup import RunningServer, run_server
from mastermind_server.transport.memory import memory_dialer
from mastermind_shared.protocol.commands import AddComputer, Create
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.protocol.link import Dialer

if TYPE_CHECKING:
    from mastermind_client.saved.leader_cards import LedClub


async def play(ui: Frontend, arguments: Namespace) -> None:
    club = await _led_club(arguments) if arguments.club else None
    if club is not None and club.leader and arguments.name is None:
        arguments.player = club.leader
    card = arguments.card if club is None else club.card
    with SavedSeats() as seats, SavedCards(arguments.player, ui.warn, card) as cards:
        if arguments.on:
            await _on_another_server(ui, arguments, seats, cards, club)
        else:
            async with run_server(server_options(arguments, "host")) as server:
                await _on_own_server(ui, arguments, seats, cards, server)


async def _led_club(arguments: Namespace) -> "LedClub":
    from mastermind_client.saved.leader_cards import led_club  # Only a club needs it.

    return await led_club(RoomDialer(arguments.on, arguments.trust), arguments.club, arguments.card)


async def _on_another_server(
    ui: Frontend, arguments: Namespace, seats: SavedSeats, cards: SavedCards, club: "LedClub | None"
) -> None:
    def is_mine(seat: SavedSeat) -> bool:
        if club is not None:
            return seat.room in club.rooms and seat.goes_with(club.card)
        is_here = seat.server == arguments.on.server
        return is_here and seat.name == arguments.player and seat.goes_with(cards.named)

    dial = RoomDialer(arguments.on, arguments.trust)
    session = RoomSession(dial, wallet=cards)
    if not await seats.resume(session, cards, is_mine, confirm=partial(wants_to_resume, ui)):
        await session.leave()
        await session.close()
        session = await _open_room(ui, dial, arguments, cards, club.id if club else None)
    await play_as_guest(
        ui, session, Guest(arguments.player, arguments.role, trust=arguments.trust), dial, seats
    )


async def _on_own_server(
    ui: Frontend, arguments: Namespace, seats: SavedSeats, cards: SavedCards, server: RunningServer
) -> None:
    lobby = server.lobby

    def is_mine(seat: SavedSeat) -> bool:
        return seat.server == OWN_SERVER and lobby.has_room(seat.room)

    def count_guests() -> int:
        # A host whose card has taken the seat to another device is a guest there.
        own_seat = None if session.is_replaced else session.seat
        return lobby.expected_players(besides=(session.table.room, own_seat))

    if server.notices:  # Before the host may choose to end the room that they speak of.
        ui.warn(" ".join(server.notices))

    dial = memory_dialer(lobby)
    session = RoomSession(dial, wallet=cards)
    if not await seats.resume(session, cards, is_mine, confirm=partial(wants_to_resume, ui)):
        await lobby.end_room(session.table.room)
        await session.close()
        session = await _open_room(ui, dial, arguments, cards)
    command = _command_to_resume(arguments, server.port)
    seat = SavedSeat(OWN_SERVER, session.table.room, arguments.player, command=command)
    seats.keep_saved(session, seat, ui.warn)

    if lobby.set_aside:
        ui.warn(" ".join(lobby.set_aside.values()))

    terminal = Terminal(ui, session, arguments.player)
    terminal.invite_to(addresses_of(server, session.table.room))
    try:
        with interruptible():
            await play_as_host(terminal, count_guests)
    except Quit:  # A crash or SIGTERM is no `Quit`, and leaves the rooms to be resumed.
        await lobby.end_all_rooms()
        seats.forget()
        raise


def _command_to_resume(arguments: Namespace, port: int) -> tuple[str, ...]:
    """A `host` command that listens as this one does, so that its guests find it again."""
    words = ["host", f"--name={arguments.player}", f"--port={port}"]
    for flag in LISTENING:
        if flag.name == "--port" or flag.name not in arguments.given:
            continue
        given = getattr(arguments, flag.name.removeprefix("--").replace("-", "_"))
        for value in given if flag.many else [given]:
            words.append(flag.word_for(value.absolute() if isinstance(value, Path) else value))
    return tuple(words)


async def _open_room(
    ui: Frontend, dial: Dialer, arguments: Namespace, cards: SavedCards, club: str | None = None
) -> RoomSession:
    create = Create(
        name=arguments.player,
        role=arguments.role,
        rules=RuleSheet.of(arguments.rules),
        password=arguments.password,
        settings=arguments.settings,
        club=club,
    )
    session = RoomSession(dial, wallet=cards)
    await create_with_password(ui, session, create, server_password(arguments.server_password))
    if arguments.computer:
        await session.request(AddComputer(arguments.computer))
    return session
