"""The public way for a program to sit in a room. It reconnects and resends by itself."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from mastermind.api import messages
from mastermind_client.network import session as internal
from mastermind_client.network.address import Address
from mastermind_client.network.discovery import FoundRoom, search_rooms
from mastermind_client.network.handshake import Greeting, list_rooms
from mastermind_client.network.socket_link import socket_dialer
from mastermind_client.network.wallet import Wallet
from mastermind_shared.errors import InvalidInput, ProtocolError, Refusal
from mastermind_shared.game.given import GivenCode, shown, whole_number
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Feedback, feedback_of
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.events import GuessScored
from mastermind_shared.protocol.fields import Role

_MOVES = (commands.SetCode, commands.Guess, commands.Resign, commands.Skip)


class Session:
    """One seat, or one spectator, in one room. `connect` and `create_room` make these."""

    def __init__(self, session: internal.RoomSession, *, knows_hard: bool) -> None:
        self._session = session
        self._knows_hard = knows_hard

    @property
    def room(self) -> str:
        """The room's code."""
        return self._session.table.room

    @property
    def seat(self) -> int | None:
        """The seat's number, or None for a spectator."""
        return self._session.seat

    @property
    def card(self) -> str | None:
        """The secret that stands for this person on this server. Pass it as `card` next time."""
        return self._session.card

    @property
    def rules(self) -> Rules:
        """The rules of the round being played, or else of the next."""
        table = self._session.table
        return table.live.rules if table.live else table.rules

    @property
    def hard(self) -> bool:
        """Whether every guess must fit the clues so far, in this round or else the next."""
        table = self._session.table
        return table.live.settings.hard if table.live else table.settings.hard

    @property
    def history(self) -> list[tuple[str, Feedback]]:
        """This seat's guesses in the latest round, as `suggest` takes them."""
        round = self._session.table.round
        if round is None or self.seat is None or self.seat not in round.breakers:
            return []
        return round.part(self.seat).history

    async def next_turn(self) -> None:
        """Wait until this seat is to guess."""
        if self.seat is None:
            raise Refusal("not_breaker", 'A spectator has no turns. Connect with role="breaker".')

        def to_guess() -> bool:
            round = self._session.table.live
            if round is None or not round.codes_set or round.paused:
                return False
            return self.seat in round.awaited

        await self._session.until(to_guess)
        self._require_playable()

    async def guess(self, code: GivenCode) -> Feedback:
        """Play the next guess, and return its clue."""
        round = self._session.table.live
        if round is None or self.seat is None or self.seat not in round.breakers:
            raise Refusal("not_breaker", "This seat is not guessing now. Await next_turn() first.")
        self._require_playable()
        guess = commands.Guess(round.number, round.board(self.seat).turn, round.rules.parse(code))
        cuts = len(self._session.log.cuts)
        try:
            await self._request(guess)
        except Refusal as refusal:
            if refusal.code == "stale_turn" and len(self._session.log.cuts) > cuts:
                return await self.guess(code)  # The server lost some rows, so the turn is another.
            raise
        return self._clue_for(guess)

    async def send(self, type: str, **fields: Any) -> None:
        """Have any of the protocol's room commands carried out. `round` is filled in."""
        round = self._session.table.round
        message = {"type": type, "round": round.number if round else 0, **fields}
        if "code" in fields and not isinstance(fields["code"], str):
            message["code"] = self.rules.parse(fields["code"])
        command = messages.checked_command(message)
        if not isinstance(command, commands.RoomCommand):
            raise InvalidInput(f'"{type}" is not a command within a room.')
        await self._request(command)

    async def events(self, after: int = 0) -> AsyncIterator[dict[str, Any]]:
        """The protocol's events, from number `after` + 1 on, waiting for each new one.

        If the server loses the end of its log, `seq` goes back to the first event that is new.
        """
        start = whole_number(after)
        if start is None or start < 0:
            raise InvalidInput(f"after must be an event's number, or 0, not {shown(after)}.")
        log = self._session.log
        seen, cuts_seen = start, len(log.cuts)

        def has_unseen() -> bool:
            nonlocal seen, cuts_seen
            seen = min([seen, *log.cuts[cuts_seen:]])
            cuts_seen = len(log.cuts)
            return len(log.events) > seen

        while True:
            await self._session.until(has_unseen)
            yield json.loads(encode(log.events[seen]))
            seen += 1

    async def _request(self, command: commands.RoomCommand) -> None:
        """A move that meets a pause waits for its end, since a program may not know of pauses."""
        while True:
            try:
                return await self._session.request(command)
            except Refusal as refusal:
                if refusal.code != "paused" or not isinstance(command, _MOVES):
                    raise
            await self._session.until(lambda: not self._session.table.paused)

    def _clue_for(self, guess: commands.Guess) -> Feedback:
        for event in reversed(self._session.log.events):
            if not isinstance(event, GuessScored) or event.seat != self.seat:
                continue
            if event.round == guess.round and event.turn == guess.turn:
                return feedback_of(event.exact, event.partial, event.marks)
        raise ProtocolError("The server accepted a guess, but sent no clue for it.")

    def _require_playable(self) -> None:
        """A room may turn hard after the program has sat down."""
        if self.hard and not self._knows_hard:
            raise _hard_room()


@asynccontextmanager
async def connect(
    address: str,
    name: str | None = None,
    *,
    role: Role = "breaker",
    password: str | None = None,
    trust: str | PathLike[str] | None = None,
    hard: bool = False,
    card: str | None = None,
) -> AsyncIterator[Session]:
    """Join a room, and leave it at the end. With no room in the address there must be just one.

    `hard` says that the program can play hard mode. Without it, such a room gives it no seat.
    A club's member needs only their `card`, which also finds the club's room.
    """
    if not isinstance(hard, bool):
        raise InvalidInput(f"hard must be True or False, not {shown(hard)}.")
    place = messages.given_address(address)
    certificate = messages.given_trust(trust)
    fields = messages.greeting_fields(name, role, password, card)
    if place.host is None or place.room is None:
        rooms = await _rooms_at(place, certificate, fields["card"])
        if len(rooms) != 1:
            raise Refusal("unknown_room", f"{len(rooms)} rooms match {address}, and one must.")
        place = rooms[0].address
    greeting = messages.checked_command({"type": "join", "room": place.room, **fields})
    assert isinstance(greeting, commands.Join)
    knows_hard = hard or greeting.role == "spectator"
    if not knows_hard:
        listings = await list_rooms(socket_dialer(place, certificate), greeting.room)
        if any("hard" in listing.needs for listing in listings):
            raise _hard_room()
    async with _seated(place, certificate, greeting, knows_hard=knows_hard) as session:
        yield session


@asynccontextmanager
async def create_room(
    address: str,
    name: str,
    *,
    role: Role = "maker",
    rules: Rules | str | None = None,
    password: str | None = None,
    trust: str | PathLike[str] | None = None,
    card: str | None = None,
    server_password: str | None = None,
    club: str | None = None,
    **settings: Any,
) -> AsyncIterator[Session]:
    """Open a room on a running server, with any of the protocol's settings, and own it.

    `password` is the new room's, for its guests. `server_password` is what the server may ask for.
    `club`, the id or name of one that `card` leads, keeps the room for its members.
    """
    place = messages.given_address(address)
    if place.host is None:
        raise InvalidInput(f"{place} is a room's code. Pass the address of a server.")
    fields = messages.greeting_fields(name, role, password, card) | messages.room_fields(
        rules, settings, server_password, club
    )
    greeting = messages.checked_command({"type": "create", **fields})
    assert isinstance(greeting, commands.Create)
    certificate = messages.given_trust(trust)
    async with _seated(place, certificate, greeting, knows_hard="hard" in settings) as session:
        yield session


async def _rooms_at(place: Address, trust: Path | None, card: str | None) -> list[FoundRoom]:
    if card is None:
        return (await search_rooms(place, trust)).rooms
    from mastermind_client.network.club_rooms import search_with_card  # Only a card needs it.

    return (await search_with_card(place, trust, Wallet(card))).rooms


@asynccontextmanager
async def _seated(
    address: Address, trust: Path | None, greeting: Greeting, *, knows_hard: bool
) -> AsyncIterator[Session]:
    inner = internal.RoomSession(socket_dialer(address, trust))
    await inner.enter(greeting)
    try:
        yield Session(inner, knows_hard=knows_hard)
    finally:
        await inner.leave()
        await inner.close()


def _hard_room() -> Refusal:
    return Refusal(
        "upgrade_needed",
        "That room plays hard mode, in which every guess must fit the clues so far. "
        "If your program can, connect with hard=True, and pass hard=session.hard to suggest().",
    )
