"""An entry of a room's log, and who may read which form of it.

Secrets are hidden by construction: a private form is written for its audience, and nothing is
ever filtered out of a form afterwards.
"""

from typing import NamedTuple

from msgspec import Struct

from mastermind_shared.protocol.fields import Seat


class Audience(Struct, frozen=True, omit_defaults=True):
    """These seats or, if `excluded`, every viewer but these seats."""

    seats: frozenset[Seat] = frozenset()
    excluded: bool = False


class Seal(Struct, frozen=True, omit_defaults=True):
    """What only the server may know. It is stored beside an event and sent to nobody."""

    secret: str | None = None
    salt: str | None = None
    token_hash: str | None = None
    password_hash: str | None = None


class Entry(NamedTuple):
    """One event, already encoded as JSON."""

    seq: int
    public: bytes
    private: bytes | None = None
    audience: Audience = Audience()
    seal: Seal | None = None

    def seen_by(self, seat: Seat | None) -> bytes:
        """The form that a seat, or a spectator with none, is sent."""
        if self.private and (seat in self.audience.seats) != self.audience.excluded:
            return self.private
        return self.public
