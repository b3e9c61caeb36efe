"""What every keeper of people's records must do. To test another, add it to `open_records`."""

import asyncio
import contextlib

import pytest
from msgspec.structs import replace

from mastermind_server.storage.records import (
    DAY,
    RECORD_LIMITS,
    KeptRecord,
    Listed,
    LogStretch,
    Outdated,
    RecordId,
)
from mastermind_server.storage.sqlite_records import SqliteRecords

SCHOOL = "192.0.2.1"
HOME = "192.0.2.2"
ONE = RecordId("ada", "match", "one")


class Calendar:
    def __init__(self):
        self.time = 1_800_000_000.0

    def now(self):
        return self.time

    async def pass_days(self, records, days):
        """With a server running every fortnight."""
        while days > 0:
            self.time += min(days, 14) * DAY
            days -= 14
            await records.expire()


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture(params=["memory", "file"])
def open_records(request, tmp_path, calendar):
    with contextlib.ExitStack() as stack:

        async def open_records(**limits):
            path = tmp_path / "people.db" if request.param == "file" else None
            records = SqliteRecords(path, calendar.now, RECORD_LIMITS._replace(**limits))
            return stack.enter_context(contextlib.closing(records))

        yield open_records


@pytest.fixture
async def records(open_records):
    return await open_records()


def record(person="ada", key="one", *, kind="match", at=0, body=b"body", address=SCHOOL, **rest):
    heading = f"{person} {key}".encode()
    return KeptRecord(RecordId(person, kind, key), at, heading, body, address=address, **rest)


async def keys(records, person="ada", kind="match"):
    return sorted(heading.key for heading in await records.headings(person, kind))


async def stored(records, id=ONE):
    return (await records.read([id])).get(id)


async def changed(records, id=ONE, **changes):
    return replace(await stored(records, id), **changes)


async def test_records_are_kept_apart_by_person_kind_and_key(records):
    written = [
        record(body=b"\xff\x00", at=1_800_000_000.123456),
        record(key="two: 長", unfinished=True),
        record(kind="game", body=b"game"),
        record("bo", body=b""),
    ]
    assert await records.write(written) == await records.write([]) == {}
    found = await records.read([RecordId("cy", "match", "one"), *(one.id for one in written)])
    assert len(found) == len(written)
    for one in written:
        assert replace(found[one.id], revision=0, address=SCHOOL) == one
    assert await records.read([]) == {}


async def test_headings_come_newest_first(records):
    times = {"a": 9.5, "b": 10, "c": 1, "d": 10}
    await records.write([record(key=key, at=at) for key, at in times.items()])
    await records.write([record("bo"), record(kind="game")])
    expected = [Listed(key, times[key], f"ada {key}".encode()) for key in "dbac"]
    assert await records.headings("ada", "match") == expected
    assert await records.headings("cy", "match") == []


async def test_a_write_with_an_outdated_record_stores_nothing(records):
    await records.write([record()])
    older = await stored(records)
    await records.write([replace(older, body=b"new")])
    for outdated in (record(), older):
        with pytest.raises(Outdated):
            await records.write([record("bo"), outdated], LogStretch("room", 0, 5))
    assert (await stored(records)).body == b"new"
    assert [await keys(records, "bo"), await records.progress("room")] == [[], 0]


async def test_of_several_writers_at_once_exactly_one_is_stored(records):
    writes = [records.write([record(key=key)], LogStretch("room", 0, 5)) for key in "abc"]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert sum(isinstance(outcome, Outdated) for outcome in outcomes) == 2
    assert await keys(records) == ["abc"[outcomes.index({})]]
    await records.write([], LogStretch("room", 5, 9))
    assert [await records.progress(room) for room in ("room", "other")] == [9, 0]


async def test_a_deleted_record_is_not_brought_back_by_a_repeat_or_an_update(records):
    await records.write([record(), record(key="two"), record("bo")], LogStretch("room", 0, 5))
    read_before = await stored(records)
    await records.delete(ONE)
    with pytest.raises(Outdated):
        await records.write([record()], LogStretch("room", 0, 5))
    with pytest.raises(Outdated):
        await records.write([read_before])
    assert await stored(records) is None
    assert [await keys(records), await keys(records, "bo")] == [["two"], ["one"]]
    await records.write([record(body=b"later rounds")])
    with pytest.raises(Outdated):
        await records.write([read_before])


async def test_a_person_is_known_only_while_they_have_a_record(records):
    await records.see("ada")
    assert not await records.knows("ada")
    await records.write([record(), record(kind="game")])
    await records.delete(ONE)
    assert await records.knows("ada")
    await records.delete(RecordId("ada", "game", "one"))
    assert not await records.knows("ada")


async def test_deleting_what_does_not_exist_changes_nothing(records):
    await records.write([record(key="two")])
    await records.delete(ONE)
    await records.delete(RecordId("bo", "match", "two"))
    await records.forget("bo")
    assert await keys(records) == ["two"]


async def test_several_records_of_several_people_are_deleted_at_once(records):
    await records.write([record(), record(key="two"), record("bo")])
    await records.delete()
    await records.delete(ONE, RecordId("bo", "match", "one"), RecordId("cy", "match", "one"))
    assert await keys(records) == ["two"] and not await records.knows("bo")


async def test_forgetting_a_person_spares_others_and_what_is_played_afterwards(records):
    old = [record(key=str(n), kind=kind) for n in range(130) for kind in ("match", "game")]
    await records.write([*old, record("bo")])
    assert len(await records.read([one.id for one in old])) == 260
    await records.forget("ada")
    await records.write([record(key="new")])
    assert [await keys(records), await keys(records, kind="game")] == [["new"], []]
    assert await keys(records, "bo") == ["one"]


async def test_unfinished_records_are_found_until_they_are_finished_or_deleted(records):
    waiting = [record(person, "a: 長", unfinished=True) for person in ("bo", "cy", "di")]
    await records.write([record(), *waiting])
    assert sorted(await records.unfinished(9)) == [one.id for one in waiting]
    assert len(await records.unfinished(2)) == 2
    await records.write([await changed(records, waiting[0].id, unfinished=False)])
    await records.write([await changed(records, unfinished=True)])
    await records.delete(waiting[1].id)
    await records.forget("di")
    assert await records.unfinished(9) == [ONE]


@pytest.mark.parametrize(
    ("limit", "words", "others_refused"),
    [
        ({"of_a_kind": 2}, "Your card", [False, False, False]),
        ({"person": 10_000}, "Your card", [True, False, False]),
        ({"address": 10_000}, "your network", [True, True, False]),
        ({"server": 10_000}, "as many results as it can", [True, True, True]),
    ],
)
async def test_a_limit_refuses_only_what_is_new(open_records, limit, words, others_refused):
    records = await open_records(**limit)
    large = bytes(5_000)
    await records.write([record(body=large)])
    assert await records.refusal("ada", "match", SCHOOL) is None
    third = record(key="three")
    assert await records.write([record(key="two", body=large)]) == {}
    refused = await records.write([third, await stored(records)])
    assert {id: refusal.code for id, refusal in refused.items()} == {third.id: "records_full"}
    assert words in str(refused[third.id])
    assert str(await records.refusal("ada", "match", SCHOOL)) == str(refused[third.id])

    others = [record(kind="game"), record("bo"), record("cy", address=HOME)]
    refused = await records.write(others)
    assert [one.id in refused for one in others] == others_refused
    assert await records.write([await changed(records, body=large + b"more")]) == {}
    assert (await stored(records)).body == large + b"more"
    assert await keys(records) == ["one", "two"]

    await records.delete(ONE)
    assert await records.write([third]) == {}
    assert await keys(records) == ["three", "two"]


async def test_a_record_counts_at_its_latest_size_against_its_first_address(open_records):
    records = await open_records(address=10_000)
    await records.write([record()])
    await records.write([await changed(records, body=bytes(10_000), address=HOME)])
    assert await records.refusal("bo", "match", SCHOOL) is not None
    assert await records.refusal("bo", "match", HOME) is None
    await records.write([await changed(records, body=b"")])
    assert await records.refusal("bo", "match", SCHOOL) is None


async def test_records_stay_for_a_year_after_their_person_was_last_seen(open_records, calendar):
    records = await open_records(of_a_kind=110)
    await records.write([record(key=str(n)) for n in range(110)])
    await records.write([record("bo"), record("cy")], LogStretch("room", 0, 5))
    await calendar.pass_days(records, 365)
    assert (len(await keys(records)), await records.progress("room")) == (110, 5)
    await records.see("bo")
    await records.write([record("cy", "two")])
    await calendar.pass_days(records, 2)
    assert (await keys(records), await records.progress("room")) == ([], 0)
    assert await records.refusal("ada", "match", SCHOOL) is None
    assert [await keys(records, "bo"), await keys(records, "cy")] == [["one"], ["one", "two"]]
    await calendar.pass_days(records, 365)
    assert await keys(records, "bo") == await keys(records, "cy") == []


@pytest.mark.parametrize("error", [-20_000, -60, 60, 365, 20_000])
async def test_a_clock_that_is_often_wrong_neither_shortens_a_year_nor_stops_it(
    records, calendar, error
):
    await records.write([record()])
    for _ in range(10):
        for step in (error, -error):
            calendar.time += step * DAY
            await records.expire()
    await calendar.pass_days(records, 365)
    assert await keys(records) == ["one"]
    await calendar.pass_days(records, 2)
    assert await keys(records) == []


@pytest.mark.parametrize("error", [-20_000, 20_000])
async def test_what_was_kept_under_a_wrong_clock_has_its_year_too(records, calendar, error):
    await records.expire()
    calendar.time += error * DAY
    await records.write([record()])
    calendar.time -= error * DAY
    await records.expire()
    await calendar.pass_days(records, 365)
    assert await keys(records) == ["one"]
    await calendar.pass_days(records, 2)
    assert await keys(records) == []
