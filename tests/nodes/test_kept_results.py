"""What people keep, on Valkey: on one node, and with the clients dealt to three."""

import asyncio
import inspect
from datetime import UTC, datetime

import pytest

from mastermind_server.people import formats
from mastermind_server.storage.records import KeptRecord
from tests.server.people import test_activities, test_challenges, test_desk, test_keeper
from tests.server.people.test_daily import code_of
from tests.support.kept import Reader, all_records
from tests.support.playing import Phone


@pytest.fixture(params=[1, 3], ids=["one node", "three nodes"])
async def stage(request, make_nodes):
    return await make_nodes(request.param)


for module in (test_keeper, test_desk, test_activities, test_challenges):
    for name, test in vars(module).items():
        if name.startswith("test_") and "stage" in inspect.signature(test).parameters:
            globals()[name] = test


async def test_the_daily_code_counts_once_when_two_nodes_finish_it_together(nodes):
    day = datetime.fromtimestamp(nodes.clock.now(), UTC).date().isoformat()
    phone = await Phone.of(nodes)
    devices = [phone, await Phone.of(nodes, phone.card)]
    for device in devices:
        await device.open("daily", day=day)
    first, second = await asyncio.gather(*(device.act(code_of(day)) for device in devices))
    assert first["ending"] == second["ending"] and ": 1/10" in first["ending"]["share"]
    stats = await Reader(nodes, phone.card).ask("show_stats", today=day)
    assert (len(stats["games"]["lines"]), stats["daily"]["figures"][0]["value"]) == (1, "1 day")


async def test_a_damaged_game_does_not_stop_the_statistics(nodes):
    holder = nodes.lobby.services.cards.new()
    id = formats.id_of_key(holder.person, "g-damaged")
    await all_records(nodes).write([KeptRecord(id, at=0, heading=b"{", body=b"")])
    stats = await Reader(nodes, holder.card).ask("show_stats", today="2027-01-06")
    assert "cannot read 1 of your results" in stats["notes"][0]["text"]
