"""What only the server knows about a room: the log's seals that still matter."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mastermind_server.referee.visitors import Visitor, Visitors, visitors_after
from mastermind_server.storage.entries import Seal
from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import PersonId, Seat
from mastermind_shared.room.fold.lookups import without
from mastermind_shared.room.table import Table

_NOTHING: Mapping[Any, Any] = MappingProxyType({})
_GIVE_A_TOKEN = (events.PlayerJoined, events.SeatHanded, events.CardAttached)


class Secret(NamedTuple):
    code: str
    salt: str
    """Empty for the code that an evasive maker has in mind, which changes with each guess."""


class Vault(Struct, frozen=True):
    """Secrets, hashes and addresses. None of it is ever sent."""

    secrets: Mapping[int, Secret] = _NOTHING
    """The latest for each place among a round's targets."""
    password_hash: str | None = None
    club: str | None = None
    token_hashes: Mapping[Seat, str] = _NOTHING
    former_token_hashes: Mapping[Seat, str] = _NOTHING
    """Those of the seats that were left, and may be taken again."""
    banned_addresses: Mapping[str, str] = _NOTHING
    """By the name that the table's ban has."""
    visitors: Visitors = _NOTHING

    def visitor(self, person: PersonId | None) -> Visitor | None:
        """What the room knows of a card's holder, if it has met them."""
        if person is not None:
            for visitor in self.visitors.values():
                if visitor.person == person:
                    return visitor
        return None

    def visitors_by_seat(self) -> dict[Seat, Visitor]:
        """Whose each seat is, or was."""
        return {seat: visitor for visitor in self.visitors.values() for seat in visitor.seats}

    def people_in(self, table: Table) -> dict[Seat, PersonId]:
        """Who sits in each seat, of those whose card is known."""
        people = {player.seat: self.visitors[player.who].person for player in table.people}
        return {seat: person for seat, person in people.items() if person is not None}

    def after(self, event: events.Event, seal: Seal | None, table: Table) -> "Vault":
        """The vault after one more entry, which has led to this table."""
        if type(event) is events.GuessScored:  # By far the commonest.
            if seal is None or seal.secret is None:
                return self
            return replace(self, secrets={0: Secret(seal.secret, salt="")})
        visitors = visitors_after(self.visitors, event, seal, table)
        vault = replace(self, visitors=visitors)
        if seal is not None:
            return vault._with_seal(event, seal)
        if isinstance(event, events.PlayerLeft):
            return vault._after_leaving(table)
        if isinstance(event, events.Unbanned):
            return replace(vault, banned_addresses=without(self.banned_addresses, event.name))
        return vault

    def _with_seal(self, event: events.Event, seal: Seal) -> "Vault":
        if seal.token_hash and isinstance(event, _GIVE_A_TOKEN):
            return replace(self, token_hashes={**self.token_hashes, event.seat: seal.token_hash})
        if isinstance(event, events.Banned) and event.address_too and seal.address:
            name = event.label or event.name
            return replace(self, banned_addresses={**self.banned_addresses, name: seal.address})
        if isinstance(event, events.CodeSet) and seal.secret:
            secret = Secret(seal.secret, seal.salt or "")
            return replace(self, secrets={**self.secrets, event.target or 0: secret})
        if isinstance(event, events.RoomCreated):
            return replace(self, password_hash=seal.password_hash, club=seal.club)
        return self

    def _after_leaving(self, table: Table) -> "Vault":
        known = {**self.former_token_hashes, **self.token_hashes}
        return replace(
            self,
            token_hashes={seat: known[seat] for seat in known if seat in table.players},
            former_token_hashes={seat: known[seat] for seat in known if seat in table.departed},
        )
