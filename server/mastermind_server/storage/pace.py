"""Keeping long jobs, such as reading a whole log, out of the way of people's moves."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from functools import lru_cache

_GAP = 0.001
"""Seconds that are left to the players between any two slices of long jobs."""
_BYTES_PER_SLICE = 96 * 1024


async def give_way() -> None:
    """Call this between a long job's slices, each of which should take under a millisecond.

    All such jobs take turns, so a move waits for one slice at most, however many jobs there are.
    """
    async with _turns(asyncio.get_running_loop()):
        await asyncio.sleep(_GAP)


async def paced(parts: Iterable[bytes]) -> AsyncIterator[bytes]:
    """The same parts, giving way after each slice's worth of them."""
    size = 0
    for part in parts:
        yield part
        size += len(part)
        if size >= _BYTES_PER_SLICE:
            size = 0
            await give_way()


@lru_cache(maxsize=1)
def _turns(loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    """The lock that the jobs on one event loop share."""
    return asyncio.Lock()
