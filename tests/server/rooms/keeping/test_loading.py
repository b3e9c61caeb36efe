"""A room is in memory only while it is used, and comes back as it was."""

import asyncio
import contextlib
import sqlite3
import zlib

import pytest

from mastermind_client.network.session import RoomSession
from mastermind_server import limits
from mastermind_server.rooms.keeping import loaded
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.protocol.commands import Join
from tests.support.long_logs import leave_idle, long_race
from tests.support.rooms import eventually
from tests.support.stores import cut_copy


class CountingStore(SqliteStore):
    entries_read = 0
    failing = False

    async def read(self, room, after=0, limit=None):
        if self.failing:
            raise StorageError("The disk is gone.")
        entries = await super().read(room, after, limit)
        self.entries_read += len(entries)
        return entries


@pytest.fixture
async def stage(make_stage):
    return await make_stage(sockets=False, database=CountingStore())


async def idle_long_room(stage):
    """Returns a breaker of a room that was let go, and the state that it had."""
    ada, bo, cy = await long_race(stage)
    room = stage.lobby.rooms[ada.room]
    await leave_idle(stage, bo, cy, ada)
    return bo, room.state


async def loaded_state(stage, code):
    stage.lobby.wake(code)
    await eventually(lambda: code in stage.lobby.rooms)
    return stage.lobby.rooms[code].state


async def test_an_idle_room_is_let_go_but_still_listed_and_can_be_resumed(stage):
    ada, bo = await stage.race("Bo")
    await leave_idle(stage, ada, bo)
    (listing,) = stage.lobby.listings()
    assert (listing.room, listing.players, listing.playing) == (ada.room, 0, True)
    assert stage.lobby.room_count == 1
    await (await stage.resume(bo)).guess(1, "RWGG")


async def test_an_owner_who_is_long_gone_is_not_waited_for_again(stage):
    ada, bo = await stage.race("Bo")
    await leave_idle(stage, bo, ada)
    assert (await (await stage.resume(bo)).last("owner_changed"))["seat"] == 2


async def test_a_room_with_only_a_spectator_stays(stage):
    ada = await stage.create()
    watcher = await stage.watch(ada)
    await stage.drop(ada)
    await stage.wait(3600)
    await (await stage.resume(ada)).do("chat", text="back")
    assert (await watcher.last("chat"))["text"] == "back"


async def test_a_room_that_was_let_go_expires_on_time(stage):
    ada = await stage.create()
    expiry = stage.clock.time + limits.IDLE_ROOM_LIFE
    await leave_idle(stage, ada)
    await stage.wait(expiry - stage.clock.time - 1)
    assert stage.lobby.has_room(ada.room)
    await stage.wait(1)
    assert await stage.database.open_rooms() == []


async def test_a_start_reads_no_long_log_and_a_room_loads_from_its_snapshot(stage):
    bo, state = await idle_long_room(stage)
    stage.database.entries_read = 0
    await stage.restart()
    assert [listing.room for listing in stage.lobby.listings()] == [bo.room]
    assert await loaded_state(stage, bo.room) == state
    assert stage.database.entries_read < 5


async def test_a_busy_room_gets_snapshots_too(stage, monkeypatch):
    monkeypatch.setattr(loaded, "SNAPSHOT_EVERY", 100)
    ada, _, _ = await long_race(stage)
    await stage.wait(1)
    state = stage.lobby.rooms[ada.room].state
    while await stage.database.snapshot(ada.room, "state") is None:
        await asyncio.sleep(0)
    await stage.restart()
    stage.database.entries_read = 0
    assert await loaded_state(stage, ada.room) == state
    assert stage.database.entries_read < 120


SPOILS = {
    "cut short": lambda saved: saved[:-9],
    "a flipped bit": lambda saved: saved[:99] + bytes([saved[99] ^ 1]) + saved[100:],
    "empty": lambda saved: b"",
    "another release": lambda saved: zlib.compress(
        b"0" + zlib.decompress(saved).replace(b"PPWW", b"RRRR")
    ),
    "other fields": lambda saved: zlib.compress(zlib.decompress(saved).replace(b"boards", b"x")),
}


@pytest.mark.parametrize("spoil", SPOILS)
async def test_a_snapshot_that_cannot_be_trusted_gives_way_to_the_log(stage, spoil):
    bo, state = await idle_long_room(stage)
    saved = await stage.database.snapshot(bo.room, "state")
    await stage.database.save_snapshot(bo.room, "state", SPOILS[spoil](saved))
    assert await loaded_state(stage, bo.room) == state


async def test_a_snapshot_that_is_ahead_of_its_log_is_ignored(stage, make_stage):
    bo, _ = await idle_long_room(stage)
    saved = await stage.database.snapshot(bo.room, "state")
    restored = await cut_copy(stage.database, {bo.room: 230})
    await restored.save_snapshot(bo.room, "state", saved)
    other = await make_stage(sockets=False, database=restored)
    assert (await loaded_state(other, bo.room)).table.round.number == 3


async def test_those_who_come_at_once_share_one_room(stage):
    bo, _ = await idle_long_room(stage)
    di, ed = await asyncio.gather(stage.join(bo, "Di"), stage.join(bo, "Ed"))
    await di.do("chat", text="hello")
    assert (await ed.last("chat"))["aside"]


async def test_a_failed_read_is_not_taken_for_a_missing_room(stage):
    ada = await stage.create()
    await leave_idle(stage, ada)
    stage.database.failing = True
    bo = await stage.connect()
    assert await bo.attempt("join", room=ada.room, name="Bo") == "storage_failed"
    stage.database.failing = False
    await bo.do("join", room=ada.room, name="Bo")


async def test_damage_behind_a_snapshot_is_told_to_whoever_needs_those_events(make_stage, tmp_path):
    path = tmp_path / "rooms.db"
    with contextlib.closing(SqliteStore(path)) as database:
        bo, _ = await idle_long_room(await make_stage(sockets=False, database=database))
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM entries WHERE seq = 9")
    with contextlib.closing(SqliteStore(path)) as database:
        stage = await make_stage(sockets=False, database=database)
        await stage.resume(bo, features=["view"])
        with pytest.raises(Refusal, match="cannot read its record"):
            await RoomSession(stage.dial).enter(Join(bo.room, role="spectator"))
