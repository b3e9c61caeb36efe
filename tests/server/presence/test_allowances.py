"""No one player, and no one address, can use up a room. Every client here has the same address."""

import itertools

import pytest

from mastermind_server import limits
from mastermind_server.limits import Limits

ATTEMPTS = 700


@pytest.fixture
async def stage(make_stage):
    """The usual limits, with a rate for connections that no test reaches."""
    return await make_stage(sockets=False, limits=Limits(rate=1_000_000))


def length(stage, wire):
    return stage.lobby.rooms[wire.room].table.seq


async def test_flipping_roles_is_stopped_across_reconnects_and_the_match_goes_on(stage):
    ada = await stage.create(rounds=2)
    bo, cy = await stage.join(ada, "Bo"), await stage.join(ada, "Cy")
    answers = []
    for role in ["spectator", "breaker"] * (ATTEMPTS // 2):
        bo = await stage.resume(bo, after=length(stage, ada))
        answers.append(await bo.attempt("set_role", role=role))
    assert answers[-1] == "rate_limited"
    assert length(stage, ada) == 4 + limits.CHANGES_PER_PERSON.burst

    await cy.do("set_role", role="breaker")
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await bo.guess(1, "RWGG")
    await cy.do("resign", round=1)


@pytest.mark.parametrize("loop", ["hint", "skip", "configure", "resign", "end_round"])
async def test_no_other_loop_of_commands_fills_the_log(stage, loop):
    ada = await stage.create(role="breaker", hints=True, mode="coop")
    if loop == "skip":
        await stage.join(ada)
    for _ in range(ATTEMPTS):
        await ada.attempt("start")
        round = stage.lobby.rooms[ada.room].table.round.number
        answer = await ada.attempt(loop, round=round)
    assert answer == "rate_limited"
    assert length(stage, ada) < 4 * limits.CHANGES_PER_PERSON.burst


async def test_a_patient_flooder_runs_out_for_good_and_a_classmate_does_not(stage):
    ada = await stage.create()
    bo, cy = await stage.join(ada, "Bo"), await stage.join(ada, "Cy")
    roles = itertools.cycle(["spectator", "breaker"])
    while await bo.attempt("set_role", role=next(roles)) is None:
        await stage.wait(2)
    assert length(stage, ada) == 4 + limits.CHANGES_PER_PERSON.total
    assert "too often in this room" in bo.messages[-1]["message"]
    await cy.do("set_role", role="spectator")


@pytest.mark.parametrize("how", ["resumes", "watches again", "leaves and joins"])
async def test_chat_keeps_its_pace_whatever_the_sender_does_between_lines(stage, how):
    ada = await stage.create()
    bo = await stage.join(ada)
    for allowed in (5, 1):
        answers = []
        for number in range(20):
            if how == "resumes":
                sender = await stage.resume(bo)
            else:
                role = "spectator" if how == "watches again" else "breaker"
                sender = await stage.join(ada, f"Eve {number}", role)
            answers.append(await sender.attempt("chat", text="spam"))
            if how == "leaves and joins":
                await sender.do("leave")
            await sender.link.close()
        assert answers == [None] * allowed + ["rate_limited"] * (20 - allowed)
        await stage.wait(1)


async def test_a_crowd_at_one_address_shares_a_quota_that_spares_the_players(stage):
    ada = await stage.create()
    bo = await stage.join(ada)
    for watcher in [await stage.watch(ada) for _ in range(110)]:
        for _ in range(5):
            await watcher.attempt("chat", text="spam")
    assert length(stage, ada) == 3 + limits.CHAT_PER_ADDRESS.burst
    await bo.do("chat", text="Hello")


@pytest.mark.parametrize(
    ("changes_name", "quota", "newcomer"),
    [(False, limits.JOINS_PER_NAME, None), (True, limits.JOINS_PER_ADDRESS, "rate_limited")],
)
async def test_joining_and_leaving_is_stopped(stage, changes_name, quota, newcomer):
    ada = await stage.create()
    for number in range(ATTEMPTS):
        eve = await stage.connect()
        name = f"Eve {number}" if changes_name else "Eve"
        table = stage.lobby.rooms[ada.room].table
        position = {"after": table.seq, "after_at": table.at}
        if await eve.attempt("join", room=ada.room, name=name, **position) is None:
            await eve.do("leave")
    assert length(stage, ada) == 2 + 2 * quota.burst
    assert await (await stage.connect()).attempt("join", room=ada.room, name="Bo") == newcomer
    await stage.wait(1)
    await stage.join(ada, "Cy")


async def test_flapping_stops_writing_events_but_a_seat_is_never_refused(stage):
    ada, bo = await stage.race("Bo")
    await stage.drop(bo)
    for _ in range(ATTEMPTS):  # Each return starts Bo's countdown, and each drop stops it.
        await stage.drop(ada)
        ada = await stage.resume(ada, after=length(stage, ada))
    assert length(stage, ada) <= 6 + 2 * limits.RETURNS_PER_ADDRESS.burst

    await stage.wait(1)
    await stage.drop(ada)
    await stage.wait(limits.SLOW_NOTICE + limits.OWNER_GRACE)
    bo = await stage.resume(bo)
    assert (await bo.last("owner_changed"))["seat"] == 2


async def test_a_class_of_100_behind_one_address_is_never_refused(stage):
    teacher = await stage.create(role="spectator", hints=True, clock=60)
    pupils = [await stage.join(teacher, "student") for _ in range(99)]
    await teacher.do("start")
    for pupil in pupils:
        await stage.drop(pupil)
    for pupil in pupils:
        pupil = await stage.resume(pupil, after=length(stage, teacher))
        for _ in range(3):
            await pupil.do("hint", round=1)
        await pupil.do("chat", text="Hello")
        await pupil.do("resign", round=1)
    assert len(await teacher.events("round_ended")) == 1


async def test_a_bot_that_takes_hints_and_changes_the_room_is_never_refused(stage):
    bot = await stage.create(role="breaker", hints=True)
    for round in range(1, 300):
        await bot.do("start")
        await bot.do("hint", round=round)
        await bot.guess(1, "RWGG", round=round)
        await bot.do("configure", clock=round)
