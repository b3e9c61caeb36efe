"""The requests that bring a connection into a room: create, take a seat, resume one, and watch."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from mastermind_server import limits
from mastermind_server.addresses import LOOPBACK
from mastermind_server.people.cards import Holder
from mastermind_server.presence.allowances import Allowances
from mastermind_server.presence.attendance import Attendance
from mastermind_server.presence.connections import Connection, Peer
from mastermind_server.referee import deadlines, local, naming, seating, setup
from mastermind_server.referee.draft import Draft, State
from mastermind_server.referee.running import leading, moderation
from mastermind_server.rooms.requests import Batch, Request, storage_failed
from mastermind_server.rooms.services import Services
from mastermind_server.rooms.tokens import hash_token, seat_of_token, token_is_void
from mastermind_shared.errors import Refusal
from mastermind_shared.language import number, tr
from mastermind_shared.protocol import FEATURES, WEB_FEATURE
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.commands import Create, Join, SetRole
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import Seated
from mastermind_shared.room import capacity, duel
from mastermind_shared.room.names import checked_name
from mastermind_shared.room.table import CREATOR, Player, Table

_Command = TypeVar("_Command", bound=Create | Join)


class Entrance(NamedTuple):
    """What an arrival needs of its room."""

    attendance: Attendance
    allowances: Allowances
    services: Services
    on_no_show: Callable[[], None]
    """Is called for a player who was ruled present, but has hung up since."""


class Arrival(Request, Generic[_Command]):
    """A peer asks to come in. `connection` is its place in the room if that is accepted."""

    def __init__(self, entrance: Entrance, peer: Peer, command: _Command, holder: Holder) -> None:
        self.connection = Connection(peer, seq=command.after if isinstance(command, Join) else 0)
        self.connection.person = holder.person
        self.connection.brought_card = not holder.is_new
        self._attendee = self.connection.attendee()
        self._command: _Command = command
        self._holder = holder
        self._entrance = entrance

    @property
    def _leads_the_club(self) -> bool:
        return self._holder.club_pass is not None and self._holder.club_pass.leads

    def _token_of_card(self, table: Table) -> str:
        return self._entrance.services.cards.token_of(self._holder, table.room)

    def _let_in(self, state: State, seat: Seat | None, token: str | None) -> None:
        connection, services = self.connection, self._entrance.services
        connection.seat = seat
        if connection.hung_up:
            self._entrance.on_no_show()
            return
        self._entrance.attendance.arrive(connection)
        seated = Seated(
            room=state.table.room,
            seat=seat,
            token=token,
            latest=state.table.seq,
            now=services.clock.now(),
            hosts=services.hosts if connection.peer.address in LOOPBACK else (),
            features=FEATURES if services.home_page is None else (*FEATURES, WEB_FEATURE),
            card=self._card_to_give(state),
            server=services.cards.server_id,
            public_url=services.public_url,
        )
        if state.vault.club is not None and self._holder.club_pass is not None:
            seated = replace(seated, club=state.vault.club)
            if self._leads_the_club:
                key = services.cards.screen_key(state.vault.club, state.table.room)
                seated = replace(seated, screen_key=key)
        connection.peer.write(encode(seated))

    def _card_to_give(self, state: State) -> str | None:
        """A new card is given out only if it is the seat's. Otherwise it would pass for that."""
        holder, seat = self._holder, self.connection.seat
        if self.connection.person is None:  # A big screen.
            return None
        if seat is not None and holder.is_new and seat != seat_of_card(state, holder):
            return None
        return holder.card

    def _come_back(self, draft: Draft, batch: Batch, seat: Seat) -> None:
        """Rule on a return to a seat that is still held."""
        after_restart = seat in self._entrance.attendance.cut_off
        if after_restart or seat in draft.situation.gone:
            deadlines.restart_clock(draft)
        batch.mark_present(draft, seat)
        deadlines.welcome_back(draft, seat, after_restart)
        if self._leads_the_club:
            leading.take_over(draft, seat)
        self.account = self._entrance.allowances.for_return(self.connection.peer.address)
        if draft.table.seq < capacity.EVENTS:
            seating.attach_card(draft, seat, self._attendee)


class OpenRoom(Arrival[Create]):
    """Begins the log, with the creator in the first seat."""

    def __init__(
        self,
        entrance: Entrance,
        peer: Peer,
        command: Create,
        holder: Holder,
        *,
        code: str,
        password_hash: str | None,
        on_failure: Callable[[], None],
    ) -> None:
        super().__init__(entrance, peer, command, holder)
        self._code = code
        self._password_hash = password_hash
        self._on_failure = on_failure

    def rule(self, draft: Draft, batch: Batch) -> None:
        command = self._command
        setup.open_room(draft, self._code, command, self._password_hash)
        token_hash = hash_token(self._token_of_card(draft.table))
        # A club's room is always led, so that it never passes to a member by itself.
        role = command.role if command.club is None else "spectator"
        seat = seating.seat_person(draft, command.name, role, token_hash, self._attendee)
        if role != command.role:
            role = duel.role_on_arrival(draft.table, seat, command.role)
            leading.give_role(draft, seat, SetRole(role, seat))
        local.seat_others(draft, command)
        batch.mark_present(draft, seat)

    def accept(self, state: State) -> None:
        self._let_in(state, CREATOR, self._token_of_card(state.table))

    def finish(self, error: Exception | None) -> None:
        super().finish(error)
        if error is not None:
            self._on_failure()


class TakeSeat(Arrival[Join]):
    """Gives a card the seat that it has, or the one that it left, or else a new one."""

    _seat: Seat
    """The seat that the latest ruling gave."""
    _token: str
    """What opens that seat."""

    def rule(self, draft: Draft, batch: Batch) -> None:
        self._token = self._token_of_card(draft.table)
        seat = seat_of_card(draft.state, self._holder)
        if seat is None:
            self._sit_down(draft, batch)
            return
        self._seat = seat
        self._come_back(draft, batch, seat)
        seating.attach_token(draft, seat, hash_token(self._token))

    def accept(self, state: State) -> None:
        self._let_in(state, self._seat, self._token)

    def not_stored(self, state: State) -> None:
        """A full disk keeps nobody from a seat that is already theirs."""
        self._token = self._token_of_card(state.table)
        seat = seat_of_token(self._token, state.vault.token_hashes)
        if seat is None:
            raise storage_failed()
        self._seat = seat
        self.accept(state)

    def _sit_down(self, draft: Draft, batch: Batch) -> None:
        command, attendee = self._command, self._attendee
        deadlines.restart_clock(draft)
        former = self._former_player(draft.state)
        if former is None:
            token_hash = hash_token(self._token)
            team = self._holder.club_pass.team if self._holder.club_pass else 0
            role = "spectator" if self._leads_the_club else command.role
            self._seat = seating.seat_person(draft, command.name, role, token_hash, attendee, team)
        else:
            is_of_another_card = draft.state.vault.visitors[former.who].person != attendee.person
            if is_of_another_card and command.former_token is not None:
                self._token = command.former_token  # This card's token may yet open its own seat.
            token_hash = hash_token(self._token)
            self._seat = seating.seat_again(draft, former, command.name, token_hash, attendee)
        batch.mark_present(draft, self._seat)
        if self._leads_the_club:
            leading.take_over(draft, self._seat)
        known_by = command.name if self._holder.is_new else self._holder.person
        self.account = self._entrance.allowances.for_join(self.connection.peer.address, known_by)
        self.account.require()

    def _former_player(self, state: State) -> Player | None:
        """Who this was, if their card or their token had a seat that may be taken again."""
        departed = state.table.departed
        visitor = state.vault.visitor(self._holder.person)
        if visitor is not None:
            return next((player for player in departed.values() if player.who == visitor.who), None)
        token = self._command.former_token
        seat = None if token is None else seat_of_token(token, state.vault.former_token_hashes)
        return None if seat is None else departed.get(seat)


class ResumeSeat(Arrival[Join]):
    """Gives a seat to whoever shows its token, even if another connection holds it."""

    def rule(self, draft: Draft, batch: Batch) -> None:
        self._come_back(draft, batch, self._checked_seat(draft.state))

    def accept(self, state: State) -> None:
        self._let_in(state, self._checked_seat(state), self._command.token)

    def not_stored(self, state: State) -> None:
        self.accept(state)  # A full disk keeps nobody from a seat that is already theirs.

    def _checked_seat(self, state: State) -> Seat:
        seat = seat_of_token(self._command.token or "", state.vault.token_hashes)
        if seat is None:
            raise token_is_void()
        return seat


class Watch(Arrival[Join]):
    """Writes no event. It waits in the queue, so that a ban that is being stored applies to it."""

    def accept(self, state: State) -> None:
        if self._entrance.attendance.spectator_count >= limits.SPECTATORS:
            raise Refusal(
                "room_full",
                tr(
                    "Room {room} has {most} spectators. Try later.",
                    room=state.table.room,
                    most=number(limits.SPECTATORS),
                ),
            )
        if self._command.screen:
            self.connection.person = None
        else:
            if self._command.name is not None:
                self.connection.name = checked_name(self._command.name)
            moderation.require_not_banned(state, self.connection.name, self._attendee)
        self._let_in(state, seat=None, token=None)

    def not_stored(self, state: State) -> None:
        self.accept(state)


def seat_of_card(state: State, holder: Holder) -> Seat | None:
    """Where a card's holder sits now."""
    visitor = state.vault.visitor(holder.person)
    return None if visitor is None else naming.seat_of(state.table, visitor)


def needs_password(state: State, command: Join, holder: Holder) -> bool:
    """A token needs none, and nor does a card that has a seat or leads the room."""
    if command.token is not None and not command.screen:
        return False
    visitor = state.vault.visitor(holder.person)
    if visitor is None:
        return True
    return state.table.head not in visitor.seats and naming.seat_of(state.table, visitor) is None


def arrival_for(entrance: Entrance, peer: Peer, command: Join, holder: Holder) -> Arrival[Join]:
    """Which of the three ways to join a command asks for."""
    if command.token is not None and not command.screen:
        return ResumeSeat(entrance, peer, command, holder)
    if command.role == "spectator" or command.screen:
        return Watch(entrance, peer, command, holder)
    return TakeSeat(entrance, peer, command, holder)
