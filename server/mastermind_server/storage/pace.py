"""Keeping long jobs, such as reading a whole log, out of the way of people's moves.

All long jobs take turns, so a move waits for one slice at most, however many jobs there are.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable
from weakref import WeakValueDictionary

_GAP = 0.001
"""Seconds that are left to the players between any two slices of long jobs."""
_BYTES_PER_SLICE = 96 * 1024

_queues: WeakValueDictionary[tuple[asyncio.AbstractEventLoop, str], asyncio.Lock]
_queues = WeakValueDictionary()


async def give_way(address: str | None = None) -> None:
    """Call this between a long job's slices, each of which should take under a millisecond.

    A job for one client names its address. Addresses take turns, and all of them together have one
    place beside the server's own jobs, such as loading a room.
    """
    if address is None:
        async with _queue("every job"):
            await asyncio.sleep(_GAP)
    else:
        async with _queue(f"address {address}"), _queue("every address"):
            await give_way()


async def paced(parts: Iterable[bytes]) -> AsyncIterator[bytes]:
    """The same parts, giving way after each slice's worth of them."""
    size = 0
    for part in parts:
        yield part
        size += len(part)
        if size >= _BYTES_PER_SLICE:
            size = 0
            await give_way()


def _queue(name: str) -> asyncio.Lock:
    """A lock that serves in order of arrival, and lasts as long as anyone waits for it."""
    return _queues.setdefault((asyncio.get_running_loop(), name), asyncio.Lock())
