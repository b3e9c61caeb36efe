"""How many events each person, and each address, may add to a room's log besides by playing.

Allowances belong to the room, so they outlive a connection. A person's is small, so that one
flooder stops long before the classmates who share their address feel it. An address's bounds
whoever takes many seats. Guesses, codes and starts need none, so a match can always go on.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple, TypeAlias

from mastermind_server import limits
from mastermind_server.clock import Clock
from mastermind_server.limits import Quota
from mastermind_server.presence.connections import Connection, Connections
from mastermind_server.throttle import Throttle
from mastermind_shared.errors import Refusal
from mastermind_shared.language import Phrase
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Table

_Person: TypeAlias = Seat | Connection
"""A seat, or a spectator, who has nothing but a connection to be known by."""


_CHATTING_TOO_FAST = Phrase("You are chatting too fast. Wait a moment.")
_JOINING_TOO_FAST = Phrase("You are joining too fast. Wait a moment.")
_TOO_FAST = Phrase("You are doing that too fast. Wait a moment.")
_TOO_OFTEN = Phrase(
    "You, or others at your address, have done that too often in this room. "
    "Play on without it, or open a new room."
)


class _Activity(NamedTuple):
    too_fast: Phrase
    per_person: Quota
    per_address: Quota


_CHAT = _Activity(_CHATTING_TOO_FAST, limits.CHAT_PER_PERSON, limits.CHAT_PER_ADDRESS)
_CHANGES = _Activity(_TOO_FAST, limits.CHANGES_PER_PERSON, limits.CHANGES_PER_ADDRESS)
_JOINS = _Activity(_JOINING_TOO_FAST, limits.JOINS_PER_NAME, limits.JOINS_PER_ADDRESS)


class _Allowance:
    """What is left of a quota."""

    __slots__ = ("left", "throttle")

    def __init__(self, quota: Quota) -> None:
        self.throttle = Throttle(rate=quota.rate, burst=quota.burst)
        self.left = quota.total


class Account(NamedTuple):
    """The allowances that pay for one command's events."""

    too_fast: Phrase
    allowances: tuple[_Allowance, ...]
    now: float

    def refusal(self) -> Refusal | None:
        for allowance in self.allowances:
            if allowance.left <= 0:
                return Refusal("rate_limited", str(_TOO_OFTEN))
            if allowance.throttle.allowance(self.now) < 1:
                return Refusal("rate_limited", str(self.too_fast))
        return None

    def require(self) -> None:
        refusal = self.refusal()
        if refusal is not None:
            raise refusal

    def charge(self, events: int) -> None:
        for allowance in self.allowances:
            allowance.left -= events
            allowance.throttle.charge(self.now, events)


_FREE = Account(_TOO_FAST, allowances=(), now=0)


class Allowances:
    """One room's allowances. Each is made when it is first needed."""

    def __init__(self, clock: Clock, connections: Connections, *, lifted: bool) -> None:
        """If they are `lifted`, only the pace of each person's chat is limited."""
        self.earned: defaultdict[Seat | None, int] = defaultdict(int)
        """For each seat, the changes that its guesses have paid for."""
        self._clock = clock
        self._connections = connections
        self._lifted = lifted
        self._personal: dict[tuple[_Activity, _Person], _Allowance] = {}
        self._people_at: defaultdict[tuple[_Activity, str], list[_Person]] = defaultdict(list)
        self._shared: dict[tuple[Quota, Hashable], _Allowance] = {}

    def for_chat(self, connection: Connection, table: Table) -> Account:
        if self._lifted:
            pace = self._of_person(_CHAT, connection, table)
            pace.left = _CHAT.per_person.total
            return self._account(_CHAT, pace)
        return self._of_connection(_CHAT, connection, table)

    def for_change(self, connection: Connection, table: Table) -> Account:
        """For a command that is neither a move nor chat, such as `set_role`, `hint` or `resign`."""
        if self._lifted:
            return _FREE
        return self._of_connection(_CHANGES, connection, table)

    def for_join(self, address: str, known_by: str | None) -> Account:
        """For taking a seat, by someone who is known by their card or, with none, by their name.

        This raises the `Refusal` if the address has none left.
        """
        if self._lifted:
            return _FREE
        of_address = self._of_group(_JOINS.per_address, address)
        self._account(_JOINS, of_address).require()  # Or each refused name would take up memory.
        of_person = self._of_group(_JOINS.per_person, (address, known_by))
        return self._account(_JOINS, of_person, of_address)

    def for_return(self, address: str) -> Account:
        """For the events that follow from resuming a seat, which is itself never refused."""
        if self._lifted:
            return _FREE
        allowance = self._of_group(limits.RETURNS_PER_ADDRESS, address)
        return Account(_TOO_FAST, (allowance,), self._clock.now())

    def _account(self, activity: _Activity, *allowances: _Allowance) -> Account:
        return Account(activity.too_fast, allowances, self._clock.now())

    def _of_connection(self, activity: _Activity, connection: Connection, table: Table) -> Account:
        # Apart, so that spectators cannot silence players, nor players keep the owner from muting.
        group = (connection.peer.address, connection.seat is None, table.is_owner(connection.seat))
        of_address = self._of_group(activity.per_address, group)
        return self._account(activity, self._of_person(activity, connection, table), of_address)

    def _of_group(self, quota: Quota, group: Hashable) -> _Allowance:
        if (quota, group) not in self._shared:
            self._shared[quota, group] = _Allowance(quota)
        return self._shared[quota, group]

    def _of_person(self, activity: _Activity, connection: Connection, table: Table) -> _Allowance:
        """A newcomer goes on at the pace of someone who has left from the same address.

        It may well be the same person under another name.
        """
        person = connection if connection.seat is None else connection.seat
        if (activity, person) in self._personal:
            return self._personal[activity, person]
        allowance = self._personal[activity, person] = _Allowance(activity.per_person)
        neighbors = self._people_at[activity, connection.peer.address]
        for index, neighbor in enumerate(neighbors):
            if self._has_left(neighbor, table):
                allowance.throttle = self._personal.pop((activity, neighbor)).throttle
                neighbors[index] = person
                return allowance
        neighbors.append(person)
        return allowance

    def _has_left(self, person: _Person, table: Table) -> bool:
        if isinstance(person, Connection):
            return person not in self._connections
        return person not in table.players
