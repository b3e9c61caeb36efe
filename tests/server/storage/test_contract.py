"""What every store must do. To test another one, add it to the `store` fixture."""

import asyncio
import contextlib

import pytest

from mastermind_server.storage.entries import Audience, Entry, Seal
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.store import STORED, Commit, Conflict, RoomSummary
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.replies import RoomListing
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


async def test_a_room_is_unsettled_until_its_latest_results_are_kept(store):
    await write(store, 0, 1, room="BBBB")
    for after in (0, 2):
        await append(store, Commit(ROOM, after, entries(after, 2), has_results=True))
    await write(store, 4, 1)
    late = await append(store, Commit("BBBB", 0, entries(0, 2), has_results=True))
    assert isinstance(late, Conflict)
    await store.settle(ROOM, 3)
    assert await store.unsettled() == {ROOM: 4}
    await store.settle(ROOM, 4)
    await store.settle("BBBB", 1)
    assert await store.unsettled() == {}


async def test_a_closed_room_is_not_pruned_while_it_is_unsettled(store):
    await append(store, Commit(ROOM, 0, entries(0, 2), closes_at=99, has_results=True))
    await write(store, 0, 1, room="BBBB", closes_at=100)
    await store.prune(before=100)
    assert [await store.read(room) for room in (ROOM, "BBBB")] == [entries(0, 2), []]
    await store.settle(ROOM, 2)
    await store.prune(before=100)
    assert await store.read(ROOM) == []


def summary(seq, room=ROOM):
    return RoomSummary(
        seq=seq,
        listing=RoomListing(room, owner="Ada"),
        listed=True,
        creator="192.0.2.1",
        opened_at=100,
        played=False,
        last_seen=100,
        life=60,
    )


async def test_an_open_room_keeps_its_latest_summary(store):
    await write(store, 0, 3)
    await write(store, 0, 1, room="BBBB")
    for seq in (1, 3, 2):
        store.describe(summary(seq))
    store.describe(summary(1, room="NONE"))
    assert await store.summaries() == {ROOM: summary(3), "BBBB": None}
    assert [await store.summary(room) for room in (ROOM, "NONE")] == [summary(3), None]


async def test_a_closed_room_has_no_summary(store):
    await write(store, 0, 1)
    store.describe(summary(1))
    await write(store, 1, 0, closes_at=100)
    store.describe(summary(1))
    assert await store.summaries() == {}
    assert await store.summary(ROOM) is None


async def test_snapshots_are_kept_by_kind_and_pruned_with_their_log(store):
    await write(store, 0, 1)
    await store.save_snapshot(ROOM, "state", b"old")
    await store.save_snapshot(ROOM, "state", b"\xff new")
    assert await store.snapshot(ROOM, "state") == b"\xff new"
    assert await store.snapshot(ROOM, "public") is None
    await write(store, 1, 0, closes_at=100)
    await store.prune(before=100)
    await store.save_snapshot(ROOM, "public", b"too late")
    assert [await store.snapshot(ROOM, kind) for kind in ("state", "public")] == [None, None]


async def test_one_rooms_conflict_spares_the_rooms_that_commit_with_it(store):
    await write(store, 0, 1)
    outcomes = await asyncio.gather(
        write(store, 0, 1, room="BBBB"),
        write(store, 0, 1, by="Bo"),
        write(store, 0, 2, room="CCCC"),
    )
    assert outcomes == [STORED, Conflict(entries(0, 1)), STORED]
    assert await store.read("CCCC") == entries(0, 2)
