"""Getting into a room on another server: a seat from last time or a new one, and leaving."""

from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from mastermind_client.bots.bot import Bot
from mastermind_client.network.address import Address
from mastermind_client.network.moving_host import RoomDialer
from mastermind_client.network.session import RoomSession
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.saved.cards import SavedCards
from mastermind_client.saved.history.recorder import keep_history
from mastermind_client.saved.matches.recorder import keep_matches
from mastermind_client.saved.seats import SavedSeat, SavedSeats
from mastermind_client.terminal.flows.connect.challenge import play_challenge
from mastermind_client.terminal.flows.connect.club_room import advising_outsiders, welcome_to_club
from mastermind_client.terminal.flows.connect.find_room import Wish, find_room
from mastermind_client.terminal.flows.connect.kept_results import tell_of_kept_results
from mastermind_client.terminal.flows.connect.leaving import CAN_RETURN, really_leaves
from mastermind_client.terminal.flows.connect.passwords import (
    create_with_password,
    join_with_password,
)
from mastermind_client.terminal.flows.first import first_of
from mastermind_client.terminal.flows.room.bot_play import play_as_bot
from mastermind_client.terminal.flows.room.play import RoomPlay
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.interrupts import Quit, interruptible
from mastermind_client.terminal.ui.prompts import waiting
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.errors import InvalidInput, ProtocolError, Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.protocol.fields import Role

NextRoom: TypeAlias = Callable[[RoomSession], Coroutine[Any, Any, Address]]
"""Runs while a room is being watched, and returns another when it is time to move on."""


class Guest(NamedTuple):
    """Who is joining, and how."""

    name: str
    role: Role
    password: str | None = None
    trust: Path | None = None
    bot: Bot | None = None
    may_be_a_projector: bool = False
    """Whether this is a watcher who gave no name."""
    server_password: str | None = None
    """For opening a room, if the server has none to join."""


async def join_room(
    ui: Frontend,
    wanted: Address,
    guest: Guest,
    cards: SavedCards,
    next_room: NextRoom | None = None,
) -> Address | None:
    """Play or watch until the player quits, or `next_room` returns an address to move on to."""
    watching = guest.role == "spectator"

    def is_mine(seat: SavedSeat) -> bool:
        """The server is not compared, since a host may have moved to another address."""
        return seat.name == guest.name and seat.goes_with(cards.named) and not watching

    with SavedSeats() as seats:
        seated_in = {seat.room for seat in seats.unclaimed() if is_mine(seat) and not seat.left}
        address = await find_room(ui, wanted, Wish(watching, guest.trust, cards, seated_in))
        if address.challenge is not None:
            await _play_challenge(ui, address, guest, cards)
            return None

        def is_mine_here(seat: SavedSeat) -> bool:
            return is_mine(seat) and seat.room == address.room

        ui.show(MenuScene(), waiting(tr("Connecting to {server}...", server=address.server)))
        dialer = RoomDialer(address, guest.trust)
        session = RoomSession(dialer, wallet=cards)
        session.may_be_a_projector = guest.may_be_a_projector
        has_secret = bool(cards.named or address.screen_key)
        with (
            _offering_the_page(session, dialer),
            advising_outsiders(brought_a_secret=has_secret, watching=watching),
        ):
            if address.room is None:
                create = Create(guest.name, guest.role, password=guest.password)
                await create_with_password(ui, session, create, guest.server_password)
            elif watching and address.screen_key is not None:
                key = address.screen_key
                await session.enter(Join(address.room, role="spectator", password=key, screen=True))
            elif not await seats.resume(session, cards, is_mine_here, server=address.server):
                greeting = Join(
                    room=address.room,
                    name=guest.name,
                    role=guest.role,
                    password=guest.password,
                    former_token=seats.former_token(is_mine_here),
                )
                await join_with_password(ui, session, greeting)
        return await play_as_guest(ui, session, guest, dialer, seats, next_room)


async def _play_challenge(ui: Frontend, address: Address, guest: Guest, cards: SavedCards) -> None:
    if guest.role == "spectator" or guest.bot is not None:
        raise InvalidInput(
            tr(
                "That link is a challenge, which cannot be watched or played by a bot. "
                'Play it with "mastermind join" and the link.'
            )
        )
    await play_challenge(ui, address, socket_dialer(address, guest.trust), guest.name, cards)


async def play_as_guest(
    ui: Frontend,
    session: RoomSession,
    guest: Guest,
    dialer: RoomDialer,
    seats: SavedSeats,
    next_room: NextRoom | None = None,
) -> Address | None:
    """Play in a room that another process serves. Quitting gives the seat up; a crash keeps it."""
    terminal = Terminal(ui, session, guest.name)
    if guest.bot is not None:
        terminal.analyst = None  # A class of bots must not each grade the match.

    def update_invitation() -> None:
        """Loopback is no use to friends, so the server's own addresses are preferred."""
        room = dialer.address
        hosts = session.lan_hosts if room.loopback else ()
        terminal.invite_to([room._replace(host=host) for host in hosts] or [room])

    dialer.follow(session.table.room, on_move=update_invitation)
    update_invitation()
    play = RoomPlay(terminal)
    play.arrive()
    welcome_to_club(terminal)
    _explain_role(ui, session, guest)
    if guest.bot is None:
        keep_history(session, ui.warn, session.table.room)
    keep_matches(session, ui.warn)
    tell_of_kept_results(ui, session, dialer.address)
    seats.keep_saved(session, _seat_to_save(guest, dialer.address), ui.warn)
    try:
        with interruptible(), _offering_the_page(session, dialer):
            return await _play_until_leaving(play, guest.bot, next_room)
    except Quit:
        await _give_up_seat(session, seats)
        raise
    except Refusal as farewell:
        if farewell.code == "removed" and session.table.in_match:
            seats.mark_left()  # If it was a ban that is then lifted, the standing comes back.
        elif farewell.code != "replaced":  # Then the saved seat is in use somewhere else.
            seats.forget()
        raise
    finally:
        await play.finish()


@contextmanager
def _offering_the_page(session: RoomSession, dialer: RoomDialer) -> Iterator[None]:
    """A room that this program cannot read still works in a browser, since its server draws it."""
    try:
        yield
    except ProtocolError as error:
        if session.server is None:  # Whatever answered has not let it into a room.
            raise
        problem = f"{tr('This Mastermind cannot read the room.')} {error}"
        if session.has_page:
            address = dialer.address.web_address
            problem += " " + tr("You can play in a browser instead: {address}", address=address)
        raise ProtocolError(problem) from None


def _explain_role(ui: Frontend, session: RoomSession, guest: Guest) -> None:
    if guest.role != "maker" or session.table.role_of(session.seat) == "maker":
        return
    if session.table.settings.mode == "duel":  # Its briefing says that both make a code.
        return
    if session.table.led:
        ui.warn(tr("You are not the maker: in this room the leader chooses who makes the code."))
    else:
        ui.warn(tr("You are not the maker: you have your earlier role back, or a match has begun."))


def _seat_to_save(guest: Guest, address: Address) -> SavedSeat:
    command = ["join", str(address), f"--name={guest.name}"]
    if guest.trust is not None:
        command.append(f"--trust={guest.trust.absolute()}")
    assert address.room is not None
    return SavedSeat(address.server, address.room, guest.name, command=tuple(command))


async def _give_up_seat(session: RoomSession, seats: SavedSeats) -> None:
    is_mid_match = session.table.is_in_match(session.seat)
    if not await session.leave():
        return
    if is_mid_match:
        seats.mark_left()
    else:
        seats.forget()


async def _play_until_leaving(
    play: RoomPlay, bot: Bot | None, next_room: NextRoom | None
) -> Address | None:
    ui, session = play.terminal.ui, play.terminal.session
    while True:
        try:
            with interruptible():
                if next_room is not None:
                    return await first_of(play.take_input(), next_room(session))
                if bot is None:
                    await play.take_input()
                else:
                    with play.in_front():
                        await play_as_bot(ui, session, bot)
                return None
        except Quit as ending:
            if bot is not None or await really_leaves(ui, session, ending, str(CAN_RETURN)):
                raise
