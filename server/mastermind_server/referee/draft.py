"""What the referee knows, what it is told, and the scratch pad that it rules on."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from mastermind_server import limits
from mastermind_server.presence.connections import Attendee
from mastermind_server.referee.vault import Vault
from mastermind_server.storage.entries import Audience, Entry, Seal
from mastermind_shared.game.secret_codes import SecretSource, random_salt, random_secret
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.events import Event
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.fold import apply
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table

_NOBODY = Audience()


class State(Struct, frozen=True):
    """A room as the server knows it: the table with nothing hidden, and the vault."""

    table: Table = Table()
    vault: Vault = Vault()

    def after(self, event: Event, seal: Seal | None) -> "State":
        """The state after one more entry, given in its private form if it has one."""
        table = apply(self.table, event)
        return State(table, self.vault.after(event, seal, table))


class Situation(Struct, frozen=True):
    """Everything from outside the log that a ruling may depend on."""

    now: float
    away: Mapping[Seat, float]
    """The people with no connection, and since when."""
    secrets: SecretSource = random_secret
    resumed_at: float = 0
    """When the server last came back from a freeze or a restart."""
    salt: Callable[[], str] = random_salt
    people: Callable[[], Sequence[Attendee]] = tuple
    """Lists everyone who is connected. In a crowd that takes time, so few rulings ask."""

    def gone_at(self, seat: Seat) -> float:
        return limits.end_of_grace(self.away[seat], self.resumed_at)

    @property
    def just_left(self) -> set[Seat]:
        """The people whose absence does not count yet."""
        return {seat for seat in self.away if self.now < self.gone_at(seat)}

    @property
    def gone(self) -> set[Seat]:
        """The people whose absence counts."""
        return {seat for seat in self.away if self.now >= self.gone_at(seat)}


class Draft:
    """The entries that a ruling adds, and the state after them. Dropping it changes nothing."""

    __slots__ = ("entries", "situation", "state", "table")

    def __init__(self, state: State, situation: Situation) -> None:
        self.state = state
        self.table = state.table
        self.situation = situation
        self.entries: list[Entry] = []

    def record(
        self,
        public: Event,
        *,
        private: Event | None = None,
        audience: Audience = _NOBODY,
        seal: Seal | None = None,
    ) -> None:
        """Add an event, with the private form that only `audience` is sent."""
        seq, now = self.table.seq + 1, self.situation.now
        public = replace(public, seq=seq, at=now)
        if private is None:
            self.state = self.state.after(public, seal)
            private_json = None
        else:
            private = replace(private, seq=seq, at=now)
            self.state = self.state.after(private, seal)
            private_json = encode(private)
        self.table = self.state.table
        self.entries.append(Entry(seq, encode(public), private_json, audience, seal))

    @property
    def owner_alone(self) -> Audience:
        return Audience(frozenset(seat for seat in self.table.players if seat == self.table.owner))

    def asker(self, seat: Seat | None) -> Asker:
        situation = self.situation
        just_left = situation.just_left if situation.away else ()
        return Asker(self.table, seat, situation.away, situation.now, just_left)

    def require(self, seat: Seat | None, permission: Permission) -> None:
        """Raise the `Refusal`, unless the seat may do this now."""
        refusal = refusal_for(self.asker(seat), permission)
        if refusal is not None:
            raise refusal

    def present(self, seat: Seat) -> bool:
        """Whether a person sits in this seat and is connected."""
        player = self.table.players.get(seat)
        if player is None or player.computer or player.local:
            return False
        return seat not in self.situation.away

    @property
    def deserted(self) -> bool:
        """Whether no seated person is connected. Then no turn passes, and no clock runs."""
        return not any(self.present(seat) for seat in self.table.players)

    def live_round(self) -> Round:
        """The round being played, for a ruling that knows that there is one."""
        round = self.table.live
        assert round is not None
        return round
