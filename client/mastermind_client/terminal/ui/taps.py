"""Telling a second tap of Enter or the mouse from one that is meant for what has just appeared."""

import time

SECOND_TAP_SECONDS = 0.6
"""A little longer than the slowest double click, and than the wait before a held key repeats."""
_KEY_REPEAT_SECONDS = 0.15


class TapGuard:
    """For a moment after something appears, a tap cannot have been aimed at it."""

    def __init__(self) -> None:
        self._until = 0.0

    def raise_now(self) -> None:
        self._until = time.monotonic() + SECOND_TAP_SECONDS

    def drop(self) -> None:
        """Another key has come between, so the next tap is meant."""
        self._until = 0.0

    def is_raised(self) -> bool:
        return time.monotonic() < self._until

    def stops_tap(self) -> bool:
        """Whether to ignore a tap that comes now. A key that is held down is ignored throughout."""
        if not self.is_raised():
            return False
        self._until = max(self._until, time.monotonic() + _KEY_REPEAT_SECONDS)
        return True
