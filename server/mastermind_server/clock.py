"""Time, in one place, so that a simulation can replace it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Unix seconds."""
        return time.time()

    def call_later(self, delay: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(delay, callback)


class Alarm:
    """Rings once, at the earliest time that it was set for.

    A later time never postpones it, so whoever is woken must look at the clock and set it again.
    """

    def __init__(self, clock: Clock, on_ring: Callable[[], None]) -> None:
        self._clock = clock
        self._on_ring = on_ring
        self._timer: Timer | None = None
        self._due = 0.0
        self._stopped = False

    def ring_by(self, due: float) -> None:
        if self._stopped:
            return
        if self._timer is not None:
            if self._due <= due:
                return
            self._timer.cancel()
        self._due = due
        delay = max(due - self._clock.now(), 0)
        self._timer = self._clock.call_later(delay, self._ring)

    def stop(self) -> None:
        """Never ring again."""
        self._stopped = True
        if self._timer is not None:
            self._timer.cancel()

    def _ring(self) -> None:
        self._timer = None
        self._on_ring()
