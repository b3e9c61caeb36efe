"""Telling the LAN that this server is here, by mDNS, on the interfaces that it listens on."""

import asyncio
import ipaddress
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from mastermind_server.transport.interfaces import networks_of, reachable_addresses
from mastermind_shared.protocol import SERVICE_TYPE

logger = logging.getLogger(__name__)

_CHECK_EVERY = 5.0


@asynccontextmanager
async def announcing(bound: Sequence[str], port: int, secure: bool) -> AsyncIterator[None]:
    """It works in the background, so that no game waits for it or fails with it."""

    def addresses() -> list[str]:
        return [address for address in reachable_addresses(bound) if ":" not in address]

    task = asyncio.create_task(_follow_network(addresses, port, secure))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _follow_network(addresses: Callable[[], list[str]], port: int, secure: bool) -> None:
    """Announce afresh whenever the addresses change, as when a laptop wakes on another Wi-Fi."""
    while True:
        current = addresses()
        async with AsyncExitStack() as stack:
            if current:
                await _announce(stack, current, port, secure)
            while addresses() == current:
                await asyncio.sleep(_CHECK_EVERY)


async def _announce(stack: AsyncExitStack, addresses: list[str], port: int, secure: bool) -> None:
    from zeroconf import Error
    from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

    name = f"mastermind-{secrets.token_hex(6)}"
    service = AsyncServiceInfo(
        SERVICE_TYPE,
        f"{name}.{SERVICE_TYPE}",
        port,
        properties={"tls": str(int(secure))},
        server=f"{name}.local.",
        parsed_addresses=addresses,
    )
    try:
        mdns = await stack.enter_async_context(AsyncZeroconf(interfaces=addresses))
        await mdns.zeroconf.async_wait_for_start()
        for reader in mdns.zeroconf.engine.readers:
            reader.transport.set_protocol(_Neighbors(reader.transport.get_protocol(), addresses))
        # The name is random, so the slow check that nobody else has it can be skipped.
        await mdns.async_register_service(service, cooperating_responders=True)
    except (OSError, RuntimeError, Error) as error:
        logger.warning("Cannot announce this server (%s). Friends must type its address.", error)


class _Neighbors(asyncio.DatagramProtocol):
    """Lets through questions from the announced networks only.

    The socket also hears every interface where some other program listens for mDNS.
    """

    def __init__(self, responder: Any, addresses: list[str]) -> None:
        self._responder = responder
        self._networks = networks_of(addresses)

    def datagram_received(self, data: bytes, sender: tuple[Any, ...]) -> None:
        if any(ipaddress.ip_address(sender[0]) in network for network in self._networks):
            self._responder.datagram_received(data, sender)
