"""What the rooms need from a store. tests/server/storage/test_contract.py checks each promise."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

from msgspec import DecodeError, Struct, json

from mastermind_server.storage.entries import Entry
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.replies import RoomListing

UNREADABLE = (DecodeError, UnicodeError, RecursionError)
"""What decoding damaged bytes may raise."""


class DamagedLog(StorageError):
    """A room's log makes no sense. The message quotes none of it, since it holds secrets."""


class Commit(Struct, frozen=True):
    """One write to one room's log. With nothing to write, it only confirms where the log ends."""

    room: str
    after: int
    """The number of the last entry that the writer knows of. Zero opens a new room."""
    entries: Sequence[Entry] = ()
    closes_at: float | None = None
    """The time, if this commit closes the room for good."""
    has_results: bool = False
    """Whether its entries change people's records. The room is then unsettled, as of the last."""


class Stored(Struct, frozen=True):
    """The log ended where the writer thought, and the whole commit is stored."""


class Conflict(Struct, frozen=True):
    """Another writer came first, so nothing was stored."""

    missed: Sequence[Entry]
    """Every entry after the one that the commit named."""
    closed: bool = False
    """Whether the room has been closed. If not, at least one entry was missed."""


STORED = Stored()

AppendOutcome: TypeAlias = Stored | Conflict | StorageError
"""How an append ended. A `StorageError` promises that nothing was stored."""


class RoomSummary(Struct, frozen=True, kw_only=True):
    """What is known of an open room without reading its log. It may lag behind by a moment."""

    seq: int
    """The number of the last entry that it reflects."""
    listing: RoomListing
    listed: bool
    """Whether lists of all rooms show it."""
    creator: str | None
    """The address that opened it, if that is known."""
    opened_at: float
    played: bool
    """Whether a round was ever started in it."""
    last_seen: float
    """When a player was last known to be there."""
    life: float
    """How many seconds after that it expires, if nobody comes."""
    club: str | None = None


def read_summary(stored: bytes | None) -> RoomSummary | None:
    """None if there is none, or it is damaged."""
    try:
        return json.decode(stored, type=RoomSummary) if stored else None
    except UNREADABLE:
        return None


SummaryListener: TypeAlias = Callable[[str, RoomSummary | None], None]
"""Takes a room's code and its new summary, or None if it has closed."""


class Store(Protocol):
    """Every room's log and, beside it, a summary and snapshots, which can be made again from it.

    The coroutines raise `StorageError` when the store fails.
    """

    @property
    def reachable(self) -> bool:
        """False while a store in another process does not answer."""

    async def try_writing(self) -> None:
        """Raise a `StoreFailure` if a commit would fail now. It changes no room."""

    def append(self, commit: Commit, answer: Callable[[AppendOutcome], None]) -> None:
        """Store all of a commit or none of it, and call `answer` once with the outcome.

        The answer may come before this returns, or on a later turn of the event loop. It is a
        callback so that neither way costs a task.
        """

    async def read(self, room: str, after: int = 0, limit: int | None = None) -> list[Entry]:
        """A room's entries in order, starting with number `after` + 1."""

    async def open_rooms(self) -> list[str]:
        """The codes of the rooms that have a log and are not closed."""

    async def unsettled(self) -> dict[str, int]:
        """For each room, open or closed, whose results may not all be kept: where the last are."""

    async def settle(self, room: str, seq: int) -> None:
        """Note that a room's results are kept, if none have come after the entry of this number."""

    async def prune(self, before: float) -> None:
        """Delete the logs of the settled rooms that closed by a time, which frees their codes."""

    def describe(self, summary: RoomSummary) -> None:
        """Keep an open room's summary, unless it has one of a later entry. A failure is silent.

        A store that no other process shares keeps it with nobody connected.
        """

    async def summary(self, room: str) -> RoomSummary | None:
        """None if the room is not open, or has no summary that can be read."""

    async def summaries(self) -> dict[str, RoomSummary | None]:
        """What `summary` returns for each open room, by its code."""

    def follow_summaries(self, listener: SummaryListener) -> None:
        """From now on, report the rooms that other processes describe or close."""

    async def save_snapshot(self, room: str, kind: str, snapshot: bytes) -> None:
        """Replace an open room's snapshot of this kind. It is pruned with the log."""

    async def snapshot(self, room: str, kind: str) -> bytes | None:
        """The snapshot that was last saved, if there is one."""
