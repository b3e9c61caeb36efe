"""All the rooms of one server: opening, finding, listing and reloading them."""

import asyncio
import logging
import secrets

from mastermind_server.limits import CLOSED_LOG_LIFE, COUNTDOWN, Limits
from mastermind_server.referee.draft import State
from mastermind_server.rooms import credentials
from mastermind_server.rooms.clock import Timer
from mastermind_server.rooms.room import Room
from mastermind_server.rooms.services import Services
from mastermind_server.rooms.throttle import Throttle
from mastermind_server.rooms.viewers import Peer, Viewer
from mastermind_shared.errors import ProtocolError, Refusal, StorageError
from mastermind_shared.protocol import ROOM_LETTERS
from mastermind_shared.protocol.codec import decode_from_server
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.protocol.events import Event
from mastermind_shared.protocol.fields import RuleSheet, Seat
from mastermind_shared.protocol.replies import RoomListing
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.text import quoted

logger = logging.getLogger(__name__)

_TIDY_EVERY = 600.0
_ATTEMPTS, _ATTEMPT_EVERY = 5, 10.0


class Lobby:
    def __init__(self, services: Services, limits: Limits = Limits()) -> None:  # noqa: B008 (a tuple)
        self.services = services
        self.limits = limits
        self.rooms: dict[str, Room] = {}
        self._attempts: dict[tuple[str, str], Throttle] = {}
        self._hashing = asyncio.Lock()
        states = {code: self._load(code) for code in services.store.open_rooms()}
        for code, state in states.items():
            self.rooms[code] = Room(code, state, services, self.rooms.pop)
            self.rooms[code].reopen()
        self._tidying: Timer = services.clock.call_later(0, self._tidy)

    def _load(self, code: str) -> State:
        state = State()
        try:
            for entry in self.services.store.read(code):
                event = decode_from_server(entry.private or entry.public)
                if not isinstance(event, Event):
                    raise self.services.store.damaged()
                state = state.after(event, entry.seal)
        except ProtocolError as error:
            raise self.services.store.damaged() from error
        return state

    def listings(self, code: str | None = None) -> tuple[RoomListing, ...]:
        """The rooms that anyone may know about, newest first, or else the one with a code."""
        if code is not None:
            room = self.rooms.get(code.strip().upper())
            return (_listing(room),) if room else ()
        return tuple(
            _listing(room)
            for room in reversed(self.rooms.values())
            if room.state.vault.token_hashes and not room.table.settings.unlisted
        )

    def has_room(self, code: str) -> bool:
        return code in self.rooms

    def expected_players(self, *, besides: tuple[str, Seat | None]) -> int:
        """How many players are connected or may be back in a moment, besides one (room, seat)."""
        seats = {
            (code, seat)
            for code, room in self.rooms.items()
            for seat in room.attendance.expected(COUNTDOWN)
        }
        return len(seats - {besides})

    async def end_room(self, code: str, why: str) -> None:
        """Close a room for good, if there is one with this code, and tell its viewers why."""
        if code in self.rooms:
            self.rooms[code].close(why)

    async def end_all_rooms(self, why: str) -> None:
        for code in list(self.rooms):
            await self.end_room(code, why)

    async def create(self, peer: Peer, command: Create) -> tuple[Room, Viewer]:
        password_hash = None
        if command.password:
            async with self._hashing:
                password_hash = await asyncio.to_thread(credentials.hash_password, command.password)
        if 0 < self.limits.rooms <= len(self.rooms):
            raise Refusal(
                "server_full",
                f"This server has its limit of {self.limits.rooms:,} rooms. Join one.",
            )
        room = Room(self._new_code(), State(), self.services, self.rooms.pop)
        viewer = room.open(peer, command, password_hash)
        self.rooms[room.code] = room
        return room, viewer

    async def join(self, peer: Peer, command: Join) -> tuple[Room, Viewer]:
        room = self._find(command.room)
        if (stored := room.state.vault.password_hash) and command.token is None:
            await self._check_password(peer, room.code, command.password, stored)
            room = self._find(command.room)  # It may have closed meanwhile.
        return room, room.admit(peer, command)

    def _find(self, code: str) -> Room:
        if room := self.rooms.get(code.strip().upper()):
            return room
        raise Refusal(
            "unknown_room", f"There is no room {quoted(code)} here. Check the code with the host."
        )

    async def _check_password(self, peer: Peer, code: str, typed: str | None, stored: str) -> None:
        if not typed:
            raise Refusal(
                "password_required", f"Room {code} needs a password. Ask the host for it."
            )
        key, clock = (peer.address, code), self.services.clock
        async with self._hashing:  # One at a time, or parallel attempts would dodge the throttle.
            if key in self._attempts and self._attempts[key].allowance(clock.now()) < 1:
                raise Refusal("too_many_attempts", "Too many wrong passwords. Wait ten seconds.")
            if not await asyncio.to_thread(credentials.password_matches, typed, stored):
                attempts = self._attempts.setdefault(key, Throttle(1 / _ATTEMPT_EVERY, _ATTEMPTS))
                attempts.spend(clock.now())
                raise Refusal("wrong_password", f"That is not room {code}'s password. Try again.")

    def _new_code(self) -> str:
        """Four letters, or more on a server so busy that those keep colliding."""
        code = "".join(secrets.choice(ROOM_LETTERS) for _ in range(4))
        while self.services.store.holds(code):
            code += secrets.choice(ROOM_LETTERS)
        return code

    def _tidy(self) -> None:
        now = self.services.clock.now()
        try:
            self.services.store.prune(now - CLOSED_LOG_LIFE)
        except StorageError as error:
            logger.error("%s", error)
        self._attempts = {
            key: left for key, left in self._attempts.items() if left.allowance(now) < _ATTEMPTS
        }
        self._tidying = self.services.clock.call_later(_TIDY_EVERY, self._tidy)

    def stop(self) -> None:
        """Stop every room where it stands. The next start finds them all in the store."""
        self._tidying.cancel()
        for room in self.rooms.values():
            room.stop()
        self.rooms.clear()


def _listing(room: Room) -> RoomListing:
    table = room.table
    return RoomListing(
        room.code,
        owner=table.name(table.owner),
        rules=RuleSheet.of(table.rules),
        players=len(room.viewers.players),
        spectators=len(room.viewers.spectators),
        playing=table.live is not None,
        open=refusal_for(Asker(table, seat=None), Permission.TAKE_SEAT) is None,
        password=room.state.vault.password_hash is not None,
    )
