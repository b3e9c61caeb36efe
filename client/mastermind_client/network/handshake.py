"""The first exchange on a new link: entering a room, or asking which rooms there are."""

import asyncio
from contextlib import suppress
from typing import NamedTuple, TypeAlias, TypeVar

from mastermind_shared.errors import ConnectionFailed, InvalidRules, ProtocolError, Refusal
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.codec import Command, decode_from_server, encode
from mastermind_shared.protocol.events import Event
from mastermind_shared.protocol.link import Dialer, Link
from mastermind_shared.protocol.replies import Error, RoomListing, Rooms, Seated
from mastermind_shared.room.features import require_of_server
from mastermind_shared.text import printable

ANSWER_TIMEOUT = 10.0

Greeting: TypeAlias = commands.Create | commands.Join
"""The command that puts a link in a room."""

_Answer = TypeVar("_Answer")


class Admission(NamedTuple):
    """A link that the server has let into a room. The room's events come next on it."""

    link: Link
    greeting: Greeting
    seated: Seated


async def greet(dial: Dialer, greeting: Greeting) -> Admission:
    """Open a link and enter a room on it, or raise the server's `Refusal`."""
    link = await dial()
    try:
        seated = await _enter(link, greeting)
    except BaseException:
        await link.close()
        raise
    return Admission(link, greeting, seated)


async def list_rooms(dial: Dialer, room: str | None = None) -> tuple[RoomListing, ...]:
    """A server's listed rooms or, given a room's code, that room even if it is unlisted."""
    link = await dial()
    try:
        answer = await _ask(link, commands.List(room), expected=Rooms)
    finally:
        await link.close()
    return answer.rooms


def as_refusal(error: Error) -> Refusal:
    """The exception for a server's `error`, with a message that is safe to print."""
    return Refusal(error.code, printable(error.message))


def require_understood(server_features: tuple[str, ...], command: commands.BaseCommand) -> None:
    """Raise a `Refusal` that names what an older server lacks for this command."""
    with suppress(InvalidRules):  # Any server refuses those by itself.
        require_of_server(server_features, command)


async def _enter(link: Link, greeting: Greeting) -> Seated:
    """An older server ignores the rules that it does not know, and misreads the rest."""
    try:
        seated = await _ask(link, greeting, expected=Seated)
    except Refusal as refusal:
        if refusal.code == "bad_rules":  # Rules that work here are bad only to such a server.
            require_understood((), greeting)
        raise
    try:
        require_understood(seated.features, greeting)
    except Refusal:  # It has opened a room for another game.
        with suppress(ConnectionFailed):
            await link.send(encode(commands.Leave()))
        raise
    return seated


async def _ask(link: Link, command: Command, expected: type[_Answer]) -> _Answer:
    try:
        async with asyncio.timeout(ANSWER_TIMEOUT):
            await link.send(encode(command))
            while True:
                message = decode_from_server(await link.receive())
                if isinstance(message, expected):
                    return message
                if isinstance(message, Error):
                    raise as_refusal(message)
                if isinstance(message, Event):
                    raise ProtocolError("The server sent an event before it answered.")
    except TimeoutError:
        raise ConnectionFailed("The server did not answer in time. Try again.") from None
