"""Real processes behind a real nginx, on a real engine, with old and new kinds of client."""

import asyncio
import contextlib
import json

import pytest

from mastermind_server.nodes.node import open_node
from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.protocol.commands import Chat
from tests.support.fleets import (
    everyone_guesses,
    http_status,
    long_game,
    running_fleet,
    until_status,
)
from tests.support.programs import PATIENCE, needs_signals
from tests.support.tables import fold
from tests.support.wiring import wiring_to

pytestmark = needs_signals

TURNS_UNDER_FIRE = 60


@pytest.fixture
def engine(make_engine):
    return make_engine()


@pytest.fixture
async def wiring(engine):
    async with wiring_to(engine) as wiring:
        yield wiring


@pytest.fixture
async def fleet(tmp_path, wiring):
    async with running_fleet(tmp_path, wiring.url) as fleet:
        yield fleet
        for node in fleet.nodes:
            assert "Traceback" not in node.log and "internal" not in node.log


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)


@contextlib.asynccontextmanager
async def under_fire(players):
    """Everyone guesses as fast as they can from before the block, and once more after it."""
    guessing = asyncio.create_task(everyone_guesses(players, TURNS_UNDER_FIRE))
    try:
        await until(lambda: guessing.done() or all(player.acknowledged for player in players))
        yield
        await guessing
    finally:
        guessing.cancel()
    await everyone_guesses(players)


async def agreed_events(engine, players):
    """The stored events, once every player's table is what they fold to."""
    async with open_node(engine.url) as node, asyncio.timeout(PATIENCE):
        while True:
            entries = await node.store.read(players[0].session.table.room)
            sessions = [player.session for player in players]
            if all(one.connected and one.table == fold(entries, one.seat) for one in sessions):
                return [json.loads(entry.public) for entry in entries]
            await asyncio.sleep(0.05)


async def assert_each_guess_counts_once(engine, players):
    events = await agreed_events(engine, players)
    guesses = [event for event in events if event["type"] == "guess_scored"]
    for player in players:
        stored = [
            (one["round"], one["turn"]) for one in guesses if one["seat"] == player.session.seat
        ]
        assert stored == player.acknowledged
    return events


async def test_a_killed_node_loses_and_doubles_no_guess(fleet, engine):
    async with long_game(fleet) as players:
        async with under_fire(players):
            fleet.nodes[0].kill()
        await assert_each_guess_counts_once(engine, players)
        assert players[0].connections > 1 and players[3].connections > 1


async def test_a_frozen_node_holds_nobody_up_and_evicts_nobody_when_it_thaws(fleet, engine):
    frozen = fleet.nodes[1]
    async with long_game(fleet) as players:
        moved = players[1].session
        buffered = await players[1].dial_first_node()
        async with under_fire(players):
            frozen.freeze()
            join = {"type": "join", "room": moved.table.room, "token": moved.token}
            await buffered.send(json.dumps(join).encode())
        await until(lambda: engine.do("ZCARD", "mastermind:leases") < 3)
        frozen.thaw()
        with pytest.raises(ConnectionFailed):
            await buffered.receive()
        await until(lambda: "lease has lapsed" in frozen.log)
        await frozen.until_healthy()
        await everyone_guesses(players, 3)
        await assert_each_guess_counts_once(engine, players)
        await until(lambda: moved.presence.away == ())


async def test_a_killed_engine_is_answered_with_503_and_comes_back_with_every_guess(fleet, engine):
    async with long_game(fleet) as players:
        room_page = f"/{players[0].session.table.room}"
        async with under_fire(players):
            engine.kill()
            await until(lambda: not any(player.session.connected for player in players))
            for path in ("/health", room_page):
                for node in fleet.nodes:
                    assert await asyncio.to_thread(http_status, node.port, path) == 503
            for path in ("/health", "/v1", room_page):
                assert await asyncio.to_thread(http_status, fleet.address.port, path) == 503
            engine.start()
        await assert_each_guess_counts_once(engine, players)
        await until_status(fleet.address.port, 200, room_page)


async def test_dropped_replies_lose_and_double_nothing(fleet, engine, wiring):
    async with long_game(fleet) as players:
        async with under_fire(players):
            wiring.drop_reply_to(b"guess_scored", then_cut=True)
        for number, then_cut in enumerate([True, False, True]):
            wiring.drop_reply_to(b"guess_scored", then_cut=then_cut)
            await everyone_guesses(players)
            wiring.drop_reply_to(b"a line", then_cut=then_cut)
            await players[number].session.request(Chat(f"a line from {number}"))
        events = await assert_each_guess_counts_once(engine, players)
        assert wiring.replies_dropped >= 6
        lines = [event["text"] for event in events if event["type"] == "chat"]
        assert lines == [f"a line from {number}" for number in range(3)]


async def test_every_client_agrees_with_a_replica_that_lacks_the_last_commits(
    fleet, engine, wiring, make_engine
):
    engine.do("CONFIG", "SET", "repl-diskless-sync-delay", 0)
    replica = make_engine("--replicaof", "127.0.0.1", str(engine.port))
    async with long_game(fleet) as players:
        await everyone_guesses(players, 2)
        head = f"mastermind:room:{players[0].session.table.room}:head"
        await until(lambda: replica.do("HGET", head, "seq") == engine.do("HGET", head, "seq"))
        replica.do("REPLICAOF", "NO", "ONE")
        await everyone_guesses(players, 3)
        # This one returns only when the numbers that it has seen belong to other events.
        *others, straggler = players
        straggler.is_offline = True
        engine.kill()
        wiring.engine = replica
        await until(lambda: all(player.connections > 1 for player in others))
        await agreed_events(replica, others)
        await everyone_guesses(others, 5)
        straggler.is_offline = False
        await agreed_events(replica, players)
        await everyone_guesses(players)
        await agreed_events(replica, players)
        for player in players:
            boards = player.session.table.live.boards
            assert [len(board.rows) for board in boards] == [8, 8, 8, 8, 8, 3]


async def test_a_rolling_restart_costs_nobody_a_turn(fleet, engine):
    async with long_game(fleet, mode="coop", clock=60) as players:
        for node in fleet.nodes:
            for _ in range(2):
                guessing = asyncio.create_task(everyone_guesses(players))
                if node.process.poll() is None:
                    assert await node.terminate() == 0
                await guessing
            node.launch()
            await node.until_healthy()
        await everyone_guesses(players)
        events = await assert_each_guess_counts_once(engine, players)
        seats = [event["seat"] for event in events if event["type"] == "guess_scored"]
        assert seats == [1, 2, 3, 4, 5, 6] * 7
        assert "guess_missed" not in [event["type"] for event in events]
        assert all(player.connections > 1 for player in players)
