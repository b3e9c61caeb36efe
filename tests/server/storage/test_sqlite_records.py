"""The people's file: sharing it, what it holds, and leaving a bad one alone."""

import asyncio
import contextlib
import random
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from mastermind_server.storage.people_file import PEOPLE_VERSION
from mastermind_server.storage.records import LogStretch, Outdated
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.errors import StorageError
from tests.server.storage.test_records_contract import ONE, SCHOOL, Calendar, keys, record
from tests.support.programs import ON_WINDOWS


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "people.db"


@pytest.fixture
def records(path):
    with contextlib.closing(SqliteRecords(path)) as records:
        yield records


def other_program(path):
    return contextlib.closing(sqlite3.connect(path, isolation_level=None))


def on_disk(path):
    """The database and its write-ahead log, whose `-shm` file Windows would not let us read."""
    files = [path, *path.parent.glob("*-wal")]
    return b"".join(file.read_bytes() for file in files)


def test_servers_that_start_together_have_one_key_and_another_folder_has_another(path, tmp_path):
    def key_of(path):
        with contextlib.closing(SqliteRecords(path)) as records:
            return records.card_key

    with ThreadPoolExecutor(6) as threads:
        (key,) = set(threads.map(key_of, [path] * 6))
    assert len(key) == 32
    assert key_of(path) == key != key_of(tmp_path / "people.db")


async def test_two_servers_share_records_and_neither_writes_a_round_twice(records, path):
    with contextlib.closing(SqliteRecords(path)) as other:
        for n in range(10):
            round = LogStretch("room", n, n + 1)
            writes = [server.write([record(key=str(n))], round) for server in (records, other)]
            outcomes = await asyncio.gather(*writes, return_exceptions=True)
            assert {type(outcome) for outcome in outcomes} == {dict, Outdated}
        assert await keys(records) == await keys(other) == list("0123456789")


@pytest.mark.skipif(ON_WINDOWS, reason="There, a file takes its permissions from its folder.")
async def test_only_its_owner_may_read_it(records, path):
    await records.write([record()])
    assert stat.S_IMODE(path.parent.stat().st_mode) == 0o700
    assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}


async def test_nothing_is_written_for_someone_who_has_nothing_to_keep(records, path):
    before = on_disk(path)
    await records.see("ada")
    await records.refusal("ada", "match", SCHOOL)
    await records.delete(ONE)
    await records.forget("ada")
    assert on_disk(path) == before


@pytest.mark.parametrize("how", ["delete", "forget", "expire"])
async def test_what_is_erased_is_gone_from_the_disk_while_the_server_runs(path, how):
    calendar = Calendar()
    with contextlib.closing(SqliteRecords(path, calendar.now)) as records:
        erased = record("person-ada", body=b"Ada Lovelace" * 10_000, unfinished=True)
        await records.write([erased])
        assert b"Lovelace" in on_disk(path) and SCHOOL.encode() not in on_disk(path)
        if how == "delete":
            await records.delete(erased.id)
        elif how == "forget":
            await records.forget("person-ada")
        else:
            await calendar.pass_days(records, 367)
        assert b"Lovelace" not in on_disk(path) and b"person-ada" not in on_disk(path)
        assert len(on_disk(path)) < 20_000


async def test_no_stray_copy_of_a_deleted_result_stays_among_other_peoples(records, path):
    dice = random.Random(29)  # With these dice, rows without their filler leave a copy.
    people = [f"{number:03}" for number in range(30)]
    for key in range(20):
        order = dice.sample(people, len(people))
        names = {person: f"<Pupil {person}>".encode() * dice.randint(1, 3) for person in order}
        await records.write([record(person, str(key), body=names[person]) for person in order])
    for person in dice.sample(people, len(people)):
        await records.forget(person)
        assert f"<Pupil {person}>".encode() not in on_disk(path)


@pytest.mark.parametrize("is_restored", [False, True])
async def test_another_programs_lock_holds_up_only_writes(records, path, tmp_path, is_restored):
    await records.write([record()])
    if is_restored:
        with other_program(path) as db:
            db.execute("VACUUM INTO ?", [str(path := tmp_path / "restored.db")])
    with contextlib.closing(SqliteRecords(path)) as running, other_program(path) as db:
        db.execute("BEGIN EXCLUSIVE")
        writing = asyncio.create_task(running.write([record(key="two")]))
        assert await keys(running) == ["one"]
        assert not writing.done()
        db.execute("ROLLBACK")
        assert await writing == {}
        assert await keys(running) == ["one", "two"]


async def test_a_server_starts_under_a_lasting_lock_and_says_why_it_cannot_write(records, path):
    with other_program(path) as db:
        db.execute("BEGIN EXCLUSIVE")
        with contextlib.closing(SqliteRecords(path)) as second:
            with pytest.raises(StorageError, match=r"people\.db.*Close the other program"):
                await second.write([record()])
            db.execute("ROLLBACK")
            assert await second.write([record()]) == {}


def test_a_first_start_that_was_killed_leaves_nothing_in_the_way(path, tmp_path):
    path.parent.mkdir()
    with other_program(path) as db:
        db.executescript("PRAGMA cache_size = 1; BEGIN; CREATE TABLE state (card_key);")
        db.execute("INSERT INTO state VALUES (zeroblob(200000))")
        killed = shutil.copytree(path.parent, tmp_path / "killed") / path.name
    assert killed.stat().st_size > 0
    with contextlib.closing(SqliteRecords(killed)) as records:
        assert len(records.card_key) == 32


def make_newer(path):
    with other_program(path) as db:
        db.execute(f"PRAGMA user_version = {PEOPLE_VERSION + 1}")


def lose_the_key(path):
    with other_program(path) as db:
        db.execute("DELETE FROM state")


def lose_a_table(path):
    with other_program(path) as db:
        db.execute("DROP TABLE records")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (make_newer, "newer release"),
        (lose_the_key, "damaged.*backup"),
        (lose_a_table, "damaged.*backup"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged.*backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:2048]), "damaged.*backup"),
    ],
)
def test_a_damaged_or_newer_file_is_left_as_it_is(path, spoil, words):
    SqliteRecords(path).close()
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=rf"people\.db .*{words}"):
        SqliteRecords(path)
    assert path.read_bytes() == before
