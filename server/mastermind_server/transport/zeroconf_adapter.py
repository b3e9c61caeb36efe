"""Everything that the server uses of zeroconf beyond its documented interface.

That is the list of its listening transports, `engine.readers`. pyproject.toml bounds the library's
version, and tests/server/transport/test_zeroconf_adapter.py fails if that changes.
"""

import asyncio
from collections.abc import Sequence
from ipaddress import IPv4Network, ip_address
from typing import Any

from zeroconf.asyncio import AsyncZeroconf


async def hear_only(mdns: AsyncZeroconf, networks: Sequence[IPv4Network]) -> None:
    """Make a responder ignore every packet from outside these networks.

    Its sockets also hear each interface on which some other program listens for mDNS, and it
    would answer there with the addresses of a server that was not meant to be seen there.
    """
    await mdns.zeroconf.async_wait_for_start()
    for reader in mdns.zeroconf.engine.readers:
        responder = reader.transport.get_protocol()
        reader.transport.set_protocol(_SenderFilter(responder, networks))


class _SenderFilter(asyncio.DatagramProtocol):
    def __init__(self, responder: Any, networks: Sequence[IPv4Network]) -> None:
        self._responder = responder
        self._networks = networks

    def datagram_received(self, data: bytes, sender: tuple[Any, ...]) -> None:
        address = ip_address(sender[0])
        if any(address in network for network in self._networks):
            self._responder.datagram_received(data, sender)
