"""What the referee knows, what it is told, and the scratch pad that it rules on."""

from collections.abc import Callable, Container, Mapping
from types import MappingProxyType

from msgspec import Struct
from msgspec.structs import replace

from mastermind_server import limits
from mastermind_server.storage.entries import Audience, Entry, Seal
from mastermind_shared.game.secret_codes import SecretSource, random_salt, random_secret
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.events import Event, PlayerJoined, PlayerLeft, SeatHanded
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.fold import apply
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.room.table import Round, Table

_NOBODY = Audience()


class Vault(Struct, frozen=True):
    """What only the server knows about a room: the log's seals that still matter."""

    secret: str = ""
    salt: str = ""
    password_hash: str | None = None
    token_hashes: Mapping[Seat, str] = MappingProxyType({})
    former_token_hashes: Mapping[Seat, str] = MappingProxyType({})
    """Those of the seats that were left, and may be taken again."""

    def after(self, event: Event, seal: Seal | None, table: Table) -> "Vault":
        """The vault after one more entry, which has led to this table."""
        if isinstance(event, PlayerLeft):
            known = {**self.former_token_hashes, **self.token_hashes}
            return replace(
                self,
                token_hashes={seat: known[seat] for seat in known if seat in table.players},
                former_token_hashes={seat: known[seat] for seat in known if seat in table.departed},
            )
        if seal is None:
            return self
        if seal.token_hash and isinstance(event, PlayerJoined | SeatHanded):
            return replace(self, token_hashes={**self.token_hashes, event.seat: seal.token_hash})
        if seal.secret and seal.salt:
            return replace(self, secret=seal.secret, salt=seal.salt)
        if seal.password_hash:
            return replace(self, password_hash=seal.password_hash)
        return self


class State(Struct, frozen=True):
    """A room as the server knows it: the table with nothing hidden, and the vault."""

    table: Table = Table()
    vault: Vault = Vault()

    def after(self, event: Event, seal: Seal | None) -> "State":
        """The state after one more entry, given in its private form if it has one."""
        table = apply(self.table, event)
        return State(table, self.vault.after(event, seal, table))


class Moment(Struct, frozen=True):
    """Everything from outside the log that a ruling may depend on."""

    now: float
    away: Mapping[Seat, float]
    """The people with no connection, and since when."""
    secrets: SecretSource = random_secret
    resumed_at: float = 0
    """When the server last came back from a freeze or a restart."""
    salt: Callable[[], str] = random_salt

    @property
    def grace_ends(self) -> float:
        """Until when those whom that freeze or restart cut off may be on their way back."""
        return self.resumed_at + limits.RETURN_GRACE

    @property
    def sitting_out(self) -> Container[Seat]:
        """Whom a shared board passes by."""
        return () if self.now < self.grace_ends else self.away


class Draft:
    """The entries that a ruling adds, and the state after them. Dropping it changes nothing."""

    __slots__ = ("entries", "moment", "state", "table")

    def __init__(self, state: State, moment: Moment) -> None:
        self.state = state
        self.table = state.table
        self.moment = moment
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
        seq, now = self.table.seq + 1, self.moment.now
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

    def asker(self, seat: Seat | None) -> Asker:
        return Asker(self.table, seat, self.moment.away, self.moment.now)

    def require(self, seat: Seat | None, permission: Permission) -> None:
        """Raise the `Refusal`, unless the seat may do this now."""
        refusal = refusal_for(self.asker(seat), permission)
        if refusal is not None:
            raise refusal

    def present(self, seat: Seat) -> bool:
        """Whether a person sits in this seat and is connected."""
        player = self.table.players.get(seat)
        return player is not None and not player.computer and seat not in self.moment.away

    @property
    def deserted(self) -> bool:
        """Whether no seated person is connected. Then no turn passes, and no clock runs."""
        return not any(self.present(seat) for seat in self.table.players)

    def live_round(self) -> Round:
        """The round being played, for a ruling that knows that there is one."""
        round = self.table.live
        assert round is not None
        return round
