"""A log that has lost its tail leaves no client with events that the server does not have."""

import asyncio
import contextlib

import pytest

from mastermind import connect
from mastermind_client.network import backoff
from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.protocol.commands import Guess, Join
from tests.support.rooms import eventually
from tests.support.tables import fold

CODE_IS_SET = 6
"""The length of the log once a race of two has begun."""


@pytest.fixture(autouse=True)
def quick_reconnects(monkeypatch):
    monkeypatch.setattr(backoff, "SHORTEST_PAUSE", 0.001)
    monkeypatch.setattr(backoff, "LONGEST_PAUSE", 0.001)


async def diverge(stage):
    """Bo's guess is lost, and Cy's takes its number. Returns Bo, and the event that he holds."""
    ada, bo, cy = await stage.race("Bo", "Cy")
    await bo.guess(1, "RRRR")
    lost = await bo.last("guess_scored")
    await stage.restart(downtime=1, lose={ada.room: CODE_IS_SET})
    cy = await stage.resume(cy)
    await cy.guess(1, "BBBB")
    assert (await cy.last("guess_scored"))["seq"] == lost["seq"]
    return bo, lost


async def answer_to_join(stage, wire, **fields):
    return await (await stage.connect()).attempt("join", room=wire.room, **fields)


@pytest.mark.parametrize("who", ["seat", "spectator", "newcomer"])
async def test_only_the_time_of_the_last_event_proves_a_position(stage, who):
    bo, lost = await diverge(stage)
    kept = next(message for message in bo.messages if message["type"] == "code_set")
    fields = {
        "seat": {"token": bo.seated["token"]},
        "spectator": {"role": "spectator"},
        "newcomer": {"name": "Di"},
    }[who]
    for event, answer in [(lost, "bad_after"), (kept, None)]:
        assert await answer_to_join(stage, bo, **fields, after=event["seq"]) == "bad_after"
        position = {"after": event["seq"], "after_at": event["at"]}
        assert await answer_to_join(stage, bo, **fields, **position) == answer


async def test_a_spectator_who_is_watching_takes_a_seat_from_where_they_are(stage):
    bo, _lost = await diverge(stage)
    last = await (await stage.watch(bo)).last("guess_scored")
    di = await stage.join(bo, "Di", after=last["seq"], after_at=last["at"])
    first, *_ = await di.events()
    assert (first["type"], first["seq"]) == ("player_joined", last["seq"] + 1)


class Line:
    """A dialer for a session, which the test can take down."""

    def __init__(self, stage):
        self._stage = stage
        self._link = None
        self._is_up = True

    async def dial(self):
        if not self._is_up:
            raise ConnectionFailed("The line is down.")
        self._link = await self._stage.dial()
        return self._link

    @contextlib.asynccontextmanager
    async def down(self):
        self._is_up = False
        await self._link.close()
        yield
        self._is_up = True


async def agree(stage, session):
    room = stage.lobby.rooms[session.table.room]

    def is_at_the_end():
        return (session.table.seq, session.table.at) == (room.table.seq, room.table.at)

    await eventually(lambda: session.connected and is_at_the_end())
    assert session.table == fold(await stage.database.read(room.code), session.seat)


def told_to(session):
    """The events that the session's listeners are told of from now on."""
    told = []
    session.listeners.append(lambda event, before: event and told.append(event))
    return told


async def test_after_an_ordinary_restart_a_session_is_sent_nothing_twice(stage):
    ada, _bo = await stage.race("Bo")
    line = Line(stage)
    cy = await stage.session(Join(ada.room, "Cy"), line.dial)
    told = told_to(cy)
    async with line.down():
        await stage.restart(downtime=1)
        await stage.join(ada, "Di")
    await agree(stage, cy)
    assert told[0].seq == 7 and cy.log.cuts == []


@pytest.mark.parametrize("role", ["breaker", "spectator"])
@pytest.mark.parametrize("new_lines", [0, 1, 3])
async def test_a_session_goes_back_only_as_far_as_was_lost(stage, role, new_lines):
    ada = await stage.create()
    line = Line(stage)
    bo = await stage.session(Join(ada.room, "Bo", role), line.dial)
    kept = bo.table.seq
    await ada.do("chat", text="lost")
    await agree(stage, bo)
    told = told_to(bo)
    async with line.down():
        await stage.restart(downtime=1, lose={ada.room: kept})
        ada = await stage.resume(ada)
        for _ in range(new_lines):
            await ada.do("chat", text="new")
    await agree(stage, bo)
    assert [event.text for event in told] == ["new"] * new_lines
    assert bo.log.cuts == [kept]


async def test_a_session_whose_seat_was_lost_takes_a_new_one(stage):
    ada = await stage.create()
    line = Line(stage)
    bo = await stage.session(Join(ada.room, "Bo"), line.dial)
    async with line.down():
        await stage.restart(downtime=1, lose={ada.room: 2})
        await stage.join(ada, "Cy")
    await agree(stage, bo)
    assert (bo.seat, bo.table.name(2), bo.table.name(3)) == (3, "Cy", "Bo")


@pytest.mark.parametrize("new_lines", [0, 3])
async def test_a_session_with_lost_events_can_take_a_seat_before_it_has_reconnected(
    stage, monkeypatch, new_lines
):
    ada = await stage.create()
    await ada.do("chat", text="lost")
    line = Line(stage)
    bo = await stage.session(Join(ada.room, "Bo", "spectator"), line.dial)
    pauses = []

    async def pause(self, link_lasted):
        pauses.append(link_lasted)
        if len(pauses) == 1:
            await asyncio.Event().wait()

    monkeypatch.setattr(backoff.Backoff, "pause", pause)
    async with line.down():
        await eventually(lambda: pauses)
        await stage.restart(downtime=1, lose={ada.room: 2})
        ada = await stage.resume(ada)
        for _ in range(new_lines):
            await ada.do("chat", text="new")
    await bo.take_seat("Bo")
    await agree(stage, bo)
    assert bo.seat == 2 and len(bo.table.players) == 2


async def test_a_pending_guess_is_played_once_on_the_log_that_is_left(stage):
    ada = await stage.create()
    line = Line(stage)
    bo = await stage.session(Join(ada.room, "Bo"), line.dial)
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await ada.do("chat", text="lost")
    await agree(stage, bo)
    async with line.down():
        await eventually(lambda: not bo.connected)
        guessing = asyncio.create_task(bo.request(Guess(1, 1, "RRRR")))
        await stage.restart(downtime=1, lose={ada.room: 5})
    await guessing
    assert bo.table.round.part(2).history == [("RRRR", (1, 0))]


async def test_a_program_plays_on_and_is_given_the_events_that_replace_the_lost(make_stage):
    stage = await make_stage()
    ada = await stage.create()
    async with connect(f"127.0.0.1:{stage.port}/{ada.room}", "Bo") as bo:
        await ada.do("start")
        await ada.do("set_code", round=1, code="RWGG")
        await bo.next_turn()
        await bo.guess("BBBB")
        events = bo.events(after=5)
        assert (await anext(events))["code"] == "BBBB"

        await stage.restart(downtime=1, lose={ada.room: 5})
        assert await bo.guess("RRRR") == (1, 0)
        replacement = await anext(events)
        assert (replacement["seq"], replacement["code"]) == (6, "RRRR")
        assert bo.history == [("RRRR", (1, 0))]
