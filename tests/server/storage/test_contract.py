"""What every store must do. To test another one, add it to the `store` fixture."""

import asyncio
import contextlib

import pytest

from mastermind_server.storage.entries import Audience, Entry, Seal
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.store import STORED, Commit, Conflict
from mastermind_shared.errors import StorageError
from tests.support.stores import LateStore, append

ROOM = "KQTZ"


@pytest.fixture(params=["memory", "file", "late"])
async def store(request, tmp_path):
    path = tmp_path / "rooms.db" if request.param == "file" else None
    with contextlib.closing(SqliteStore(path)) as database:
        yield LateStore(database) if request.param == "late" else database


def entries(after, count, by="Ada"):
    return [Entry(seq, f"{by} {seq}".encode()) for seq in range(after + 1, after + count + 1)]


async def write(store, after, count, *, room=ROOM, by="Ada", closes_at=None):
    return await append(store, Commit(room, after, entries(after, count, by), closes_at))


async def test_every_part_of_an_entry_comes_back(store):
    log = [
        Entry(1, "長".encode(), seal=Seal(password_hash="salt$hash")),
        Entry(2, b"clue", b"pegs", Audience(frozenset([1, 3])), Seal("RWGG", "salt")),
        Entry(3, b"aside", b"text", Audience(frozenset([2]), excluded=True)),
    ]
    assert await append(store, Commit(ROOM, 0, log)) == STORED
    assert await store.read(ROOM) == log


async def test_a_log_is_read_in_pages_and_apart_from_other_logs(store):
    await write(store, 0, 5)
    await write(store, 0, 2, room="BBBB", by="Bo")
    assert await store.read(ROOM, after=1, limit=3) == entries(1, 3)
    assert await store.read(ROOM, after=3) == entries(3, 2)
    assert await store.read(ROOM, after=5) == await store.read("NONE") == []
    assert await store.read("BBBB") == entries(0, 2, by="Bo")


@pytest.mark.parametrize("count", [0, 1, 4])
@pytest.mark.parametrize("after", [0, 1])
async def test_a_writer_that_is_behind_stores_nothing_and_gets_what_it_missed(store, after, count):
    await write(store, 0, 3)
    assert await write(store, after, count, by="Bo") == Conflict(entries(after, 3 - after))
    assert await store.read(ROOM) == entries(0, 3)


@pytest.mark.parametrize("count", [0, 1, 2])
async def test_a_commit_past_the_logs_end_fails_and_leaves_no_gap(store, count):
    await write(store, 0, 1)
    assert isinstance(await write(store, 2, count), StorageError)
    assert await store.read(ROOM) == entries(0, 1)


async def test_an_empty_commit_confirms_the_logs_end_and_opens_no_room(store):
    assert await write(store, 0, 0) == STORED
    assert await store.open_rooms() == []
    await write(store, 0, 2)
    assert await write(store, 2, 0) == STORED


async def test_of_several_writers_at_once_exactly_one_is_stored(store):
    names = ["Ada", "Bo", "Cy"]
    outcomes = await asyncio.gather(*(write(store, 0, 2, by=name) for name in names))
    log = entries(0, 2, by=names[outcomes.index(STORED)])
    assert outcomes.count(Conflict(log)) == 2
    assert await store.read(ROOM) == log


async def test_a_writer_that_is_behind_cannot_close_a_room(store):
    await write(store, 0, 2)
    assert await write(store, 1, 0, closes_at=100) == Conflict(entries(1, 1))
    assert await store.open_rooms() == [ROOM]


@pytest.mark.parametrize("count", [0, 1, 2])
async def test_a_closed_room_can_be_read_but_not_written(store, count):
    await write(store, 0, 1)
    assert await write(store, 1, 1, closes_at=100) == STORED
    assert await write(store, 1, count, by="Bo") == Conflict(entries(1, 1), closed=True)
    assert await write(store, 2, count, by="Bo") == Conflict([], closed=True)
    assert await store.read(ROOM) == entries(0, 2)
    assert await store.open_rooms() == []


async def test_pruning_deletes_only_rooms_that_closed_in_time_and_frees_their_codes(store):
    await write(store, 0, 1, closes_at=100)
    await write(store, 0, 1, room="LATE", closes_at=101)
    await write(store, 0, 1, room="OPEN")
    await store.prune(before=100)
    assert [len(await store.read(room)) for room in (ROOM, "LATE", "OPEN")] == [0, 1, 1]
    assert await write(store, 1, 1) == Conflict([], closed=True)
    assert await write(store, 0, 1) == STORED
    assert sorted(await store.open_rooms()) == [ROOM, "OPEN"]
