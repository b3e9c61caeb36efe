"""If one of these fails after an upgrade of websockets, mend the adapter or keep the old bound."""

import asyncio
import socket

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from mastermind_server import limits
from mastermind_server.transport.keepalive import look_at
from mastermind_server.transport.websockets_adapter import PeerServices, SocketPeer, Websocket
from tests.support.rooms import eventually


@pytest.fixture
async def ends():
    """The two ends of a websocket: the server's connection, and the client."""
    loop = asyncio.get_running_loop()
    websocket = Websocket()

    async def accept(listener):
        accepted, _ = await loop.sock_accept(listener)
        await loop.connect_accepted_socket(lambda: websocket, accepted)
        await websocket.handshake()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        dialing = connect(url, proxy=None, max_size=None, close_timeout=0)
        client, _ = await asyncio.gather(dialing, accept(listener))
    yield websocket, client
    websocket.abort()
    await client.close()


def peer_on(websocket):
    return SocketPeer(websocket, "127.0.0.1", PeerServices(refused=print, home_page=print))


@pytest.mark.parametrize("length", [0, 125, 126, 65_535, 65_536])
async def test_a_message_of_any_length_arrives_as_text(ends, length):
    connection, client = ends
    peer_on(connection).write(b"x" * length)
    assert await client.recv() == "x" * length


async def test_nothing_is_written_after_the_closing_frame(ends):
    connection, client = ends
    peer = peer_on(connection)
    client.transport.pause_reading()
    peer.close(4001)
    await eventually(lambda: connection.state is State.CLOSING)
    peer.write(b"x" * 2**24)
    assert peer.transport.get_write_buffer_size() == 0
    client.transport.resume_reading()
    with pytest.raises(ConnectionClosed, match="4001"):
        await client.recv()


async def test_draining_waits_until_the_client_reads(ends):
    connection, client = ends
    peer = peer_on(connection)
    peer.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)
    client.transport.pause_reading()
    peer.write(b"x" * 2**23)
    draining = asyncio.create_task(peer.drain())
    await asyncio.sleep(0)
    assert not draining.done()
    client.transport.resume_reading()
    assert await draining is True
    assert len(await client.recv()) == 2**23


async def test_an_aborted_connection_is_reported_as_lost(ends):
    connection, client = ends
    connection.abort()
    with pytest.raises(ConnectionClosed, match="no close frame"):
        await client.recv()
    await eventually(lambda: not connection.is_open)
    assert await peer_on(connection).drain() is False


async def test_a_goodbye_reaches_the_client_with_its_code(ends):
    connection, client = ends
    connection.say_goodbye(1001)
    with pytest.raises(ConnectionClosed, match="1001"):
        await client.recv()


async def test_unread_messages_are_seen(ends):
    connection, client = ends
    await client.send("one")
    await eventually(lambda: connection.has_unread_messages)
    assert await connection.recv() == "one"
    assert not connection.has_unread_messages


async def test_a_quiet_client_that_answers_pings_is_kept(ends):
    connection, _client = ends
    for _ in range(4):
        for _ in range(3):
            await look_at([connection])
        await eventually(lambda: connection.silent_looks == 0)
    assert connection.is_open


async def test_a_client_that_answers_nothing_is_dropped_at_the_sixth_look(ends):
    connection, client = ends
    client.transport.pause_reading()
    for _ in range(5):
        await look_at([connection])
    assert not connection.transport.is_closing()
    await look_at([connection])
    assert connection.transport.is_closing()


async def test_a_slow_reader_is_dropped_and_catches_up_on_return(make_stage, monkeypatch):
    usual_limit = limits.WRITE_BUFFER
    monkeypatch.setattr(limits, "WRITE_BUFFER", 1024)
    stage = await make_stage()
    ada = await stage.create()
    bo = await stage.connect_bare()
    await bo.do("join", room=ada.room, name="Bo")
    players = stage.lobby.rooms[ada.room].connections.players
    bo.link.websocket.transport.pause_reading()
    sending = players[2].peer.transport.get_extra_info("socket")
    sending.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    for _ in range(5_000):
        if 2 in players:
            await ada.do("configure", muted=True)
    assert 2 not in players
    # On Windows a burst waits in the buffer however fast the reader is.
    monkeypatch.setattr(limits, "WRITE_BUFFER", usual_limit)
    back = await stage.resume(bo)
    assert len(await back.events()) == len(await ada.events()) > 3
