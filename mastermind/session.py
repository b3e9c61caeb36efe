"""The public way for a program to sit in a room. It reconnects and resends by itself."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from mastermind_client.network import session as internal
from mastermind_client.network.address import Address
from mastermind_client.network.discovery import search_rooms
from mastermind_client.network.socket_link import socket_dialer
from mastermind_shared.errors import InvalidInput, Refusal
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Feedback
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.codec import decode_command, encode
from mastermind_shared.protocol.events import Event, GuessScored
from mastermind_shared.protocol.fields import Role, RuleSheet
from mastermind_shared.room.table import Board, Round, Table


class Session:
    """One seat, or one spectator, in one room. `connect` and `create_room` make these."""

    def __init__(self, session: internal.Session) -> None:
        self._session = session
        self._events: list[Event] = []
        session.listeners.append(self._note)

    @property
    def room(self) -> str:
        """The room's code."""
        return self._session.table.room

    @property
    def seat(self) -> int | None:
        """None for a spectator."""
        return self._session.seat

    @property
    def rules(self) -> Rules:
        """The rules of the round being played, or else of the next."""
        table = self._session.table
        return table.live.rules if table.live else table.rules

    @property
    def history(self) -> list[tuple[str, Feedback]]:
        """This seat's guesses in the latest round, as `suggest` takes them."""
        round = self._session.table.round
        board = round and round.boards.get(self.seat or 0)
        return board.history if board else []

    async def next_turn(self) -> None:
        """Wait until this seat is to guess."""

        def to_guess() -> bool:
            round = self._session.table.live
            return bool(round and round.commitment and self.seat in round.awaited)

        await self._session.until(to_guess)

    async def guess(self, code: str) -> Feedback:
        """Play the next guess, and return its clue."""
        round, board = self._board()
        code = round.rules.parse(code)
        await self._session.request(commands.Guess(round.number, board.turn, code))
        return next(
            Feedback(event.exact, event.partial)
            for event in reversed(self._events)
            if isinstance(event, GuessScored)
            and (event.round, event.seat, event.turn) == (round.number, self.seat, board.turn)
        )

    async def send(self, type: str, **fields: Any) -> None:
        """Have any of the protocol's room commands carried out. `round` is filled in."""
        round = self._session.table.round
        message = {"type": type, "round": round.number if round else 0, **fields}
        command = decode_command(json.dumps(message))
        if isinstance(command, commands.List | commands.Create | commands.Join):
            raise InvalidInput(f'"{type}" is not a command within a room.')
        await self._session.request(command)

    async def events(self, after: int = 0) -> AsyncIterator[dict[str, Any]]:
        """The protocol's events, from number `after` + 1 on, waiting for each new one."""
        while True:
            await self._session.until(lambda: len(self._events) > after)  # noqa: B023
            event, after = self._events[after], after + 1
            yield json.loads(encode(event))

    def _note(self, event: Event | None, before: Table) -> None:
        if event:
            self._events[event.seq - 1 :] = [event]

    def _board(self) -> tuple[Round, Board]:
        round = self._session.table.live
        if round is None or self.seat is None or self.seat not in round.boards:
            raise Refusal("not_breaker", "This seat is not guessing now. Await next_turn() first.")
        return round, round.boards[self.seat]


@asynccontextmanager
async def connect(
    address: str,
    name: str,
    *,
    role: Role = "breaker",
    password: str | None = None,
    trust: str | PathLike[str] | None = None,
) -> AsyncIterator[Session]:
    """Join a room, and leave it at the end. With no room in the address there must be just one."""
    place, certificate = Address.parse(address), Path(trust) if trust else None
    if not (place.host and place.room):
        rooms = (await search_rooms(place, certificate)).rooms
        if len(rooms) != 1:
            raise Refusal("unknown_room", f"{len(rooms)} rooms match {address}, and one must.")
        place = rooms[0].address
    greeting = commands.Join(place.room or "", name, role, password=password)
    async with _seated(place, certificate, greeting) as session:
        yield session


@asynccontextmanager
async def create_room(
    address: str,
    name: str,
    *,
    role: Role = "maker",
    rules: Rules | None = None,
    password: str | None = None,
    trust: str | PathLike[str] | None = None,
    **settings: Any,
) -> AsyncIterator[Session]:
    """Open a room on a running server, with any of the protocol's settings, and own it."""
    greeting = commands.Create(name, role, RuleSheet.of(rules or Rules()), password, settings)
    async with _seated(Address.parse(address), Path(trust) if trust else None, greeting) as session:
        yield session


@asynccontextmanager
async def _seated(
    address: Address, trust: Path | None, greeting: commands.Create | commands.Join
) -> AsyncIterator[Session]:
    inner = internal.Session(socket_dialer(address, trust))
    session = Session(inner)
    await inner.enter(greeting)
    try:
        yield session
    finally:
        await inner.leave()
        await inner.close()
