import contextlib
import sqlite3

import pytest

from mastermind_server import limits
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.store import Store
from mastermind_shared.errors import StorageError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rooms.db"


@pytest.mark.parametrize("expected", [0, 2])
def test_an_append_happens_only_at_the_logs_end_and_whole(expected):
    store = Store()
    store.append("KQTZ", 0, [Entry(1, b"{}")])
    with pytest.raises(StorageError):
        store.append("KQTZ", expected, [Entry(0, b"{}")] * 2)
    assert len(store.read("KQTZ")) == 1


async def test_a_full_disk_refuses_the_move_and_loses_nothing(make_stage, path):
    stage = await make_stage(store=Store(path))
    ada, bo = await stage.race("Bo", rules={"guesses": 99})
    stage.store._db.execute("PRAGMA max_page_count = 1")
    turn = 1
    while not (refusal := await bo.attempt("guess", round=1, turn=turn, code="RRRR")):
        turn += 1
    assert refusal == "storage_failed"
    assert len(await ada.events("guess_scored")) == turn - 1
    stage.store._db.execute("PRAGMA max_page_count = 100000")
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
def test_a_damaged_or_newer_database_is_reported_and_left_untouched(path, spoil, reason):
    with contextlib.closing(Store(path)) as store:
        store.append("KQTZ", 0, [Entry(1, b"{}")])
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=reason):
        Store(path)
    assert path.read_bytes() == before


async def test_tokens_are_stored_hashed(stage):
    ada = await stage.create()
    assert ada.seated["token"] not in repr(stage.store.read(ada.room))


async def test_an_expired_rooms_log_is_pruned(stage):
    ada = await stage.create()
    await stage.drop(ada)
    stage.clock.advance(limits.IDLE_ROOM_LIFE + 1)
    assert not stage.lobby.rooms and stage.store.holds(ada.room)
    stage.clock.advance(limits.CLOSED_LOG_LIFE + 600)
    assert not stage.store.holds(ada.room)


async def test_after_a_restart_every_deadline_starts_afresh(stage):
    ada, bo = await stage.race("Bo", clock=90)
    await ada.do("hurry")
    await stage.restart(downtime=3600)
    ada = await stage.resume(ada)
    stage.clock.advance(59)
    await (await stage.resume(bo)).guess(1, "RWGG")
    assert (await ada.last("round_ended"))["winners"] == [2]


async def test_a_restart_does_not_use_up_a_players_one_reprieve(stage):
    ada, bo = await stage.race("Bo")
    await stage.restart()
    ada = await stage.resume(ada)
    await stage.drop(await stage.resume(bo))
    bo = await stage.resume(bo)
    stage.clock.advance(120)
    await bo.guess(1, "RWGG")
    assert (await ada.last("round_ended"))["winners"] == [2]
