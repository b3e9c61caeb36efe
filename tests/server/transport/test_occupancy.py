"""Sockets count from the moment that they are accepted, and silent ones make way."""

import asyncio
import contextlib
import json
import ssl

import pytest
import trustme
from websockets.asyncio.client import connect

from mastermind_server.limits import NO_LIMITS, SPARE_SOCKETS
from mastermind_server.monitor import Monitor
from mastermind_server.transport.occupancy import HeldSocket, Occupancy
from mastermind_server.transport.proxies import TrustedProxies
from tests.support.rooms import PATIENCE


def arrivals(addresses, most=0, most_per_address=0, proxies=()):
    """The occupancy after these sockets, and the positions in the list of those it dropped."""
    occupancy = Occupancy(
        most=most,
        most_per_address=most_per_address,
        proxies=TrustedProxies(proxies),
        monitor=Monitor(),
    )
    dropped = []
    for position, address in enumerate(addresses):
        occupancy.arrive(HeldSocket(address, lambda position=position: dropped.append(position)))
    return occupancy, dropped


def test_the_address_with_the_most_silent_sockets_loses_its_oldest():
    addresses = ["10.0.0.1", *["10.0.0.2"] * (SPARE_SOCKETS + 9), "10.0.0.3", "10.0.0.3"]
    occupancy, dropped = arrivals(addresses, most=10)
    assert dropped == [1, 2]
    assert occupancy.waiting == 10 + SPARE_SOCKETS


def test_a_trusted_proxy_is_not_held_to_one_addresss_share():
    addresses = ["10.0.0.1"] * (SPARE_SOCKETS + 4)
    assert arrivals(addresses, most_per_address=2)[1] == [0, 1]
    assert arrivals(addresses, most_per_address=2, proxies=["10.0.0.1"])[1] == []


@pytest.mark.parametrize("limit", ["connections", "per_address"])
@pytest.mark.parametrize("encrypted", [False, True])
async def test_silent_sockets_keep_nobody_out(make_stage, limit, encrypted):
    server_tls = client_tls = None
    if encrypted:
        authority = trustme.CA()
        server_tls, client_tls = (
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
            ssl.create_default_context(),
        )
        authority.issue_cert("127.0.0.1").configure_cert(server_tls)
        authority.configure_trust(client_tls)
    stage = await make_stage(limits=NO_LIMITS._replace(**{limit: 2}), tls=server_tls)
    silent = [
        await asyncio.open_connection("127.0.0.1", stage.port) for _ in range(SPARE_SOCKETS + 10)
    ]
    url = f"{'wss' if encrypted else 'ws'}://127.0.0.1:{stage.port}/v1"
    async with connect(url, ssl=client_tls, proxy=None) as link:
        await link.send('{"type":"list"}')
        assert json.loads(await link.recv())["type"] == "rooms"
    for reader, _writer in silent[:9]:
        with contextlib.suppress(ConnectionError):  # Windows reports a drop as a reset.
            assert await asyncio.wait_for(reader.read(), PATIENCE / 4) == b""
    assert not silent[9][0].at_eof()
    for _reader, writer in silent:
        writer.close()
