"""What is kept for people, apart from the rooms' logs, and within which limits.

tests/server/storage/test_records_contract.py checks each promise.
"""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from msgspec import DecodeError, Struct, msgpack

from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.language import tr

DAY = 24 * 3600.0
RECORD_LIFE = 366 * DAY
"""How long records stay after their person was last seen."""
LONGEST_BELIEVED_STEP = 100 * DAY
"""Records age by a calendar of their own, which follows the clock but leaves out a longer step.

Such a step is more likely a wrong clock than a server that was off.
"""
CARD_KEY_BYTES = 32
READ_AT_ONCE = 50
"""How many records a store reads before it lets others have a turn."""

_BOOKKEEPING = 1_000
"""About how many bytes a store spends on a record, besides what it is given."""


class RecordId(NamedTuple):
    person: str
    kind: str
    """A word, such as "match"."""
    key: str
    """Tells the record from the person's others of this kind."""


class KeptRecord(Struct, frozen=True):
    """One thing that is kept for one person. A store reads neither its heading nor its body."""

    id: RecordId
    at: float
    """The time by which lists are sorted."""
    heading: bytes
    """The little that a list needs."""
    body: bytes
    revision: int = 0
    """Which copy was read, and is to be replaced by a write. A new record has zero."""
    unfinished: bool = False
    """Whether the server still has work to do on it."""
    address: str = ""
    """Whose limit a new record counts against. It is stored as a hash, and does not come back."""

    @property
    def size(self) -> int:
        return _BOOKKEEPING + len(self.heading) + len(self.body)

    def next_revision(self) -> int:
        """The first is random, so that a copy of a deleted record never passes for a new one's."""
        return (self.revision or secrets.randbits(40)) + 1


class Listed(NamedTuple):
    """A record without its body."""

    key: str
    at: float
    heading: bytes


_headings = msgpack.Decoder(Listed)


class LogStretch(NamedTuple):
    """The stretch of a room's log that a write accounts for. No stretch is written twice."""

    room: str
    """Unlike a room's code, this is never used again."""
    after: int
    up_to: int


class Outdated(Exception):
    """Another write came first, or this one is a repeat. Nothing was stored, so read again."""


class Usage(NamedTuple):
    """How much is kept, or may be."""

    of_a_kind: int
    """One person's records of one kind. The other figures are bytes."""
    person: int
    address: int
    server: int

    def refusal(self, limits: "Usage") -> Refusal | None:
        """Why nothing new is kept, if one of these figures has reached its limit."""
        if self.of_a_kind >= limits.of_a_kind or self.person >= limits.person:
            return Refusal(
                "records_full",
                tr(
                    "Your card holds as many results as it can, so new ones are not kept. "
                    "Download some old ones, and then delete them."
                ),
            )
        if self.address >= limits.address:
            return Refusal(
                "records_full",
                tr(
                    "This server holds as many results from your network as it can, so new ones "
                    "are not kept. Download yours, and tell whoever runs the server."
                ),
            )
        if self.server >= limits.server:
            return Refusal(
                "records_full",
                tr(
                    "This server holds as many results as it can, so new ones are not kept. "
                    "Download yours, and tell whoever runs the server."
                ),
            )
        return None


RECORD_LIMITS = Usage(of_a_kind=10_000, person=200 * 10**6, address=4 * 10**9, server=16 * 10**9)
"""docs/operating/limits.md states these."""


class Records(Protocol):
    """People's records. Several servers may use them at once. A failure raises `StorageError`."""

    @property
    def card_key(self) -> bytes:
        """The secret behind these people's cards. It is made once, and never changes."""

    async def write(
        self, records: Sequence[KeptRecord], progress: LogStretch | None = None
    ) -> dict[RecordId, Refusal]:
        """Store different records, of any people, and a room's progress, all in one step.

        Returns the new ones that were left out, because a limit had been reached before the write.
        Raises `Outdated` unless each `revision`, and the progress's `after`, is the stored one.
        """

    async def progress(self, room: str) -> int:
        """The last `up_to` of a room, or zero. It stays for a year, whatever is deleted."""

    async def refusal(self, person: str, kind: str, address: str) -> Refusal | None:
        """What `write` would say to a new record now."""

    async def knows(self, person: str) -> bool:
        """Whether a person has any record."""

    async def headings(self, person: str, kind: str) -> list[Listed]:
        """A person's records of one kind, newest first."""

    async def read(self, ids: Sequence[RecordId]) -> dict[RecordId, KeptRecord]:
        """Those of these records that exist."""

    async def unfinished(self, limit: int) -> list[RecordId]:
        """Some of the records, anyone's, that were last written as unfinished."""

    async def delete(self, *ids: RecordId) -> None:
        """Erase those of these that exist. A person who has none left is not known at all."""

    async def forget(self, person: str) -> None:
        """Erase all of a person's records."""

    async def see(self, person: str) -> None:
        """Start a person's year afresh, as a new record does. For a stranger it stores nothing."""

    async def expire(self) -> None:
        """Erase the records of those who have not been seen for a year."""


def address_hash(address: str) -> str:
    return hashlib.blake2b(address.encode(), digest_size=8).hexdigest()


def pack_heading(record: KeptRecord) -> bytes:
    """Its `Listed` form, as both stores keep it."""
    return msgpack.encode(Listed(record.id.key, record.at, record.heading))


def unpack_heading(packed: bytes) -> Listed:
    try:
        return _headings.decode(packed)
    except (DecodeError, UnicodeError) as error:
        raise StorageError("A kept record is damaged. Restore a backup.") from error


def newest_first(packed_headings: Iterable[bytes]) -> list[Listed]:
    headings = map(unpack_heading, packed_headings)
    return sorted(headings, key=lambda heading: (heading.at, heading.key), reverse=True)
