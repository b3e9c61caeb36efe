"""People on an engine: one key for all nodes, full memory, and leaving no key behind."""

import asyncio
import contextlib

import pytest

from mastermind_server.nodes.formats import FORMAT, STATE_KEY
from mastermind_server.nodes.life import Node
from mastermind_server.nodes.node import open_node
from mastermind_server.nodes.people import ValkeyRecords
from mastermind_shared.errors import StorageError
from tests.server.storage.test_records_contract import ONE, SCHOOL, Calendar, keys, record, stored
from tests.support.node_stages import UNHURRIED
from tests.support.rooms import eventually


def peoples_keys(engine):
    return {*engine.client.keys("mastermind:pe*")} - {b"mastermind:people:calendar"}


async def test_nodes_that_start_together_share_one_key_and_all_records(engine):
    async with contextlib.AsyncExitStack() as stack:
        starting = [stack.enter_async_context(open_node(engine.url)) for _ in range(3)]
        nodes = await asyncio.gather(*starting)
        (key,) = {node.records.card_key for node in nodes}
        await nodes[0].records.write([record()])
        assert await keys(nodes[1].records) == ["one"]
    async with open_node(engine.url) as later, open_node(f"{engine.url}/1") as stranger:
        assert later.records.card_key == key != stranger.records.card_key
        assert await keys(stranger.records) == []


async def test_cards_and_records_outlive_a_crash_of_the_engine(make_engine):
    engine = make_engine()
    async with open_node(engine.url) as before:
        await before.records.write([record()])
        engine.kill()
    engine.start()
    async with open_node(engine.url) as after:
        assert after.records.card_key == before.records.card_key
        assert (await stored(after.records)).body == b"body"


async def test_a_running_node_gives_an_emptied_engine_its_key_back(engine):
    async with Node(engine.url, timing=UNHURRIED).running() as node:
        key = node.records.card_key
        engine.do("FLUSHALL")
        await eventually(lambda: engine.do("HGET", STATE_KEY, "card_key") == key)


async def test_a_node_does_not_serve_other_peoples_engine_with_its_old_key(engine, caplog):
    async with Node(engine.url, timing=UNHURRIED).running() as node:
        engine.do("HSET", STATE_KEY, "card_key", bytes(32))
        engine.do("DEL", "mastermind:leases")
        await eventually(lambda: "Restart this node" in caplog.text)
        assert not node.store.reachable


async def test_raising_the_format_ends_the_leases_of_older_nodes_and_of_no_others(engine):
    async with Node(engine.url, timing=UNHURRIED).running() as first:
        identity = first.cluster.link.identity
        async with open_node(engine.url):
            assert engine.do("ZSCORE", "mastermind:leases", identity) > 0
        engine.do("HSET", STATE_KEY, "format", FORMAT - 1)
        async with open_node(engine.url):
            assert not engine.do("ZSCORE", "mastermind:leases", identity)
            assert int(engine.do("HGET", STATE_KEY, "format")) == FORMAT


@pytest.mark.parametrize("how", ["delete", "forget", "expire"])
async def test_no_key_is_left_of_a_person_who_has_no_records(engine, how):
    calendar = Calendar()
    async with open_node(engine.url) as node:
        records = ValkeyRecords(node.cluster.link, calendar.now)
        await records.see("ada")
        assert peoples_keys(engine) == set()
        await records.write([record(unfinished=True)])
        assert engine.client.keys("*ada*")
        assert all(key.startswith(b"mastermind:") for key in engine.client.keys("*"))
        if how == "delete":
            await records.delete(ONE)
        elif how == "forget":
            await records.forget("ada")
        else:
            await calendar.pass_days(records, 367)
    assert peoples_keys(engine) == set()


async def test_records_leave_most_of_the_engines_memory_to_the_rooms(make_engine):
    engine = make_engine("--maxmemory", "8mb")
    async with open_node(engine.url) as node:
        await node.records.write([record(body=bytes(2 * 2**20))])
        (refusal,) = (await node.records.write([record("bo")])).values()
        assert "This server holds as many results as it can" in str(refusal)
        await node.store.try_writing()
        engine.do("CONFIG", "SET", "maxmemory", "16mb")
        assert await node.records.refusal("bo", "match", SCHOOL) is None


async def test_in_a_full_engine_a_node_starts_and_records_are_read_and_deleted(make_engine):
    engine = make_engine()
    async with open_node(engine.url) as node:
        await node.records.write([record(), record(key="two")])
    engine.do("CONFIG", "SET", "maxmemory", "1")
    async with open_node(engine.url) as node:
        with pytest.raises(StorageError, match="Raise its maxmemory"):
            await node.records.write([await stored(node.records)])
        await node.records.see("ada")
        await node.records.delete(ONE)
        assert await keys(node.records) == ["two"]
