"""A browser that starts from a snapshot knows just what the whole log would have told it."""

import pytest

from mastermind_server.storage.snapshots import starting_table
from tests.support.long_logs import long_race
from tests.support.tables import fold


@pytest.mark.parametrize("clues", ["counts", "places"])
async def test_every_seat_starts_from_the_table_of_its_own_log(make_stage, clues):
    stage = await make_stage(sockets=False)
    ada, _, _ = await long_race(stage, clues=clues)
    entries = await stage.database.read(ada.room)
    for seat in (None, 1, 2, 3):
        table = await starting_table(stage.database, ada.room, seat)
        assert len(entries) - table.seq < 15 and len(table.played) == 3
        assert table == fold(entries[: table.seq], seat)


async def test_a_client_that_reads_events_gets_them_all(make_stage):
    stage = await make_stage(sockets=False)
    ada, _, _ = await long_race(stage)
    numbers = [event["seq"] for event in await (await stage.watch(ada, snapshot="any")).events()]
    assert numbers == list(range(1, stage.lobby.rooms[ada.room].table.seq + 1))
