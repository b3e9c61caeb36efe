"""Slowing down whoever guesses at a room's password."""

from typing import Protocol

from mastermind_server.clock import Clock
from mastermind_server.throttle import Throttle

FREE_ATTEMPTS = 5
SECONDS_PER_ATTEMPT = 10.0


class Attempts(Protocol):
    """How many more passwords each address may try at each room."""

    async def spend(self, address: str, room: str) -> bool:
        """Take an attempt before a password is checked, or return False if none is left."""

    async def refund(self, address: str, room: str) -> None:
        """Give an attempt back, since the password was not wrong."""


class LocalAttempts:
    """The attempts at a server that runs alone."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._left: dict[tuple[str, str], Throttle] = {}
        """The least recently used first."""

    async def spend(self, address: str, room: str) -> bool:
        now = self._clock.now()
        self._forget_recovered(now)
        left = self._left.pop((address, room), None)
        if left is None:
            left = Throttle(rate=1 / SECONDS_PER_ATTEMPT, burst=FREE_ATTEMPTS)
        self._left[address, room] = left
        return left.spend(now)

    async def refund(self, address: str, room: str) -> None:
        if (address, room) in self._left:
            self._left[address, room].charge(self._clock.now(), actions=-1)

    def _forget_recovered(self, now: float) -> None:
        while self._left:
            oldest, left = next(iter(self._left.items()))
            if left.allowance(now) < FREE_ATTEMPTS:
                return
            del self._left[oldest]
