"""Dialing a room whose host may come back at another address, as after a restart on new Wi-Fi."""

import ipaddress
import time
from collections.abc import Callable
from pathlib import Path

from mastermind_client.network.address import Address
from mastermind_client.network.discovery import search_rooms
from mastermind_client.network.socket_link import socket_dialer
from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.protocol.link import Link

_SECONDS_BETWEEN_SEARCHES = 5.0


class RoomDialer:
    """A `Dialer` that looks for its room on the LAN, by its code, when the address has died."""

    def __init__(self, address: Address, trust: Path | None) -> None:
        self.address = address
        self._trust = trust
        self._dial = socket_dialer(address, trust)
        self._on_move: Callable[[], None] | None = None
        self._next_search = 0.0

    def follow(self, room: str, on_move: Callable[[], None]) -> None:
        """Look for this room from now on. `on_move` is called when `address` has changed."""
        self.address = self.address._replace(room=room)
        self._on_move = on_move

    async def __call__(self) -> Link:
        try:
            return await self._dial()
        except ConnectionFailed:
            await self._look_elsewhere()
            raise

    async def _look_elsewhere(self) -> None:
        if self._on_move is None or not _is_on_lan(self.address):
            return
        if time.monotonic() < self._next_search:
            return
        found = await search_rooms(Address(room=self.address.room), self._trust)
        self._next_search = time.monotonic() + _SECONDS_BETWEEN_SEARCHES
        for room in found.rooms:
            keeps_encryption = room.address.secure or not self.address.secure
            if keeps_encryption and room.address != self.address:
                self.address = room.address
                self._dial = socket_dialer(room.address, self._trust)
                self._on_move()
                return


def _is_on_lan(address: Address) -> bool:
    """A seat's token for a server somewhere else is never shown to a neighbor."""
    if address.host is None or address.loopback:
        return False
    try:
        return ipaddress.ip_address(address.host).is_private
    except ValueError:
        return address.host.endswith(".local") or "." not in address.host
