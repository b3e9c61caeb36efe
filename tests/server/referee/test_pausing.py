import pytest

from mastermind_shared.errors import Refusal
from tests.support.tables import RuledRoom


def code_of(game, by, type, **fields):
    with pytest.raises(Refusal) as refusal:
        game.do(by, type, **fields)
    return refusal.value.code


def test_a_pause_stops_moves_and_leaves_each_clock_its_time():
    game = RuledRoom("Bo", clock=30).start()
    game.wait(20)
    game.do(1, "pause").wait(500)
    assert code_of(game, 2, "guess", round=1, turn=1, code="RRYY") == "paused"
    assert game.table.round.time_left_at_pause(2) == 10
    game.do(1, "resume").wait(9)
    assert game.table.round.part(2).rows == ()
    game.wait(1)
    assert [row.missed for row in game.table.round.part(2).rows] == [True]
    assert game.table.round.part(2).seconds_paused == 500


def test_a_countdown_keeps_the_time_that_it_had_left():
    game = RuledRoom("Bo").start().do(1, "hurry")
    game.wait(45)
    game.do(1, "pause").wait(300)
    game.do(1, "resume").wait(14)
    assert game.table.live
    game.wait(1)
    assert game.table.round.part(2).outcome == "timed_out"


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
    assert game.table.round.boards[0].turn_of == 2
    assert game.do(1, "resume").table.round.boards[0].turn_of == 3


@pytest.mark.parametrize("features", [[], ["pause"]])
async def test_a_move_in_a_pause_is_refused_whatever_its_client_lists(make_stage, features):
    stage = await make_stage(sockets=False)
    ada = await stage.create()
    bo = await stage.join(ada, features=features)
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await ada.do("pause")
    assert await bo.attempt("guess", round=1, turn=1, code="RRYY") == "paused"
    await ada.do("resume")
    assert [event["type"] for event in await bo.events()][-2:] == ["paused", "resumed"]
