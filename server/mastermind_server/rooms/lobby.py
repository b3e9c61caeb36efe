"""All the rooms of one server: loading, opening, finding, listing and ending them."""

import asyncio
import logging
import secrets

from mastermind_server.clock import Alarm
from mastermind_server.limits import CLOSED_LOG_LIFE, COUNTDOWN, Limits
from mastermind_server.presence.viewers import Peer, Viewer
from mastermind_server.referee.draft import State
from mastermind_server.rooms.attempts import LocalAttempts
from mastermind_server.rooms.passwords import Passwords
from mastermind_server.rooms.recovery import recovered
from mastermind_server.rooms.room import CodeTaken, Room, ServerStopping, unknown_room
from mastermind_server.rooms.services import Services
from mastermind_server.storage.store import DamagedLog
from mastermind_server.views.coach_queue import CoachQueue
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.protocol import ROOM_LETTERS
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.protocol.fields import RuleSheet, Seat
from mastermind_shared.protocol.replies import RoomListing
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.text import quoted

logger = logging.getLogger(__name__)

_TIDY_EVERY = 600.0
_CODE_LENGTH = 4


class Lobby:
    def __init__(self, services: Services, limits: Limits) -> None:
        self.services = services
        self.limits = limits
        self.rooms: dict[str, Room] = {}
        """By code, oldest first. A room holds its code and its place here while it is opened."""
        self.coach_queue = CoachQueue()
        self.set_aside: dict[str, str] = {}
        """For the code of each room whose log is damaged, what to tell the operator."""
        self._passwords = Passwords(services.attempts or LocalAttempts(services.clock))
        self._tidy_alarm = Alarm(services.clock, self._tidy)
        self._pruning: asyncio.Task[None] | None = None
        self._stopped = False

    async def start(self) -> None:
        """Load the stored rooms. Everyone is away, so every deadline starts afresh."""
        store = self.services.store
        states = {}
        for code in await store.open_rooms():
            try:
                states[code] = recovered(code, await store.read(code))
            except DamagedLog as damage:
                self._set_aside(code, damage)
        clock = self.services.clock
        clock.watch(on_resume=self._recheck_rooms_in_play)
        if states:
            clock.resumed_at = clock.now()
        for code, state in states.items():
            self._add_room(code, state).recheck()
        self._tidy_alarm.ring_by(clock.now())

    def stop(self) -> None:
        """Stop every room where it stands. The next start finds them all in the store."""
        self._stopped = True
        self.services.clock.stop_watching()
        self._tidy_alarm.stop()
        if self._pruning is not None:
            self._pruning.cancel()
        for room in list(self.rooms.values()):
            room.stop()
        self.rooms.clear()

    async def create(self, peer: Peer, command: Create) -> tuple[Room, Viewer]:
        password_hash = None
        if command.password:
            password_hash = await self._passwords.hash(command.password, peer)
        code = _random_letters(_CODE_LENGTH)
        while True:
            self._require_space()
            if code not in self.rooms and code not in self.set_aside:
                room = self._add_room(code, State())
                try:
                    return room, await room.open(peer, command, password_hash)
                except CodeTaken:
                    pass
            code += _random_letters(1)  # Codes grow on a server so busy that they collide.

    async def join(self, peer: Peer, command: Join) -> tuple[Room, Viewer]:
        self._require_running()
        room = self._find(command.room)
        if room is None:
            code = command.room.strip().upper()
            if code in self.set_aside:
                raise Refusal(
                    "unknown_room",
                    f"The server cannot read its record of room {code}. Open a new room.",
                )
            raise unknown_room(command.room)
        password_hash = room.state.vault.password_hash
        if password_hash is not None and command.token is None:
            await self._passwords.check(command.password, password_hash, peer=peer, room=room.code)
        return room, await room.admit(peer, command)

    def listings(self, code: str | None = None) -> tuple[RoomListing, ...]:
        """The rooms that anyone may know about, newest first, or else the one with a code."""
        if code is None:
            newest_first = reversed(self.rooms.values())
            return tuple(_listing(room) for room in newest_first if _is_listed(room))
        room = self._find(code)
        return () if room is None else (_listing(room),)

    def has_room(self, code: str) -> bool:
        return self._find(code) is not None

    def expected_players(self, *, besides: tuple[str, Seat | None]) -> int:
        """How many players are connected or may be back in a moment, besides one (room, seat)."""
        count = 0
        for code, room in self.rooms.items():
            for seat in room.attendance.expected(COUNTDOWN):
                if (code, seat) != besides:
                    count += 1
        return count

    async def end_room(self, code: str, why: str) -> None:
        """Close a room for good, if there is one with this code, and tell its viewers why."""
        if code in self.rooms:
            await self.rooms[code].close(why)

    async def end_all_rooms(self, why: str) -> None:
        for code in list(self.rooms):
            await self.end_room(code, why)

    def _find(self, typed_code: str) -> Room | None:
        room = self.rooms.get(typed_code.strip().upper())
        if room is None or not room.opened:
            return None
        return room

    def _set_aside(self, code: str, damage: DamagedLog) -> None:
        """Nothing closes such a room, so nothing prunes it either."""
        self.set_aside[code] = (
            f"Room {quoted(code)} is set aside, untouched. {damage} Other rooms are not affected."
        )
        logger.warning("%s", self.set_aside[code])

    def _add_room(self, code: str, state: State) -> Room:
        room = Room(code, state, self.services, self.limits, on_gone=self._remove_room)
        self.rooms[code] = room
        return room

    def _remove_room(self, room: Room) -> None:
        self.rooms.pop(room.code, None)

    def _require_running(self) -> None:
        # To say that the room is unknown would end a client that should come back.
        if self._stopped:
            raise ServerStopping

    def _require_space(self) -> None:
        self._require_running()
        if 0 < self.limits.rooms <= len(self.rooms):
            raise Refusal(
                "server_full",
                f"This server has its limit of {self.limits.rooms:,} rooms. Join one.",
            )

    def _recheck_rooms_in_play(self) -> None:
        """After a freeze, their players are waiting to see how much time they have."""
        for room in list(self.rooms.values()):
            if room.viewers.players and room.table.live:
                room.recheck()

    def _tidy(self) -> None:
        self._pruning = asyncio.create_task(self._prune())

    async def _prune(self) -> None:
        clock = self.services.clock
        try:
            await self.services.store.prune(before=clock.now() - CLOSED_LOG_LIFE)
        except StorageError as error:
            logger.error("%s", error)
        self._tidy_alarm.ring_by(clock.now() + _TIDY_EVERY)


def _random_letters(count: int) -> str:
    return "".join(secrets.choice(ROOM_LETTERS) for _ in range(count))


def _is_listed(room: Room) -> bool:
    has_people = bool(room.state.vault.token_hashes)
    return has_people and not room.table.settings.unlisted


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
