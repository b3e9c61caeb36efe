"""What the referee knows, what it is told, and the scratch pad that it rules on."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mastermind_server.storage.entries import Audience, Entry, Seal
from mastermind_shared.errors import Refusal
from mastermind_shared.game.secret_codes import SecretSource, random_salt, random_secret
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.events import Event, PlayerJoined, PlayerLeft
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.fold import apply
from mastermind_shared.room.table import Round, Table

CREATOR: Seat = 1


class Vault(Struct, frozen=True):
    """The seals that still matter."""

    secret: str = ""
    salt: str = ""
    password_hash: str | None = None
    token_hashes: Mapping[Seat, str] = MappingProxyType({})


class State(NamedTuple):
    """The fold of every private form, and of every seal."""

    table: Table = Table()
    vault: Vault = Vault()

    def after(self, event: Event, seal: Seal | None) -> "State":
        vault = self.vault
        if isinstance(event, PlayerLeft):
            tokens = {seat: held for seat, held in vault.token_hashes.items() if seat != event.seat}
            vault = replace(vault, token_hashes=tokens)
        elif seal and seal.token_hash and isinstance(event, PlayerJoined):
            vault = replace(vault, token_hashes={**vault.token_hashes, event.seat: seal.token_hash})
        elif seal and seal.secret and seal.salt:
            vault = replace(vault, secret=seal.secret, salt=seal.salt)
        elif seal and seal.password_hash:
            vault = replace(vault, password_hash=seal.password_hash)
        return State(apply(self.table, event), vault)


class Moment(NamedTuple):
    """Everything from outside the log that a ruling may depend on."""

    now: float
    away: Mapping[Seat, float]
    """The people with no connection, and since when."""
    secrets: SecretSource = random_secret
    salt: Callable[[], str] = random_salt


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
        private: Event | None = None,
        audience: Audience = Audience(),  # noqa: B008 (it is frozen)
        seal: Seal | None = None,
    ) -> None:
        """Add an event, with the private form that only `audience` is sent."""
        seq, now = self.table.seq + 1, self.moment.now
        public = replace(public, seq=seq, at=now)
        private = private and replace(private, seq=seq, at=now)
        self.state = self.state.after(private or public, seal)
        self.table = self.state.table
        hidden = encode(private) if private else None
        self.entries.append(Entry(seq, encode(public), hidden, audience, seal))

    def present(self, seat: Seat | None) -> bool:
        """Whether a person sits in this seat and is connected."""
        player = None if seat is None else self.table.players.get(seat)
        return player is not None and not player.computer and seat not in self.moment.away

    @property
    def deserted(self) -> bool:
        """Whether no seated person is connected. Then no turn passes, and no clock runs."""
        return not any(map(self.present, self.table.players))

    def live_round(self, number: int | None = None) -> Round:
        """The round being played, which must be the one that a command names."""
        round = self.table.live
        if round is None:
            raise Refusal("no_round", "No round is being played.")
        if number not in (None, round.number):
            raise Refusal("stale_round", f"This is round {round.number}, not round {number}.")
        return round

    def require_owner(self, seat: Seat, deed: str) -> None:
        if seat != self.table.owner:
            owner = self.table.name(self.table.owner)
            raise Refusal("not_owner", f"Only {owner}, who owns the room, can {deed}.")

    def require_break(self, deed: str) -> None:
        if self.table.live:
            raise Refusal("round_running", f"You can {deed} when this round is over.")
