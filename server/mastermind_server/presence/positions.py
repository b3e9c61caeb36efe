"""Whether a client that says "I have the events up to N" has this log's, and not a lost one's.

A server cannot tell whether the log that it loaded has lost its tail. If it has, the numbers are
used again, and a client may hold other events under them. A client proves its position with the
time of its last event. One that offers no proof is made to read a recovered room afresh, by the
refusal `bad_after`.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from mastermind_server.presence.connections import Attendee
from mastermind_server.storage.store import Store
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.commands import Join
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Table


class Proof(Enum):
    HOLDS = auto()
    FAILS = auto()
    NOT_OFFERED = auto()


class Position(NamedTuple):
    """Where in the log a client says that it is."""

    after: int
    proof: Proof


START = Position(0, Proof.HOLDS)


async def position_of(command: Join, table: Table, store: Store) -> Position:
    """The position that a `join` claims, with its proof checked against the stored log."""
    after = command.after
    if after == 0:
        return START
    if command.after_at is None:
        return Position(after, Proof.NOT_OFFERED)
    if after == table.seq:
        times = [table.at]
    elif 0 < after < table.seq:
        times = [entry.event().at for entry in await store.read(table.room, after - 1, limit=1)]
    else:
        times = []
    return Position(after, Proof.HOLDS if command.after_at in times else Proof.FAILS)


def require_inside(position: Position, table: Table) -> None:
    if not 0 <= position.after <= table.seq:
        raise Refusal("bad_after", f"This room's events run from 1 to {table.seq}.")


class Positions:
    """Judges the positions that are claimed in one room."""

    def __init__(self, loaded: Table, people: Callable[[], list[Attendee]]) -> None:
        """`loaded` is the room as it came out of the store. It is empty for a new room."""
        self._people = people
        self._recovered_seq = loaded.seq
        self._trusted: set[Seat] = set()
        """The seats whose clients are known to hold no lost events."""

    def set_doubt(self, may_have_lost_events: bool) -> None:
        """For a store that knows this. Other nodes may have used any lost numbers again by now."""
        self._recovered_seq = 1 if may_have_lost_events else 0

    def require_sound(self, position: Position, seat: Seat | None) -> None:
        """Refuse a returning seat, or a spectator, that has to read the log afresh.

        Spectators cannot be told apart, so in a recovered room they are always doubted.
        """
        if position.proof is Proof.NOT_OFFERED and seat in self._trusted:
            return
        if self._is_in_doubt(position):
            raise Refusal(
                "bad_after",
                "The server has restarted, and may have lost events. Join again from event 0.",
            )

    def note_return(self, seat: Seat) -> None:
        """A seat was let back in. Until then it stays doubted, since a refusal can get lost."""
        self._trusted.add(seat)

    def note_new_seat(self, position: Position, seat: Seat) -> None:
        if self._is_in_doubt(position):
            self._trusted.discard(seat)
        else:
            self._trusted.add(seat)

    def must_come_back(self, position: Position, *, address: str, name: str | None) -> bool:
        """Whether a new seat is likely to hold lost events.

        Released clients read afresh only when they resume. So it is not refused, but seated and
        then disconnected.
        """
        if position.proof is Proof.FAILS:
            return True
        if not self._is_in_doubt(position) or position.after <= self._recovered_seq:
            return False

        def is_same_spectator(person: Attendee) -> bool:
            has_name = person.name in (name, "")
            return person.seat is None and person.address == address and has_name

        # One who is watching at this moment has had their position judged already.
        return not any(map(is_same_spectator, self._people()))

    def _is_in_doubt(self, position: Position) -> bool:
        if position.proof is Proof.NOT_OFFERED:
            return self._recovered_seq > 0
        return position.proof is Proof.FAILS
