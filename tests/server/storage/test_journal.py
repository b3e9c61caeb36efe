"""Commits that are written together, filed later, and found again after a crash."""

import asyncio
import contextlib
import sqlite3

import pytest

from mastermind_server.storage import logs
from mastermind_server.storage.entries import Audience, Entry, Seal
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.store import STORED, Commit
from mastermind_shared.errors import StorageError
from tests.support.stores import append

ROOMS = ["BBBB", "CCCC", "DDDD"]


@pytest.fixture
def store(tmp_path):
    with contextlib.closing(SqliteStore(tmp_path / "rooms.db")) as store:
        yield store


@pytest.fixture
def outsider(store):
    """Another program's connection to the same file."""
    with contextlib.closing(sqlite3.connect(store.path, isolation_level=None)) as db:
        yield db


@pytest.fixture
def after_a_crash(outsider, tmp_path):
    """Opens a copy of the file as it stands, which the store has had no chance to tidy."""
    with contextlib.ExitStack() as stack:

        def reopen():
            outsider.execute("VACUUM INTO ?", (str(tmp_path / "copy.db"),))
            return stack.enter_context(contextlib.closing(SqliteStore(tmp_path / "copy.db")))

        yield reopen


def log(count, size=1):
    audience = Audience(frozenset([2]), excluded=True)
    return [Entry(seq, b"x" * size, b"y", audience, Seal("RWGG")) for seq in range(1, count + 1)]


def rows(db, table):
    return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


async def test_one_turns_commits_are_one_write_that_is_there_before_any_answer(store, outsider):
    seen = []
    for room in ROOMS:
        store.append(Commit(room, 0, log(2)), lambda _: seen.append(rows(outsider, "journal")))
    assert seen == []
    await asyncio.sleep(0)
    assert seen == [1, 1, 1]


async def test_a_room_whose_answer_fails_spares_the_others(store, caplog):
    store.append(Commit("KQTZ", 0, log(1)), lambda _: 1 / 0)
    assert await append(store, Commit("BBBB", 0, log(1))) == STORED
    assert "ZeroDivisionError" in caplog.text


async def test_a_commit_that_cannot_be_written_spares_the_others(store, outsider):
    outsider.execute(
        "CREATE TRIGGER small BEFORE INSERT ON journal WHEN length(NEW.commits) > 999"
        " BEGIN SELECT RAISE(ABORT, 'no space'); END"
    )
    commits = [Commit("BBBB", 0, log(1)), Commit("CCCC", 0, log(1, size=999))]
    small, large = await asyncio.gather(*(append(store, commit) for commit in commits))
    assert small == STORED and isinstance(large, StorageError)
    assert await store.open_rooms() == ["BBBB"]


async def test_the_journal_stays_short_and_a_crash_loses_nothing(
    store, outsider, after_a_crash, monkeypatch
):
    monkeypatch.setattr(logs, "JOURNAL_LENGTH", 30)
    await append(store, Commit("KQTZ", 0, log(1)))
    for entry in log(100):
        commits = [Commit(room, entry.seq - 1, [entry]) for room in ROOMS]
        await asyncio.gather(*(append(store, commit) for commit in commits))
    assert 0 < rows(outsider, "journal") < 25
    assert await store.read("BBBB", after=80, limit=19) == log(99)[80:]

    reopened = after_a_crash()
    assert [await reopened.read(room) for room in ROOMS] == [log(100)] * 3
    assert await append(reopened, Commit("KQTZ", 1, log(2)[1:])) == STORED


async def test_a_crash_does_not_bring_back_a_closed_or_pruned_room(store, after_a_crash):
    for room, closes_at in (("BBBB", None), ("CCCC", 100), ("DDDD", 200)):
        await append(store, Commit(room, 0, log(2)))
        await append(store, Commit(room, 2, closes_at=closes_at))
    await store.prune(before=100)
    reopened = after_a_crash()
    assert await reopened.open_rooms() == ["BBBB"]
    assert await reopened.read("CCCC") == []


async def test_pruning_lets_other_rooms_commit_and_gives_the_space_back(store, outsider):
    await append(store, Commit("KQTZ", 0, log(2_000, size=500), closes_at=100))
    outsider.execute("PRAGMA wal_checkpoint")
    before = store.path.stat().st_size
    pruning = asyncio.create_task(store.prune(before=100))
    assert await append(store, Commit("BBBB", 0, log(1))) == STORED
    assert not pruning.done()
    await pruning
    assert store.path.stat().st_size < before / 10
    assert await store.read("BBBB") == log(1)
