"""An engine's keys, as nodes of each format wrote them. The samples never change."""

import json

import pytest
from msgspec import msgpack

from mastermind_server.nodes.formats import read_crowd, room_key
from tests.promises.test_bans_and_cards import SAMPLES, check_led_room, check_released_room


def load(engine, name):
    sample = json.loads((SAMPLES / name).read_text())
    for command in sample["commands"]:
        engine.do(*[word.encode("latin-1") for word in command])  # A character for each byte.
    return sample


async def test_an_engine_of_the_release_keeps_its_bans_and_mutes(engine, make_nodes):
    sample = load(engine, "released-bans/engine.json")
    nodes = await make_nodes(1)
    await check_released_room(nodes.members[0], sample)


@pytest.mark.parametrize("name", ["engine-2.json", "engine-3.json"])
async def test_a_led_room_and_its_people_carry_on(engine, make_nodes, name):
    sample = load(engine, name)
    await check_led_room(await make_nodes(2), sample)


def test_a_crowd_of_the_third_format_is_read(engine):
    sample = load(engine, "engine-3.json")
    (stored,) = engine.client.hvals(room_key(sample["room"], "crowds"))
    (sam,) = read_crowd(stored).spectators
    assert (sam.seat, sam.name, sam.address) == (None, "Sam", "10.0.0.1")
    assert sam.person.startswith("289ec64fbd826370.")


async def test_a_crowd_that_an_older_node_reports_after_its_lease_is_dropped(engine, make_nodes):
    sample = load(engine, "engine-2.json")
    room, no_follower = sample["room"], 7
    crowd = [1, room, no_follower, [[None, "Sam", "10.0.0.1", ["view"], None]]]
    engine.do("HSET", room_key(room, "crowds"), no_follower, msgpack.encode(crowd))
    await check_led_room(await make_nodes(2), sample)
    assert engine.do("HLEN", room_key(room, "crowds")) == 0


async def test_a_round_that_was_left_in_the_first_format_is_played_on(engine, make_nodes):
    sample = load(engine, "engine-1.json")
    nodes = await make_nodes(2)
    assert [listing.owner for listing in nodes.lobby.listings()] == ["Ada"]
    bo = await nodes.connect()
    await bo.do("join", room=sample["room"], token=sample["token"])
    await bo.guess(2, "RWGG")
    guesses = await bo.events("guess_scored")
    assert [(guess["code"], guess["exact"]) for guess in guesses] == [("RRYY", 1), ("RWGG", 4)]
    await nodes.wait(1)
    presence = await bo.next("presence")
    assert (sorted(presence["away"]), presence.get("spectators", 0)) == ([1, 3], 0)
