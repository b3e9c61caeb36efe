"""A clock for deadlines. It runs on while the machine sleeps, and nobody can set it."""

import sys
import time
from functools import partial

# Python's own monotonic clock stops during sleep on Linux and macOS.
if sys.platform == "linux":
    _uptime = partial(time.clock_gettime, time.CLOCK_BOOTTIME)
elif sys.platform == "darwin":
    _uptime = partial(time.clock_gettime, time.CLOCK_MONOTONIC)
else:
    _uptime = time.monotonic

_BOOTED_AT = time.time() - _uptime()


def steady_time() -> float:
    """Unix seconds, as the wall clock would show them if it was never set since this run began."""
    return _BOOTED_AT + _uptime()
