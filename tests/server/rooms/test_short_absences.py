"""A reload changes nothing, and a sleeping phone loses nothing."""

import pytest


async def reload(stage, wire, seconds=14):
    await stage.drop(wire)
    await stage.wait(seconds)
    return await stage.resume(wire)


async def log_of(wire):
    return [event["type"] for event in await wire.events()]


@pytest.mark.parametrize("mode", ["race", "coop"])
@pytest.mark.parametrize("code", [None, "RWGG"], ids=["code awaited", "code set"])
@pytest.mark.parametrize("who", range(3))
async def test_nothing_follows_from_under_15_seconds_away(make_stage, mode, code, who):
    stage = await make_stage(sockets=False)
    wires = list(await stage.race("Bo", "Cy", mode=mode, code=code, clock=600))
    watcher = await stage.watch(wires[0])
    await stage.wait(20)
    before = await log_of(watcher)
    for _ in range(5):
        wires[who] = await reload(stage, wires[who])
    await stage.wait(300)
    assert await log_of(watcher) == before


async def test_a_shared_board_passes_to_someone_who_is_reloading_but_not_for_ever(stage):
    ada, bo, cy, _dee = await stage.race("Bo", "Cy", "Dee", mode="coop")
    await stage.drop(cy)
    await bo.guess(1, "RRRR")
    await stage.wait(14)
    assert (await ada.last("turn_passed"))["seat"] == 3
    await stage.wait(1)
    assert (await ada.last("turn_passed"))["seat"] == 4


async def test_a_reload_does_not_wind_back_a_lone_players_clock(stage):
    ada = await stage.create(role="breaker", clock=30)
    await ada.do("start")
    await stage.wait(20)
    ada = await reload(stage, ada, seconds=2)
    await stage.wait(8)
    assert len(await ada.events("guess_missed")) == 1


async def test_nobody_else_can_end_a_pause_while_the_owner_reloads(stage):
    ada, bo = await stage.race("Bo")
    await ada.do("pause")
    await stage.drop(ada)
    await stage.wait(14)
    assert await bo.attempt("resume") == "not_owner"
    await stage.wait(1)
    await bo.do("resume")
    notices = [(m["away"], m["just_left"]) for m in bo.messages if m["type"] == "presence"]
    assert notices[-2:] == [([1], [1]), ([1], [])]


async def test_a_countdown_for_being_away_lasts_three_minutes_and_any_return_ends_it(stage):
    ada, bo = await stage.race("Bo")
    for _ in range(3):
        bo = await reload(stage, bo, seconds=15 + 179)
        await stage.wait(600)
    assert [event["reason"] for event in await ada.events("countdown_stopped")] == ["returned"] * 3
    await stage.drop(bo)
    await stage.wait(15 + 180)
    assert (await ada.last("board_closed"))["reason"] == "timed_out"


@pytest.mark.parametrize("outage", ["pause", "freeze"])
async def test_a_pause_or_a_freeze_does_not_shorten_it(stage, outage):
    ada, bo = await stage.race("Bo")
    await stage.drop(bo)
    await stage.wait(15)
    if outage == "pause":
        await ada.do("pause")
        await ada.do("resume")
    else:
        stage.clock.freeze(63)
    await stage.wait(179)
    assert not await ada.events("board_closed")


@pytest.mark.parametrize("away_first", [0, 100, 170])
async def test_hurry_ends_a_stall_however_often_the_staller_reconnects(stage, away_first):
    ada, bo = await stage.race("Bo")
    await stage.drop(bo)
    await stage.wait(away_first)
    await ada.do("hurry")
    countdown = await ada.last("countdown_started")
    assert countdown["deadline"] - countdown["at"] == min(60, 15 + 180 - away_first)
    bo = await stage.resume(bo)
    for _ in range(3):
        bo = await reload(stage, bo, seconds=20)
    assert (await ada.last("board_closed"))["at"] == countdown["deadline"]
