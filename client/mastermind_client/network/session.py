"""One viewer's connection to one room. It folds the log, and outlives a dropped link."""

import asyncio
import itertools
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from mastermind_client.network.backoff import Backoff
from mastermind_shared.errors import ConnectionFailed, MastermindError, ProtocolError, Refusal
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.codec import decode_from_server, encode
from mastermind_shared.protocol.events import Event
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.link import Dialer, Link
from mastermind_shared.protocol.replies import (
    Done,
    Error,
    Farewell,
    Presence,
    RoomListing,
    Rooms,
    Seated,
)
from mastermind_shared.room.fold import apply
from mastermind_shared.room.table import Table
from mastermind_shared.text import printable

ANSWER_TIMEOUT = 10.0
_FAREWELLS = {farewell.name.lower() for farewell in Farewell}
_PASSING = {"room_full", "rate_limited", "too_many_attempts", "storage_failed"}
_SAFE_TO_RESEND = (commands.Guess, commands.SetCode, commands.Resign, commands.EndRound)

_Answer = TypeVar("_Answer")
Listener: TypeAlias = Callable[[Event | None, Table], None]
"""Told of each new event, with the table before it, and with None of any other change."""


class Session:
    def __init__(self, dial: Dialer) -> None:
        self.table = Table()
        self.seat: Seat | None = None
        self.token: str | None = None
        self.presence = Presence()
        self.connected = False
        self.clock_offset = 0.0
        """The server's clock minus this machine's."""
        self.lan_hosts: tuple[str, ...] = ()
        self.listeners: list[Listener] = []
        self._dial = dial
        self._link: Link | None = None
        self._rejoin = commands.Join("")
        self._latest = 0
        self._failure: Exception | None = None
        self._answers: dict[int, Done | Error | None] = {}
        self._ids = itertools.count(1)
        self._changed = asyncio.Event()
        self._reader: asyncio.Task[None] | None = None

    async def enter(self, greeting: commands.Create | commands.Join) -> None:
        """Create or join a room, and return once its log has been read."""
        await self._greet(greeting)
        self._reader = asyncio.create_task(self._stay())
        try:
            await self.until(lambda: self.connected)
        except BaseException:
            await self.close()
            raise

    async def take_seat(self, name: str) -> None:
        """Turn from a spectator into a breaker, on a new connection."""
        other = Session(self._dial)
        await other._greet(replace(self._rejoin, name=name, role="breaker", after=self.table.seq))
        await self._stop_reading()
        self.seat, self.token, self._rejoin = other.seat, other.token, other._rejoin
        self._link, self._latest = other._link, other._latest
        self._reader = asyncio.create_task(self._stay())
        await self.until(lambda: self.connected)

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for a condition. If the session ends first, raise the reason."""
        while not condition():
            if self._failure:
                raise self._failure
            await self._changed.wait()

    async def request(self, command: commands.RoomCommand) -> None:
        """Have the server carry out a command, or raise its `Refusal`.

        A move that a dropped link may have swallowed is sent again. It names its round and turn,
        so it cannot count twice.
        """
        while True:
            await self.until(lambda: self.connected)
            if self._took_effect(command):
                return
            answer = await self._exchange(command)
            if isinstance(answer, Done) or self._took_effect(command):
                return
            if answer:
                raise _refusal(answer)
            if not isinstance(command, _SAFE_TO_RESEND):
                raise Refusal(
                    "link_lost", "The connection dropped. Check whether that went through."
                )

    async def leave(self) -> bool:
        """Give up the seat. False if the server could not be told."""
        with suppress(MastermindError, TimeoutError):
            if self.connected and self.seat is not None:
                async with asyncio.timeout(1):
                    await self.request(commands.Leave())
                return True
        return False

    async def close(self) -> None:
        """Disconnect. A seat keeps."""
        self._failure = self._failure or ConnectionFailed("This session is closed.")
        await self._stop_reading()
        self._wake()

    async def _stop_reading(self) -> None:
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])
        await self._hang_up()

    async def _exchange(self, command: commands.RoomCommand) -> Done | Error | None:
        link, request = self._link, next(self._ids)
        self._answers[request] = None
        try:
            with suppress(ConnectionFailed):  # The reader notices too, and reconnects.
                if link:
                    await link.send(encode(replace(command, id=request)))
            await self.until(
                lambda: (
                    self._answers[request] or self._link is not link or self._took_effect(command)
                )
            )
            return self._answers[request]
        finally:
            del self._answers[request]

    def _took_effect(self, command: commands.RoomCommand) -> bool:
        round = self.table.round
        if not (round and self.seat and getattr(command, "round", None) == round.number):
            return False
        if isinstance(command, commands.SetCode):
            return round.maker == self.seat and round.secret == command.code
        if isinstance(command, commands.Guess) and self.seat in round.boards and command.turn > 0:
            rows = round.boards[self.seat].rows[command.turn - 1 : command.turn]
            return any((row.seat, row.code) == (self.seat, command.code) for row in rows)
        return False

    async def _greet(self, greeting: commands.Create | commands.Join) -> Link:
        link = await self._dial()
        try:
            seated = await _ask(link, greeting, Seated)
        except BaseException:
            await link.close()
            raise
        self._link, self._latest = link, max(seated.latest, 1)
        self.seat, self.token = seated.seat, seated.token or self.token
        self.clock_offset = seated.now - time.time() if seated.now else 0
        self.presence, self.lan_hosts = Presence(), seated.hosts
        role = "spectator" if self.seat is None else greeting.role
        self._rejoin = commands.Join(
            seated.room, greeting.name, role, self.token, password=greeting.password
        )
        return link

    async def _stay(self) -> None:
        """Read until the link drops, come back, and so on until told not to."""
        backoff = Backoff()
        try:
            while True:
                began = time.monotonic()
                with suppress(ConnectionFailed):
                    await self._read(self._link or await self._return())
                await self._hang_up()
                self._tell(None, self.table)
                await backoff.pause(link_lasted=time.monotonic() - began)
        except Exception as error:  # Whoever waits on the session raises it.
            self._failure, self.connected = error, False
            self._wake()

    async def _return(self) -> Link:
        try:
            return await self._greet(replace(self._rejoin, after=self.table.seq))
        except Refusal as refusal:
            if refusal.code == "bad_after":  # A power cut took the log's end: read it afresh.
                self.table = Table()
            elif refusal.code not in _PASSING:
                raise
            raise ConnectionFailed(str(refusal)) from None

    async def _read(self, link: Link) -> None:
        while True:
            if not self.connected and self.table.seq >= self._latest:
                self.connected = True
                self._tell(None, self.table)
            message, before = decode_from_server(await link.receive()), self.table
            if isinstance(message, Event):
                if not 0 < message.seq <= before.seq:
                    self.table = apply(before, message)
                    self._tell(message, before)
            elif isinstance(message, Presence):
                self.presence = message
                self._tell(None, before)
            elif isinstance(message, Error) and message.code in _FAREWELLS:
                raise _refusal(message)
            elif isinstance(message, Done | Error):
                request = next(iter(self._answers), 0) if message.id is None else message.id
                if request in self._answers:
                    self._answers[request] = message
                self._wake()

    async def _hang_up(self) -> None:
        link, self._link, self.connected = self._link, None, False
        if link:
            await link.close()

    def _tell(self, event: Event | None, before: Table) -> None:
        for listener in self.listeners:
            listener(event, before)
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()


async def list_rooms(dial: Dialer, room: str | None = None) -> tuple[RoomListing, ...]:
    link = await dial()
    try:
        return (await _ask(link, commands.List(room), Rooms)).rooms
    finally:
        await link.close()


async def _ask(link: Link, command: commands.Command, expected: type[_Answer]) -> _Answer:
    """The answer to a command that is sent before any room's events flow."""
    try:
        async with asyncio.timeout(ANSWER_TIMEOUT):
            await link.send(encode(command))
            while not isinstance(answer := decode_from_server(await link.receive()), expected):
                if isinstance(answer, Error):
                    raise _refusal(answer)
                if isinstance(answer, Event):
                    raise ProtocolError("The server sent an event before it answered.")
    except TimeoutError:
        raise ConnectionFailed("The server did not answer in time. Try again.") from None
    return answer


def _refusal(error: Error) -> Refusal:
    return Refusal(error.code, printable(error.message))
