"""Slowing down whoever guesses passwords or cards, at the rates in docs/operating/limits.md.

A whole school shares one address, so each person has a small allowance inside a far larger one.
"""

import secrets
from collections import OrderedDict
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from mastermind_server.clock import Clock
from mastermind_server.presence.connections import Peer

FREE_PER_PERSON = 5
FREE_PER_ADDRESS = 40
SECONDS_PER_ATTEMPT = 10.0
MOST_REMEMBERED = 100_000
"""Of allowances that are in use, and of admissions. The oldest make way."""

_connection_names: WeakKeyDictionary[Peer, str] = WeakKeyDictionary()


class Tries(NamedTuple):
    """Somebody's allowance of wrong attempts at something."""

    name: str
    free: int
    """How many it holds when full. One comes back every `SECONDS_PER_ATTEMPT`."""


def connection_name(peer: Peer) -> str:
    """What stands for a person who has shown no card. No other connection ever has it."""
    return _connection_names.setdefault(peer, secrets.token_hex(8))


class Attempts(Protocol):
    """What is left of each allowance, and who has given which room's password."""

    async def spend(self, *allowances: Tries) -> bool:
        """Take an attempt from each. If any has none left, take nothing and return False."""

    async def refund(self, *allowances: Tries) -> None:
        """Give an attempt back to each that is not full."""

    async def has_left(self, allowance: Tries) -> bool: ...

    async def note_admission(self, admission: str) -> None:
        """Remember that someone has given a room's password. The text stands for both."""

    async def knows_admission(self, admission: str) -> bool: ...


class LocalAttempts:
    """The attempts at a server that runs alone."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._full_at: OrderedDict[str, float] = OrderedDict()
        """When each allowance has all of its attempts back. The least recently spent is first."""
        self._admissions: OrderedDict[str, None] = OrderedDict()

    async def spend(self, *allowances: Tries) -> bool:
        now = self._clock.now()
        if not all(self._has_left(allowance, now) for allowance in allowances):
            return False
        for name, _free in allowances:
            self._full_at[name] = max(self._full_at.pop(name, now), now) + SECONDS_PER_ATTEMPT
        self._forget_oldest(now)
        return True

    async def refund(self, *allowances: Tries) -> None:
        for name, _free in allowances:
            if name in self._full_at:
                self._full_at[name] -= SECONDS_PER_ATTEMPT

    async def has_left(self, allowance: Tries) -> bool:
        return self._has_left(allowance, self._clock.now())

    async def note_admission(self, admission: str) -> None:
        self._admissions[admission] = None
        if len(self._admissions) > MOST_REMEMBERED:
            self._admissions.popitem(last=False)

    async def knows_admission(self, admission: str) -> bool:
        return admission in self._admissions

    def _has_left(self, allowance: Tries, now: float) -> bool:
        owed = self._full_at.get(allowance.name, now) - now
        return owed <= (allowance.free - 1) * SECONDS_PER_ATTEMPT

    def _forget_oldest(self, now: float) -> None:
        while self._full_at:
            oldest, full_at = next(iter(self._full_at.items()))
            if full_at > now and len(self._full_at) <= MOST_REMEMBERED:
                return
            del self._full_at[oldest]
