import pytest

from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import CLIENT_FEATURES
from tests.support.tables import RuledRoom

TODAY = {"features": CLIENT_FEATURES}


def code_of(game, by, type, **fields):
    with pytest.raises(Refusal) as refusal:
        game.do(by, type, **fields)
    return refusal.value.code


@pytest.fixture
async def stage(make_stage):
    return await make_stage(sockets=False, late=True)


async def paused_race(stage, **settings):
    """Ada has paused. Bo's client is of the first release."""
    ada, bo = await stage.race("Bo", **TODAY, **settings)
    await ada.do("pause")
    return ada, bo


async def send_held_guess(wire, code="RRYY"):
    await wire.send("guess", id=99, round=1, turn=1, code=code)
    await wire.next("move_held")


def test_a_pause_stops_moves_and_leaves_each_clock_its_time():
    game = RuledRoom("Bo", clock=30).start()
    game.wait(20)
    game.do(1, "pause").wait(500)
    assert code_of(game, 2, "guess", round=1, turn=1, code="RRYY") == "paused"
    assert game.table.round.time_left_at_pause(2) == 10
    game.do(1, "resume").wait(9)
    assert game.table.round.boards[2].rows == ()
    game.wait(1)
    assert [row.missed for row in game.table.round.boards[2].rows] == [True]
    assert game.table.round.boards[2].seconds_paused == 500


def test_a_countdown_keeps_the_time_that_it_had_left():
    game = RuledRoom("Bo").start().do(1, "hurry")
    game.wait(45)
    game.do(1, "pause").wait(300)
    game.do(1, "resume").wait(14)
    assert game.table.live
    game.wait(1)
    assert game.table.round.boards[2].outcome == "timed_out"


@pytest.mark.parametrize("asker", [2, None])
def test_anyone_may_resume_after_ten_minutes(asker):
    game = RuledRoom("Bo").start().do(1, "pause")
    game.wait(599)
    assert code_of(game, asker, "resume") == "not_owner"
    game.wait(1)
    assert not game.do(asker, "resume").table.paused


@pytest.mark.parametrize("seconds", [15, 60], ids=["after a moment", "when the room has passed on"])
def test_anyone_may_resume_once_the_owner_is_away(seconds):
    game = RuledRoom("Bo", "Cy").start().do(1, "pause")
    game.away[1] = game.now
    game.wait(seconds)
    assert not game.do(3, "resume").table.paused


def test_a_shared_board_waits_through_a_pause_for_whoever_is_on_turn():
    game = RuledRoom("Bo", "Cy", mode="coop").start().do(1, "pause")
    game.away[2] = game.now
    game.wait(100)
    assert game.table.round.turn_of == 2
    assert game.do(1, "resume").table.round.turn_of == 3


async def test_a_released_clients_move_is_held_and_answered_after_its_clue(stage):
    ada, bo = await paused_race(stage, clock=30)
    assert await bo.attempt("guess", round=1, turn=1, code="nonsense") == "bad_code"
    await send_held_guess(bo)
    await stage.wait(100)
    await bo.do("chat", text="I am still here")
    assert await bo.events("guess_scored") == await bo.events("guess_missed") == []
    assert "RRYY" not in str(await ada.events())
    assert (await bo.events("chat"))[0]["text"].startswith("Paused")

    await ada.do("resume")
    assert await bo.next("done", "error") == {"type": "done", "id": 99}
    assert (bo.messages[-2]["type"], bo.messages[-2]["code"]) == ("guess_scored", "RRYY")


async def test_a_held_move_survives_a_restart_and_counts_once(stage):
    ada, bo = await paused_race(stage)
    await send_held_guess(bo)
    await stage.restart()
    ada, bo = await stage.resume(ada, **TODAY), await stage.resume(bo)
    await bo.send("guess", id=7, round=1, turn=1, code="RRYY")
    assert await bo.attempt("guess", round=1, turn=1, code="BBBB") == "paused"
    await ada.do("resume")
    assert await bo.next("done", "error") == {"type": "done", "id": 7}
    assert [event["code"] for event in await ada.events("guess_scored")] == ["RRYY"]


async def test_a_held_move_is_refused_if_its_round_ends_first(stage):
    ada, bo = await paused_race(stage)
    await send_held_guess(bo)
    await ada.do("end_round", round=1)
    answer = await bo.next("done", "error")
    assert (answer["id"], answer["code"]) == (99, "stale_round")


async def test_a_pause_ends_when_the_room_passes_to_a_client_that_could_not_end_it(stage):
    ada, bo = await paused_race(stage)
    await send_held_guess(bo)
    await stage.drop(ada)
    await stage.wait(60)
    assert (await bo.next("guess_scored"))["code"] == "RRYY"
