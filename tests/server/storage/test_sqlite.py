"""What is particular to a store in a file: full disks and damage."""

import contextlib
import sqlite3

import pytest

from mastermind_server.storage.entries import Entry
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.store import Commit
from mastermind_shared.errors import StorageError
from tests.support.stores import append


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rooms.db"


@pytest.fixture
def database_and_connection(path, monkeypatch):
    """A store, and the connection that it opened: SQLite caps a file's size for each connection."""
    opened = []
    real_connect = sqlite3.connect

    def connect(*arguments, **options):
        opened.append(real_connect(*arguments, **options))
        return opened[-1]

    monkeypatch.setattr(sqlite3, "connect", connect)
    with contextlib.closing(SqliteStore(path)) as database:
        yield database, opened[-1]


@pytest.mark.parametrize("late", [False, True])
async def test_a_full_disk_refuses_the_move_and_loses_nothing(
    make_stage, database_and_connection, late
):
    database, connection = database_and_connection
    stage = await make_stage(database=database, late=late)
    ada, bo = await stage.race("Bo", rules={"guesses": 99})
    connection.execute("PRAGMA max_page_count = 1")
    turn = 1
    while not (refusal := await bo.attempt("guess", round=1, turn=turn, code="RRRR")):
        turn += 1
    assert refusal == "storage_failed"
    assert len(await ada.events("guess_scored")) == turn - 1
    connection.execute("PRAGMA max_page_count = 100000")
    await stage.restart()
    await (await stage.resume(bo)).guess(turn, "RWGG")


def newer(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def overwritten(path):
    path.write_bytes(b"not a database" * 500)


def scribbled(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 64 + data[4160:])


@pytest.mark.parametrize(
    ("spoil", "reason"), [(newer, "newer"), (overwritten, "damaged"), (scribbled, "damaged")]
)
async def test_a_damaged_or_newer_database_is_reported_and_left_untouched(path, spoil, reason):
    with contextlib.closing(SqliteStore(path)) as store:
        await append(store, Commit("KQTZ", 0, [Entry(1, b"{}")]))
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=reason):
        SqliteStore(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("message", [b"{", b'{"type":"done","id":1}'])
async def test_a_log_that_holds_something_other_than_events_is_reported(make_stage, message):
    database = SqliteStore()
    await append(database, Commit("KQTZ", 0, [Entry(1, message)]))
    stage = await make_stage(database=database)
    assert "Event 1 is damaged" in stage.lobby.set_aside["KQTZ"]
