"""A list holds every listed room, as it stands."""

import asyncio
import contextlib
import sqlite3

from mastermind_client.network.handshake import list_rooms
from mastermind_server.storage.sqlite import SqliteStore


async def test_long_lists_are_whole_and_newest_first(make_stage):
    stage = await make_stage()
    codes = []
    in_memory = await make_stage(sockets=False, database=stage.database)
    for _ in range(120):
        codes.append((await in_memory.create()).room)
        in_memory.clock.advance(0.001)
    await stage.restart()
    for listings in await asyncio.gather(*(list_rooms(stage.dial) for _ in range(3))):
        assert [listing.room for listing in listings] == codes[::-1]


async def test_a_list_shows_a_change_at_once(make_stage):
    stage = await make_stage(sockets=False)
    ada, _ = await stage.race("Bo")
    await stage.watch(ada)
    (listing,) = await list_rooms(stage.dial)
    assert (listing.players, listing.spectators, listing.playing) == (2, 1, True)
    await ada.do("configure", unlisted=True)
    assert await list_rooms(stage.dial) == ()
    assert await list_rooms(stage.dial, ada.room.lower()) == (listing,)


async def test_a_led_room_is_listed_as_its_leaders_after_they_have_left(make_stage):
    stage = await make_stage(sockets=False)
    ada = await stage.create(role="spectator")
    bo = await stage.join(ada, "Bo")
    await ada.send("leave")
    await bo.next("player_left")
    (listing,) = await list_rooms(stage.dial)
    assert listing.owner == "Ada"


async def test_a_duel_is_open_only_while_it_has_a_free_place(make_stage):
    stage = await make_stage(sockets=False)
    ada = await stage.create(role="breaker", settings={"mode": "duel"})
    assert [listing.open for listing in await list_rooms(stage.dial)] == [True]
    bo = await stage.join(ada, "Bo")
    assert [listing.open for listing in await list_rooms(stage.dial)] == [False]
    await bo.do("set_role", role="spectator")
    assert [listing.open for listing in await list_rooms(stage.dial)] == [True]


async def test_a_listing_has_the_rooms_own_rules(make_stage):
    stage = await make_stage(sockets=False)
    rules = {"preset": "bulls", "symbols": "ABCDEFGHIJKL", "clues": "places"}
    await stage.create(rules=rules)
    (listing,) = await list_rooms(stage.dial)
    assert listing.needs == ("symbols", "places")
    assert (listing.rules.preset, listing.rules.rules().symbols) == ("bulls", "ABCDEFGHIJKL")


async def test_a_room_is_stored_as_unlisted_before_its_owner_is_answered(make_stage, tmp_path):
    with contextlib.closing(SqliteStore(tmp_path / "rooms.db")) as database:
        ada = await (await make_stage(sockets=False, database=database)).create()
        await ada.do("configure", unlisted=True, locked=True)
        with contextlib.closing(sqlite3.connect(database.path)) as outsider:
            outsider.execute("VACUUM INTO ?", (str(tmp_path / "crashed.db"),))
    with contextlib.closing(SqliteStore(tmp_path / "crashed.db")) as crashed:
        summary = await crashed.summary(ada.room)
    assert (summary.listed, summary.listing.open) == (False, False)
