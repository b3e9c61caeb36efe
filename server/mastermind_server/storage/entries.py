"""An entry of a room's log, and who may read which form of it.

Secrets are hidden by construction: a private form is written for its audience, and nothing is
ever filtered out of a form afterwards.

Thousands of entries wait to be filed. They are in no cycle, so the garbage collector skips them.
"""

from msgspec import Struct

from mastermind_shared.errors import ProtocolError
from mastermind_shared.protocol.codec import decode_from_server
from mastermind_shared.protocol.events import Event
from mastermind_shared.protocol.fields import PersonId, Seat


class Audience(Struct, frozen=True, omit_defaults=True, gc=False):
    """These seats or, if `excluded`, every viewer but these seats."""

    seats: frozenset[Seat] = frozenset()
    excluded: bool = False


class Seal(Struct, frozen=True, omit_defaults=True):
    """What only the server may know. It is stored beside an event and sent to nobody."""

    secret: str | None = None
    salt: str | None = None
    token_hash: str | None = None
    password_hash: str | None = None
    address: str | None = None
    """Where a client connects from."""
    person: PersonId | None = None
    """Whom the event is about."""
    club: str | None = None
    """With a room's first event: the id of the club whose room it is."""


class Entry(Struct, frozen=True, gc=False):
    """One event, already encoded as JSON."""

    seq: int
    public: bytes
    private: bytes | None = None
    audience: Audience = Audience()
    seal: Seal | None = None

    def seen_by(self, seat: Seat | None) -> bytes:
        """The form that a seat, or a spectator with none, is sent."""
        if self.private is None:
            return self.public
        is_named = seat in self.audience.seats
        in_audience = not is_named if self.audience.excluded else is_named
        return self.private if in_audience else self.public

    def event(self) -> Event:
        """The event as the server knows it: in its private form, if it has one."""
        event = decode_from_server(self.private or self.public)
        if not isinstance(event, Event):
            raise ProtocolError(f"Entry {self.seq} of the log is not an event.")
        return event
