"""Keeping long jobs, such as reading a whole log, out of the way of people's moves."""

import asyncio
from functools import lru_cache

_GAP = 0.001
"""Seconds that are left to the players between any two slices of long jobs."""


async def give_way() -> None:
    """Call this between a long job's slices, each of which should take under a millisecond.

    All such jobs take turns, so a move waits for one slice at most, however many jobs there are.
    """
    async with _turns(asyncio.get_running_loop()):
        await asyncio.sleep(_GAP)


@lru_cache(maxsize=1)
def _turns(loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    """The lock that the jobs on one event loop share."""
    return asyncio.Lock()
