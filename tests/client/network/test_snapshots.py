"""A session that starts from a snapshot knows just what the whole log would have told it."""

import json

import pytest

from mastermind import connect
from mastermind_client.network import backoff
from mastermind_shared.errors import ProtocolError
from mastermind_shared.protocol.commands import Chat, Join
from mastermind_shared.room.snapshot import TableBuilder, parts_of, snapshot_format
from mastermind_shared.room.table import Table
from tests.support.long_logs import long_race
from tests.support.rooms import eventually
from tests.support.tables import fold


@pytest.fixture
async def stage(make_stage):
    return await make_stage(sockets=False)


async def whole_table(stage, session):
    return fold(await stage.database.read(session.table.room), session.seat)


@pytest.mark.parametrize("clues", ["counts", "places"])
async def test_every_kind_of_viewer_gets_the_table_of_the_whole_log(stage, clues):
    ada, bo, cy = await long_race(stage, clues=clues)
    greetings = [Join(ada.room, role="spectator"), Join(ada.room, name="Di")]
    greetings += [Join(ada.room, token=wire.seated["token"]) for wire in (ada, bo, cy)]
    for greeting in greetings:
        session = await stage.session(greeting)
        assert len(session.log.events) < 15
        assert session.table == await whole_table(stage, session)
        assert len(session.table.played) == 3


async def test_the_early_events_can_be_fetched_later_and_the_seat_is_never_away(stage):
    ada, bo, cy = await long_race(stage)
    await cy.do("resign", round=4)
    session = await stage.session(Join(ada.room, token=bo.seated["token"]))
    await session.read_whole_log()
    await session.request(Chat("done"))
    assert [event.seq for event in session.log.events] == list(range(1, session.table.seq + 1))
    assert (session.log.start, session.table) == (Table(), await whole_table(stage, session))
    assert not await ada.events("countdown_started")


async def test_a_racer_is_sent_no_secret_no_aside_and_no_rivals_pegs(stage):
    _, _, cy = await long_race(stage)
    wire = await stage.resume(cy, snapshot=snapshot_format())
    sent = json.dumps(wire.messages)
    assert '"snapshot"' in sent and "good luck 1" in sent
    for hidden in ("PPWW", "GGBB", "aside 1", "a live aside", "hash"):
        assert hidden not in sent


@pytest.mark.parametrize("fields", [{}, {"snapshot": "another"}])
async def test_any_other_client_gets_the_whole_log(stage, fields):
    ada, _, _ = await long_race(stage)
    numbers = [event["seq"] for event in await (await stage.watch(ada, **fields)).events()]
    assert numbers == list(range(1, stage.lobby.rooms[ada.room].table.seq + 1))


async def test_a_program_still_reads_events_from_the_first(make_stage):
    stage = await make_stage()
    ada, _, _ = await long_race(stage)
    async with connect(f"{stage.address}/{ada.room}", "Di") as session:
        assert (await anext(session.events()))["type"] == "room_created"


@pytest.mark.parametrize("lost", [0, 2, 60])
async def test_it_goes_back_when_the_server_loses_its_tail(stage, monkeypatch, lost):
    monkeypatch.setattr(backoff, "LONGEST_PAUSE", 0.001)
    ada, _, _ = await long_race(stage)
    links = []

    async def dial():
        links.append(await stage.dial())
        return links[-1]

    session = await stage.session(Join(ada.room, role="spectator"), dial)
    await stage.restart(downtime=1, lose={ada.room: session.table.seq - lost})
    ada = await stage.resume(ada)
    for _ in range(lost + 1):  # The log grows past its old end, with other events.
        await stage.wait(1)
        await ada.do("chat", text="again")
    await links[0].close()
    await eventually(lambda: len(links) > 1 and session.connected)
    await session.request(Chat("hello"))
    assert session.table == await whole_table(stage, session)


@pytest.mark.parametrize("change", [(b'"pegs":4', b'"pegs":0'), (b"classic", b"x"), (b"{", b"[")])
def test_a_snapshot_that_makes_no_sense_is_an_error(change):
    (part,) = parts_of(Table())
    with pytest.raises(ProtocolError, match="same release"):
        TableBuilder().finish(part.replace(*change))
