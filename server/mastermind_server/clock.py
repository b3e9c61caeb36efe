"""Time, in one place, so that a simulation can replace it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from mastermind_shared.system.steady_time import steady_time

_PULSE = 0.25
"""Seconds between looks at the clock, in a server that has nothing else to do."""
_LONGEST_SILENCE = 1.0
"""A server that has not looked at the clock for longer than this was not running."""


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Tells the time and, while it is watched, notices when the server has missed some."""

    def __init__(self) -> None:
        self.missed = 0.0
        """How many seconds the server was frozen or asleep, up to the last call of `now`."""
        self.resumed_at = 0.0
        """When it last came out of that."""
        self._last_look = steady_time()
        self._pulse: Timer | None = None

    def now(self) -> float:
        """Unix seconds, which never step. Whoever asks first after a freeze uncovers it."""
        now = steady_time()
        silence = now - self._last_look
        if silence > _LONGEST_SILENCE and self._pulse is not None:
            self.missed += silence
            self.resumed_at = now
        self._last_look = now
        return now

    def watch(self, on_resume: Callable[[], None]) -> None:
        """Look at the time regularly, and call back soon after each freeze."""
        self.now()
        reported, wall_lead = self.resumed_at, time.time() - self._last_look

        def look() -> None:
            nonlocal reported, wall_lead
            now = self.now()
            previous_lead, wall_lead = wall_lead, time.time() - now
            # When a virtual machine was paused, only its wall clock shows it.
            if wall_lead - previous_lead > _LONGEST_SILENCE:
                self.resumed_at = now
            self._pulse = self.call_later(_PULSE, look)
            if self.resumed_at != reported:
                reported = self.resumed_at
                on_resume()

        self._pulse = self.call_later(_PULSE, look)

    def stop_watching(self) -> None:
        if self._pulse is not None:
            self._pulse.cancel()
            self._pulse = None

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
        self._missed_when_set = 0.0
        self._stopped = False

    def ring_by(self, due: float) -> None:
        if self._stopped:
            return
        if self._timer is not None:
            # The event loop's timers stand still in a sleeping machine, and then ring late.
            is_on_time = self._missed_when_set == self._clock.missed
            if self._due <= due and is_on_time:
                return
            self._timer.cancel()
            due = min(due, self._due)
        self._due = due
        delay = max(due - self._clock.now(), 0)
        self._missed_when_set = self._clock.missed
        self._timer = self._clock.call_later(delay, self._ring)

    def stop(self) -> None:
        """Never ring again."""
        self._stopped = True
        if self._timer is not None:
            self._timer.cancel()

    def _ring(self) -> None:
        self._timer = None
        self._on_ring()
