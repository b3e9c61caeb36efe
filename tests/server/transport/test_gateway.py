"""Which requests become connections, and what a connection may send."""

import asyncio
import json
import socket

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from mastermind_server.limits import NO_LIMITS
from mastermind_shared.errors import ConnectionFailed


async def test_a_message_over_four_kibibytes_closes_only_its_connection(make_stage):
    stage = await make_stage()
    ada = await stage.create()
    async with connect(stage.address.url, proxy=None) as link:
        await link.send('{"type":"list"}'.ljust(4096))
        assert json.loads(await link.recv())["type"] == "rooms"
        await link.send('{"type":"list"}'.ljust(4097))
        with pytest.raises(ConnectionClosed, match="1009"):
            await link.recv()
    await ada.do("list")


@pytest.mark.parametrize(("limit", "status"), [("connections", 503), ("per_address", 429)])
async def test_connections_are_capped_until_one_closes(make_stage, limit, status):
    stage = await make_stage(limits=NO_LIMITS._replace(**{limit: 1}))
    ada = await stage.create()
    with pytest.raises(ConnectionFailed, match=f"{status}.*takes 1 connection"):
        await stage.connect()
    await stage.drop(ada)
    await stage.resume(ada)


async def test_web_pages_are_refused(make_stage):
    stage = await make_stage()
    with pytest.raises(InvalidStatus, match="403"):
        await connect(stage.address.url, origin="https://example.com", proxy=None)


async def test_an_origin_that_names_the_server_itself_is_accepted(make_stage):
    stage = await make_stage()
    origin = f"http://127.0.0.1:{stage.port}"
    async with connect(stage.address.url, origin=origin, proxy=None) as link:
        await link.send('{"type":"list"}')
        assert json.loads(await link.recv()) == {"type": "rooms", "rooms": []}


@pytest.mark.parametrize(
    ("method", "body"), [("GET", b'{"status":"ok","rooms":1,"connections":1}'), ("HEAD", b"")]
)
async def test_health_answers_on_the_same_port(make_stage, method, body):
    stage = await make_stage()
    await stage.create()
    reader, writer = await asyncio.open_connection("127.0.0.1", stage.port)
    writer.write(f"{method} /health HTTP/1.1\r\nHost: here\r\n\r\n".encode())
    head, _, sent = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert (head.split()[1], sent) == (b"200", body)


async def test_small_frames_are_not_held_back(make_stage):
    stage = await make_stage()
    ada = await stage.create()
    peer = stage.lobby.rooms[ada.room].connections.players[1].peer
    sending = peer.transport.get_extra_info("socket")
    assert sending.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
