"""The requests that bring a connection into a room: create, take a seat, resume one, and watch."""

from collections.abc import Callable

from mastermind_server import limits
from mastermind_server.addresses import LOOPBACK
from mastermind_server.people.cards import Holder
from mastermind_server.presence.allowances import Allowances
from mastermind_server.presence.attendance import Attendance
from mastermind_server.presence.connections import Connection, Peer
from mastermind_server.referee import deadlines, naming, seating, setup
from mastermind_server.referee.draft import Draft, State
from mastermind_server.referee.running import moderation
from mastermind_server.referee.vault import Client
from mastermind_server.rooms.requests import Batch, Request, storage_failed
from mastermind_server.rooms.services import Services
from mastermind_server.rooms.tokens import hash_token, seat_of_token
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import FEATURES, WEB_FEATURE
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.commands import Create, Join
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import Farewell, Seated
from mastermind_shared.room import capacity
from mastermind_shared.room.names import checked_name
from mastermind_shared.room.table import CREATOR, Player, Table


def client_of(connection: Connection) -> Client:
    return Client(connection.peer.address, connection.person, connection.brought_card)


class Entrance:
    """Lets a connection into one room, once its arrival is accepted."""

    def __init__(
        self,
        attendance: Attendance,
        allowances: Allowances,
        services: Services,
        on_no_show: Callable[[], None],
    ) -> None:
        """`on_no_show` is called for a player who was ruled present, but has hung up since."""
        self.attendance = attendance
        self.allowances = allowances
        self.services = services
        self._on_no_show = on_no_show

    def let_in(
        self, connection: Connection, state: State, token: str | None, card: str | None
    ) -> None:
        if connection.hung_up:
            self._on_no_show()
            return
        self.attendance.arrive(connection)
        is_local = connection.peer.address in LOOPBACK
        seated = Seated(
            room=state.table.room,
            seat=connection.seat,
            token=token,
            latest=state.table.seq,
            now=self.services.clock.now(),
            hosts=self.services.hosts if is_local else (),
            features=FEATURES if self.services.home_page is None else (*FEATURES, WEB_FEATURE),
            card=card,
            server=self.services.cards.server_id,
        )
        connection.peer.write(encode(seated))

    def turn_out(self, before: State, state: State) -> None:
        """Dismiss the spectators whom new entries ban. Call it before those are sent."""
        if state.table.banned is before.table.banned:
            return
        banned = moderation.banned_people(state)
        for connection in list(self.attendance.connections.spectators):
            if connection.person in banned:
                self.attendance.depart(connection)
                connection.dismiss(Farewell.REMOVED, "The room's owner banned you.")


class Arrival(Request):
    """A peer asks to come in. `connection` is its place in the room if that is accepted."""

    def __init__(
        self, entrance: Entrance, peer: Peer, command: Create | Join, holder: Holder
    ) -> None:
        self.connection = Connection(peer, seq=command.after if isinstance(command, Join) else 0)
        self.connection.person = holder.person
        self.connection.brought_card = not holder.is_new
        self._holder = holder
        self._client = client_of(self.connection)
        self._entrance = entrance

    def _token_of_card(self, table: Table) -> str:
        return self._entrance.services.cards.token_of(self._holder, table.room)

    def _let_in(self, state: State, token: str | None) -> None:
        """A new card is given out only if it is the seat's. Otherwise it would pass for that."""
        card: str | None = self._holder.card
        seat = self.connection.seat
        if seat is not None and self._holder.is_new and seat != seat_of_card(state, self._holder):
            card = None
        self._entrance.let_in(self.connection, state, token, card)

    def _come_back(self, draft: Draft, batch: Batch, seat: Seat) -> None:
        """Rule on a return to a seat that is still held."""
        after_restart = seat in self._entrance.attendance.cut_off
        if after_restart or seat in draft.situation.gone:
            deadlines.restart_clock(draft)
        batch.mark_present(draft, seat)
        deadlines.welcome_back(draft, seat, after_restart)
        self.account = self._entrance.allowances.for_return(self.connection.peer.address)
        if draft.table.seq < capacity.EVENTS:
            seating.attach_card(draft, seat, self._client)


class OpenRoom(Arrival):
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
        self._command = command
        self._code = code
        self._password_hash = password_hash
        self._on_failure = on_failure

    def rule(self, draft: Draft, batch: Batch) -> None:
        command = self._command
        if command.settings.get("evasive") and not self._entrance.services.offers_evasion:
            raise Refusal("bad_settings", 'The evasive maker plays only in "mastermind solo".')
        setup.open_room(draft, self._code, command, self._password_hash)
        token_hash = hash_token(self._token_of_card(draft.table))
        seat = seating.seat_person(draft, command.name, command.role, token_hash, self._client)
        batch.mark_present(draft, seat)

    def accept(self, state: State) -> None:
        self.connection.seat = CREATOR
        self._let_in(state, self._token_of_card(state.table))

    def finish(self, error: Exception | None) -> None:
        super().finish(error)
        if error is not None:
            self._on_failure()


class TakeSeat(Arrival):
    """Gives a card the seat that it has, or the one that it left, or else a new one."""

    _seat: Seat
    """The seat that the latest ruling gave."""
    _token: str
    """What opens that seat."""

    def __init__(self, entrance: Entrance, peer: Peer, command: Join, holder: Holder) -> None:
        super().__init__(entrance, peer, command, holder)
        self._command = command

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
        self.connection.seat = self._seat
        self._let_in(state, self._token)

    def not_stored(self, state: State) -> None:
        """A full disk keeps nobody from a seat that is already theirs."""
        self._token = self._token_of_card(state.table)
        seat = seat_of_token(self._token, state.vault.token_hashes)
        if seat is None:
            raise storage_failed()
        self._seat = seat
        self.accept(state)

    def _sit_down(self, draft: Draft, batch: Batch) -> None:
        command, client = self._command, self._client
        deadlines.restart_clock(draft)
        former = self._former_player(draft.state)
        if former is None:
            token_hash = hash_token(self._token)
            self._seat = seating.seat_person(draft, command.name, command.role, token_hash, client)
        else:
            is_of_another_card = draft.state.vault.visitors[former.who].person != client.person
            if is_of_another_card and command.former_token is not None:
                self._token = command.former_token  # This card's token may yet open its own seat.
            token_hash = hash_token(self._token)
            self._seat = seating.seat_again(draft, former, command.name, token_hash, client)
        batch.mark_present(draft, self._seat)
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


class ResumeSeat(Arrival):
    """Gives a seat to whoever shows its token, even if another connection holds it."""

    def __init__(self, entrance: Entrance, peer: Peer, command: Join, holder: Holder) -> None:
        super().__init__(entrance, peer, command, holder)
        self._token = command.token or ""

    def rule(self, draft: Draft, batch: Batch) -> None:
        self._come_back(draft, batch, self._checked_seat(draft.state))

    def accept(self, state: State) -> None:
        self.connection.seat = self._checked_seat(state)
        self._let_in(state, self._token)

    def not_stored(self, state: State) -> None:
        self.accept(state)  # A full disk keeps nobody from a seat that is already theirs.

    def _checked_seat(self, state: State) -> Seat:
        seat = seat_of_token(self._token, state.vault.token_hashes)
        if seat is None:
            raise Refusal("bad_token", "That seat is no longer yours. Join the room afresh.")
        return seat


class Watch(Arrival):
    """Writes no event. It waits in the queue, so that a ban that is being stored applies to it."""

    def __init__(self, entrance: Entrance, peer: Peer, command: Join, holder: Holder) -> None:
        super().__init__(entrance, peer, command, holder)
        self._command = command

    def accept(self, state: State) -> None:
        if self._entrance.attendance.spectator_count >= limits.SPECTATORS:
            raise Refusal(
                "room_full",
                f"Room {state.table.room} has {limits.SPECTATORS:,} spectators. Try later.",
            )
        if self._command.screen:
            self.connection.person = None
            self._entrance.let_in(self.connection, state, token=None, card=None)
            return
        if self._command.name is not None:
            self.connection.name = checked_name(self._command.name)
        moderation.require_not_banned(state, self.connection.name, self._client)
        self._let_in(state, token=None)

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


def arrival_for(entrance: Entrance, peer: Peer, command: Join, holder: Holder) -> Arrival:
    """Which of the three ways to join a command asks for."""
    if command.token is not None and not command.screen:
        return ResumeSeat(entrance, peer, command, holder)
    if command.role == "spectator" or command.screen:
        return Watch(entrance, peer, command, holder)
    return TakeSeat(entrance, peer, command, holder)
