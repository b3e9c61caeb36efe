"""One room at work: it asks the referee, stores the ruling, and only then tells anyone."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from mastermind_server import limits, referee
from mastermind_server.referee import deadlines, seating, setup
from mastermind_server.referee.consequences import settle
from mastermind_server.referee.draft import CREATOR, Draft, Moment, State
from mastermind_server.rooms import credentials
from mastermind_server.rooms.attendance import Attendance
from mastermind_server.rooms.clock import Timer
from mastermind_server.rooms.computers import ComputerBreakers
from mastermind_server.rooms.services import Services
from mastermind_server.rooms.viewers import Peer, Viewer
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.commands import Create, Join, Leave, RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import Error, Farewell, Seated
from mastermind_shared.room.names import checked_name
from mastermind_shared.room.table import Table

logger = logging.getLogger(__name__)

_PAGE = 100
_RETRY_AFTER = 5.0


class Room:
    def __init__(
        self, code: str, state: State, services: Services, on_close: Callable[[str], object]
    ):
        self.code = code
        self.state = state
        self.attendance = Attendance(services.clock, [player.seat for player in state.table.people])
        self.viewers = self.attendance.viewers
        self._services = services
        self._on_close = on_close
        self._alarm: tuple[float, Timer] | None = None
        self._stopped = False
        self._computers = ComputerBreakers(lambda: self.table, self.play, services.computer_pause)

    @property
    def table(self) -> Table:
        return self.state.table

    def open(self, peer: Peer, command: Create, password_hash: str | None) -> Viewer:
        """Begin the log, with the creator in the first seat."""
        draft, token = self._draft(), credentials.new_token()
        setup.open_room(draft, self.code, command, password_hash)
        seating.seat_person(draft, command.name, command.role, credentials.hash_token(token))
        self._commit(draft)
        return self._welcome(Viewer(peer, CREATOR, 0), token)

    def reopen(self) -> None:
        """Carry on after a restart. Everyone is away, so every deadline starts afresh."""
        self._react()

    def admit(self, peer: Peer, command: Join) -> Viewer:
        """Seat a newcomer, a returning player or a spectator."""
        if not 0 <= command.after <= self.table.seq:
            raise Refusal("bad_after", f"This room's events run from 1 to {self.table.seq}.")
        if command.token is not None:
            return self._readmit(peer, command.token, command.after)
        if command.role == "spectator":
            if len(self.viewers.spectators) >= limits.SPECTATORS:
                raise Refusal(
                    "room_full",
                    f"Room {self.code} has {limits.SPECTATORS:,} spectators. Try later.",
                )
            name = checked_name("Someone" if command.name is None else command.name)
            return self._welcome(Viewer(peer, None, command.after, name), None)
        draft, token = self._draft(), credentials.new_token()
        deadlines.restart_clock(draft)
        seating.seat_person(draft, command.name, command.role, credentials.hash_token(token))
        self._commit(draft)
        return self._welcome(Viewer(peer, self.table.last_seat, command.after), token)

    def _readmit(self, peer: Peer, token: str, after: int) -> Viewer:
        seats = {held: seat for seat, held in self.state.vault.token_hashes.items()}
        seat = seats.get(credentials.hash_token(token))
        if seat is None:
            raise Refusal("bad_token", "That seat is no longer yours. Join the room afresh.")
        if old := self.viewers.players.get(seat):
            _dismiss(old, Farewell.REPLACED, "You resumed this seat somewhere else.")
        if self._draft().deserted:
            self._react(deadlines.restart_clock)
        blameless = seat in self.attendance.cut_off
        viewer = self._welcome(Viewer(peer, seat, after), token)
        self._react(lambda draft: deadlines.welcome_back(draft, seat, blameless))
        return viewer

    def _welcome(self, viewer: Viewer, token: str | None) -> Viewer:
        self.attendance.arrive(viewer)
        now = self._services.clock.now()
        hosts = self._services.hosts if viewer.peer.address in ("127.0.0.1", "::1") else ()
        viewer.peer.write(encode(Seated(self.code, viewer.seat, token, self.table.seq, now, hosts)))
        return viewer

    async def catch_up(self, viewer: Viewer) -> None:
        """Send the log from where the viewer is, as fast as it reads. New entries then follow."""
        while viewer.seq < self.table.seq:
            for entry in self._services.store.read(self.code, viewer.seq, _PAGE):
                if not (await viewer.peer.drain() and viewer in self.viewers):
                    return
                viewer.send(entry)
            if viewer.seq < self.table.seq:
                await asyncio.sleep(0)
        viewer.live = True
        self.attendance.brief(viewer)

    def detach(self, viewer: Viewer) -> None:
        """A connection has ended. Its seat keeps."""
        if viewer in self.viewers:
            self.attendance.depart(viewer)
            if viewer.seat is not None:
                self._react()

    def play(self, seat: Seat | None, command: RoomCommand, name: str = "") -> None:
        """Carry out a command, or raise a `Refusal` and change nothing."""
        draft = self._draft()
        referee.decide(draft, seat, command, name)
        before = self.table.players
        self._commit(draft)
        if self.table.players is not before:
            self._see_off(before.keys() - self.table.players.keys(), isinstance(command, Leave))

    def _see_off(self, seats: set[Seat], willing: bool) -> None:
        for seat in seats:
            viewer = self.attendance.unseat(seat)
            if viewer and not willing:
                _dismiss(viewer, Farewell.REMOVED, "The room's owner removed you.")

    def close(self, why: str) -> None:
        """End the room for good."""
        with suppress(StorageError):  # It would come back after a restart, and expire then.
            self._services.store.close_room(self.code, self._services.clock.now())
        for viewer in self.stop():
            _dismiss(viewer, Farewell.ROOM_CLOSED, why)
        self._on_close(self.code)

    def stop(self) -> list[Viewer]:
        """Cancel every timer and task, and say who was connected. The log stays."""
        self._stopped = True
        self._computers.stop()
        if self._alarm:
            self._alarm[1].cancel()
        return self.attendance.stop()

    def _draft(self) -> Draft:
        return Draft(
            self.state,
            Moment(self._services.clock.now(), self.attendance.away, self._services.secrets),
        )

    def _commit(self, draft: Draft) -> None:
        settle(draft)
        if draft.entries:
            try:
                self._services.store.append(self.code, self.table.seq, draft.entries)
            except StorageError as error:
                logger.error("%s", error)
                raise Refusal(
                    "storage_failed",
                    "The server could not save that, so it did not count. Its disk may be full.",
                ) from None
            self.state = draft.state
            self.viewers.broadcast(draft.entries)
        self._computers.wake()
        self._set_alarm(min(deadlines.next_deadline(draft), self._expiry(draft.moment.now)))

    def _react(self, ruling: Callable[[Draft], None] = lambda draft: None) -> None:
        """Record what follows from time or presence, with nobody to tell if that fails."""
        draft = self._draft()
        ruling(draft)
        try:
            self._commit(draft)
        except Refusal:
            self._set_alarm(draft.moment.now + _RETRY_AFTER)

    def _expiry(self, now: float) -> float:
        if not self.state.vault.token_hashes:
            return self.table.at + limits.EMPTY_ROOM_GRACE
        return (now if self.viewers.players else self.attendance.last_seen) + limits.IDLE_ROOM_LIFE

    def _set_alarm(self, when: float) -> None:
        """An alarm only makes the room look at the time, so an early or stale one is harmless."""
        if self._stopped or (self._alarm and self._alarm[0] <= when):
            return
        if self._alarm:
            self._alarm[1].cancel()
        clock = self._services.clock
        self._alarm = when, clock.call_later(max(when - clock.now(), 0), self._ring)

    def _ring(self) -> None:
        self._alarm = None
        now = self._services.clock.now()
        if now >= self._expiry(now):
            self.close("The room has closed, because its players are gone.")
        else:
            self._react()


def _dismiss(viewer: Viewer, farewell: Farewell, why: str) -> None:
    viewer.peer.write(encode(Error(farewell.name.lower(), why)))
    viewer.peer.close(farewell)
