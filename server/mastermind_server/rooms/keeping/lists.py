"""Answering `list` on a server with thousands of rooms.

Each listing is encoded already, so a list costs little more than its sending. Long ones share an
allowance of bytes, which addresses take turns at.
"""

import asyncio
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from mastermind_server.presence.connections import Peer

_SHORT_LIST = 100
_LISTINGS_PER_SECOND = 100_000
"""About 25 MB."""


class Lists:
    def __init__(self, listings: Callable[[], Sequence[bytes]]) -> None:
        """`listings` gives each listed room as JSON, newest first."""
        self._listings = listings
        self._turn = asyncio.Lock()
        self._turns_of_addresses: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._free_at = 0.0
        """When the last long list will have been paid for, on the event loop's clock."""

    async def send(self, peer: Peer, expected_length: int) -> None:
        if expected_length > _SHORT_LIST:
            await self._wait_for_turn(peer, expected_length)
        await peer.write_large(b'{"type":"rooms","rooms":[%b]}' % b",".join(self._listings()))

    async def _wait_for_turn(self, peer: Peer, length: int) -> None:
        loop = asyncio.get_running_loop()
        async with self._turns_of_addresses.setdefault(peer.address, asyncio.Lock()), self._turn:
            await asyncio.sleep(self._free_at - loop.time())
            self._free_at = loop.time() + length / _LISTINGS_PER_SECOND
