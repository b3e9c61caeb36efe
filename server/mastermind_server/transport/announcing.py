"""Telling the LAN that this server is here, by mDNS, on the interfaces that it listens on."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from mastermind_server.transport.interfaces import networks_of, reachable_addresses
from mastermind_shared.protocol import SERVICE_TYPE

logger = logging.getLogger(__name__)

_CHECK_EVERY = 5.0


@asynccontextmanager
async def announcing(bound: Sequence[str], port: int, secure: bool) -> AsyncIterator[None]:
    """Announce in the background, so that no game waits for it or fails with it."""
    task = asyncio.create_task(_follow_network(bound, port, secure))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _follow_network(bound: Sequence[str], port: int, secure: bool) -> None:
    """Announce afresh whenever the addresses change, as when a laptop wakes on another Wi-Fi."""
    while True:
        current = _ipv4_addresses(bound)
        async with AsyncExitStack() as stack:
            if current:
                await _announce(stack, current, port, secure)
            while _ipv4_addresses(bound) == current:
                await asyncio.sleep(_CHECK_EVERY)


def _ipv4_addresses(bound: Sequence[str]) -> list[str]:
    return [address for address in reachable_addresses(bound) if ":" not in address]


async def _announce(stack: AsyncExitStack, addresses: list[str], port: int, secure: bool) -> None:
    """Start a responder that lasts until `stack` is closed."""
    # Imported here, because a server that announces nothing starts faster without them.
    from zeroconf import Error
    from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

    from mastermind_server.transport.zeroconf_adapter import hear_only

    name = f"mastermind-{secrets.token_hex(6)}"
    service = AsyncServiceInfo(
        SERVICE_TYPE,
        f"{name}.{SERVICE_TYPE}",
        port,
        properties={"tls": "1" if secure else "0"},
        server=f"{name}.local.",
        parsed_addresses=addresses,
    )
    try:
        mdns = await stack.enter_async_context(AsyncZeroconf(interfaces=addresses))
        await hear_only(mdns, networks_of(addresses))
        # The name is random, so the slow check that nobody else has it can be skipped.
        await mdns.async_register_service(service, cooperating_responders=True)
    except (OSError, RuntimeError, Error) as error:
        logger.warning("Cannot announce this server (%s). Friends must type its address.", error)
