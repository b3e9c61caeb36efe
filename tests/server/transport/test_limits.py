import asyncio
import json
import logging
import socket

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from mastermind_server import limits
from mastermind_server.limits import NO_LIMITS
from mastermind_server.rooms import viewers
from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.room import capacity
from tests.support.rooms import eventually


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


@pytest.mark.parametrize(
    ("name", "refusal"),
    [("x" * 24, None), ("長" * 12, None)]
    + [(name, "bad_name") for name in ("x" * 25, "長" * 13, " ", "a\nb", "\x1b[2J", "a\u202eb")],
)
async def test_a_name_is_up_to_24_plain_cells(stage, name, refusal):
    assert await (await stage.connect()).attempt("create", name=name) == refusal


async def test_rooms_are_capped(make_stage):
    stage = await make_stage(limits=NO_LIMITS._replace(rooms=1))
    await stage.create()
    assert await (await stage.connect()).attempt("create", name="Bo") == "server_full"


@pytest.mark.parametrize(("limit", "status"), [("connections", 503), ("per_address", 429)])
async def test_connections_are_capped_until_one_closes(make_stage, limit, status):
    stage = await make_stage(limits=NO_LIMITS._replace(**{limit: 1}))
    ada = await stage.create()
    with pytest.raises(ConnectionFailed, match=f"{status}.*takes 1 connection"):
        await stage.connect()
    await stage.drop(ada)
    await stage.resume(ada)


async def test_commands_come_in_bursts_of_100_and_then_50_a_second(make_stage):
    stage = await make_stage(limits=limits.Limits())
    wire = await stage.connect()
    for allowed in (100, 50):
        answers = [await wire.attempt("list") for _ in range(allowed + 1)]
        assert answers == [None] * allowed + ["rate_limited"]
        stage.clock.advance(1)


async def test_spectators_are_capped_and_a_crowd_misses_nothing(stage, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS", 5)
    monkeypatch.setattr(viewers, "SLICE", 2)
    ada, bo = await stage.race("Bo")
    crowd = [await stage.watch(ada) for _ in range(5)]
    late = await stage.connect()
    assert await late.attempt("join", room=ada.room, role="spectator") == "room_full"
    await bo.guess(1, "RWGG")
    for watcher in crowd:
        await watcher.next("round_ended")
        assert [event["seq"] for event in await watcher.events()] == list(range(1, 8))


async def test_a_full_log_lets_the_round_finish_and_starts_no_other(stage, monkeypatch):
    ada, bo = await stage.race("Bo")
    monkeypatch.setattr(capacity, "EVENTS", 5)
    assert await ada.attempt("chat", text="hi") == "log_full"
    await bo.guess(1, "RWGG")
    assert (await ada.last("round_ended"))["winners"] == [2]
    assert await ada.attempt("start") == "log_full"


async def test_wrong_passwords_are_throttled_but_a_token_needs_none(stage):
    ada = await stage.create(password="sesame")
    bo = await stage.connect()
    tries = [None, *"12345", "sesame"]
    answers = [await bo.attempt("join", room=ada.room, name="Bo", password=word) for word in tries]
    assert answers == ["password_required", *["wrong_password"] * 5, "too_many_attempts"]
    stage.clock.advance(11)
    await bo.do("join", room=ada.room, name="Bo", password="sesame")
    await stage.restart()
    await stage.resume(bo)
    stranger = await stage.connect()
    assert await stranger.attempt("join", room=ada.room, role="spectator") == "password_required"


async def test_a_slow_reader_is_dropped_and_catches_up_on_return(make_stage, monkeypatch):
    monkeypatch.setattr(limits, "WRITE_BUFFER", 1024)
    stage = await make_stage()
    ada = await stage.create()
    bo = await stage.join(ada)
    players = stage.lobby.rooms[ada.room].viewers.players
    bo.link._connection.transport.pause_reading()
    sending = players[2].peer._connection.transport.get_extra_info("socket")
    sending.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    for _ in range(5_000):
        if 2 in players:
            await ada.do("configure", muted=True)
    assert 2 not in players
    back = await stage.resume(bo)
    assert len(await back.events()) == len(await ada.events()) > 3


async def test_web_pages_are_refused(make_stage):
    stage = await make_stage()
    with pytest.raises(InvalidStatus, match="403"):
        await connect(stage.address.url, origin="https://example.com", proxy=None)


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


async def test_diagnostic_logs_hold_no_secret_token_or_password(make_stage, caplog):
    caplog.set_level(logging.DEBUG)
    stage = await make_stage()
    ada = await stage.create(role="breaker", password="sesame")
    await ada.do("start")
    stage.store.close()
    assert await ada.attempt("guess", round=1, turn=1, code="RWGG") == "storage_failed"
    await ada.link.close()
    await eventually(lambda: caplog.records)
    assert not any(text in caplog.text for text in ("RWGG", "sesame", ada.seated["token"]))


async def test_small_frames_are_not_held_back(make_stage):
    stage = await make_stage()
    ada = await stage.create()
    peer = stage.lobby.rooms[ada.room].viewers.players[1].peer
    sending = peer._connection.transport.get_extra_info("socket")
    assert sending.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
