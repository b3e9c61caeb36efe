"""The first exchange on a new link: entering a room, or asking which rooms there are."""

import asyncio
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from mastermind_client.network.wallet import Wallet
from mastermind_shared.errors import ConnectionFailed, ProtocolError, Refusal
from mastermind_shared.language import ENGLISH, current_language, tr
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.codec import Command, decode_from_server, encode
from mastermind_shared.protocol.events import Event
from mastermind_shared.protocol.link import Dialer, Link
from mastermind_shared.protocol.replies import Error, RoomListing, Rooms, Seated, Server
from mastermind_shared.text import printable

ANSWER_TIMEOUT = 10.0

Greeting: TypeAlias = commands.Create | commands.Join
"""The command that puts a link in a room."""

_Answer = TypeVar("_Answer")


async def greet(dial: Dialer, greeting: Greeting, wallet: Wallet) -> tuple[Link, Seated]:
    """Open a link and enter a room on it, or raise a `Refusal`. The room's events come next."""
    link = await dial()
    try:
        seated = await _ask(link, await _with_card(link, greeting, wallet), expected=Seated)
    except BaseException:
        await link.close()
        raise
    if seated.server is not None and seated.card is not None:
        wallet.keep(seated.server, seated.card, playing=seated.seat is not None)
    return link, seated


async def list_rooms(dial: Dialer, room: str | None = None) -> tuple[RoomListing, ...]:
    """A server's listed rooms or, given a room's code, that room even if it is unlisted."""
    link = await dial()
    try:
        answer = await _ask(link, commands.List(room), expected=Rooms)
    finally:
        await link.close()
    return answer.rooms


async def is_card_banned(dial: Dialer, wallet: Wallet, room: str) -> bool:
    """Whether a room has banned the card that a watcher would show there."""
    link = await dial()
    try:
        card = wallet.card_for(await server_id(link), to_play=False)
        if card is None:
            return False
        return (await _ask(link, commands.Hello(card, room), expected=Server)).banned
    finally:
        await link.close()


async def server_id(link: Link) -> str:
    """Which server is at the other end of a link."""
    return (await _ask(link, commands.Hello(), expected=Server)).server


async def send_in_language(link: Link, command: commands.BaseCommand) -> None:
    """Send a command that may be a link's first, so that it is answered in our language."""
    if current_language() != ENGLISH:
        command = replace(command, language=current_language().code)
    await link.send(encode(command))


def as_refusal(error: Error) -> Refusal:
    """The exception for a server's `error`, with a message that is safe to print."""
    return Refusal(error.code, printable(error.message))


async def _with_card(link: Link, greeting: Greeting, wallet: Wallet) -> Greeting:
    """The server is asked on each link, since another may have taken over its address."""
    to_play = True
    if isinstance(greeting, commands.Join):
        if greeting.token is not None or greeting.screen:
            return greeting
        to_play = greeting.role != "spectator"
    if greeting.card is not None:
        return greeting
    server = await server_id(link) if wallet.must_know_server() else None
    return replace(greeting, card=wallet.card_for(server, to_play=to_play))


async def _ask(link: Link, command: Command, expected: type[_Answer]) -> _Answer:
    """Send a command on a link that is in no room. Returns its answer, or raises its `Refusal`."""
    try:
        async with asyncio.timeout(ANSWER_TIMEOUT):
            await send_in_language(link, command)
            while True:
                message = decode_from_server(await link.receive())
                if isinstance(message, expected):
                    return message
                if isinstance(message, Error):
                    raise as_refusal(message)
                if isinstance(message, Event):
                    raise ProtocolError(tr("The server sent an event before it answered."))
    except TimeoutError:
        raise ConnectionFailed(tr("The server did not answer in time. Try again.")) from None
