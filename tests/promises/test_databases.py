"""A database of every version opens whole, and its rooms play on."""

import contextlib
import shutil
import sqlite3
from pathlib import Path

import pytest

from mastermind_server.storage.entries import Entry
from mastermind_server.storage.schema import SCHEMA_VERSION
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.store import Commit
from mastermind_shared.protocol.commands import Guess, Join
from tests.support.stores import append


def sample(version, folder):
    return Path(shutil.copy(Path(__file__).parent / f"version-{version}" / "serve-1.db", folder))


def query(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


@pytest.mark.parametrize("version", [1, 2])
async def test_an_older_database_keeps_every_row_and_lists_its_rooms(make_stage, tmp_path, version):
    path = sample(version, tmp_path)
    before = query(path, "SELECT * FROM entries")
    assert query(path, "PRAGMA user_version") == [(version,)]
    with contextlib.closing(SqliteStore(path)) as store:
        stage = await make_stage(sockets=False, database=store)
        await stage.stored()
        assert [listing.room for listing in stage.lobby.listings()] == [before[0][0]]
        assert (await store.summary(before[0][0])).played
    assert query(path, "SELECT * FROM entries")[: len(before)] == before
    assert query(path, "PRAGMA user_version") == [(SCHEMA_VERSION,)]


async def test_a_released_database_shrinks_too(tmp_path):
    path = sample(1, tmp_path)
    with contextlib.closing(SqliteStore(path)) as store:
        (room,) = await store.open_rooms()
        log = await store.read(room)
        await append(store, Commit("GONE", 0, [Entry(1, bytes(2**20))], closes_at=100))
        await store.prune(before=100)
        assert path.stat().st_size < 2**17
        assert await store.read(room) == log


async def test_a_database_that_was_copied_while_its_journal_held_moves(make_stage, tmp_path):
    with contextlib.closing(SqliteStore(sample(3, tmp_path))) as store:
        assert query(store.path, "PRAGMA user_version") == [(SCHEMA_VERSION,)]
        assert (await store.summary("TNLJ")).creator == "127.0.0.1"
        stage = await make_stage(sockets=False, database=store)
        bo = await stage.session(Join("TNLJ", token="K9D3P9s0dKeGq7rPioLyG73JYMOUkwxg"))
        await bo.request(Guess(4, 2, "PPWW"))
        assert len(bo.table.played) == 3
        assert bo.table.round.part(2).history == [("GGBB", (0, 0)), ("PPWW", (4, 0))]
