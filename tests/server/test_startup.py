"""A whole server's people: one set for each data folder, whose years run out."""

import contextlib
import time

import pytest

from mastermind_server.startup import ServerOptions, run_server
from mastermind_server.storage.records import DAY
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.errors import Refusal, StorageError
from tests.server.storage.test_records_contract import Calendar, keys, record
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


async def test_a_server_does_not_start_afresh_over_damaged_people(tmp_path):
    (tmp_path / "people.db").write_bytes(b"not a database" * 99)
    with pytest.raises(StorageError, match=r"people\.db is damaged and is left untouched"):
        async with server_in(tmp_path):
            pass
