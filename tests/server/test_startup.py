"""A whole server's people: one set for each data folder, whose years run out."""

import asyncio
import contextlib
import shutil
import time
from unittest.mock import AsyncMock, Mock

import pytest

from mastermind_server.monitor import Monitor
from mastermind_server.startup import ServerOptions, run_server
from mastermind_server.storage import expiry
from mastermind_server.storage.records import DAY
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.errors import Refusal, StorageError
from tests.server.storage.test_records_contract import Calendar, keys, record
from tests.support.doors import Door
from tests.support.kept import Reader
from tests.support.rooms import eventually


def server_in(folder, family="serve"):
    return run_server(ServerOptions(folder, family, bind="127.0.0.1", port=0))


async def test_a_card_works_at_every_server_of_its_folder_and_at_no_other(tmp_path):
    async with server_in(tmp_path) as first, server_in(tmp_path) as second:
        ada = first.lobby.services.cards.new()
        assert second.lobby.services.cards.holder(ada.card).person == ada.person
    async with server_in(tmp_path, "host") as host, server_in(tmp_path / "other") as stranger:
        assert host.lobby.services.cards.holder(ada.card).person == ada.person
        with pytest.raises(Refusal, match="not from this server"):
            stranger.lobby.services.cards.holder(ada.card)


async def test_a_server_erases_as_it_starts_those_whose_year_ended_while_it_was_off(tmp_path):
    calendar = Calendar()
    calendar.time = time.time() - 370 * DAY
    path = tmp_path / "people.db"
    with contextlib.closing(SqliteRecords(path, calendar.now)) as records:
        await records.write([record(body=bytes(2**17))])
        await calendar.pass_days(records, 360)
        await records.write([record("bo")])
        assert await keys(records) == ["one"]
        async with server_in(tmp_path):
            await eventually(lambda: path.stat().st_size < 2**16)
        assert [await keys(records), await keys(records, "bo")] == [[], ["one"]]


@pytest.mark.parametrize("is_running", [False, True])
async def test_serve_keeps_the_results_that_a_host_had_only_acknowledged(
    tmp_path, monkeypatch, is_running
):
    async def fail(records, progress):
        raise StorageError("The host gets no further.")

    folder = tmp_path / "data"
    async with server_in(folder, "host") as host:
        monkeypatch.setattr(host.lobby.services.records, "write", fail)
        ada = await Door(host.lobby).connect()
        await ada.do("create", name="Ada")
        bo = await Door(host.lobby).connect()
        await bo.do("join", room=ada.room, name="Bo")
        await ada.do("start")
        await ada.do("set_code", round=1, code="RWGG")
        await bo.guess(1, "RWGG")
        if not is_running:
            skipped = shutil.ignore_patterns("*.lock", "*-shm")
            folder = shutil.copytree(folder, tmp_path / "killed", ignore=skipped)
        (folder / "host-2.db").write_bytes(b"not a database" * 99)
        async with server_in(folder) as serve:
            reader = Reader(Door(serve.lobby), ada.card)
            assert await reader.rounds() == [1]
            await reader.ask("delete_all")
        async with server_in(folder) as serve:
            assert await Reader(Door(serve.lobby), ada.card).rounds() == []
        await ada.do("start")
        log = await host.lobby.services.store.read(ada.room)
        assert [entry.seq for entry in log] == list(range(1, len(log) + 1))
        for wire in (ada, bo):
            await wire.link.close()


async def test_expiry_goes_on_after_a_failure(monkeypatch, caplog):
    monkeypatch.setattr(expiry, "_EXPIRE_EVERY", 0.001)
    records = Mock(expire=AsyncMock(side_effect=StorageError("The disk is full.")))
    expiring = asyncio.create_task(expiry.keep_expiring(records, Monitor()))
    await eventually(lambda: records.expire.await_count > 1)
    expiring.cancel()
    assert "The disk is full." in caplog.text


async def test_a_server_does_not_start_afresh_over_damaged_people(tmp_path):
    (tmp_path / "people.db").write_bytes(b"not a database" * 99)
    with pytest.raises(StorageError, match=r"people\.db is damaged and is left untouched"):
        async with server_in(tmp_path):
            pass
