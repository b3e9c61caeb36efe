"""Own symbols, clues by place, hard mode, and the evasive maker."""

import pytest

from mastermind import score
from mastermind_server.rooms.computers import owed_moves
from mastermind_shared.errors import Refusal
from mastermind_shared.room.audit import audit
from tests.support.tables import RuledRoom, fold

GAMES = {
    "symbols": {"rules": {"symbols": "RYBGPO"}},
    "places": {"rules": {"clues": "places"}},
    "hard": {"hard": True},
}


@pytest.fixture
async def stage(make_stage):
    return await make_stage(sockets=False)


def test_marks_are_hidden_wherever_the_pegs_are_and_revealed_with_them():
    game = RuledRoom("Bo", "Cy", rules={"clues": "places"}).start().guess(2, "RYWB")

    def marks_seen():
        return [fold(game.entries, seat).round.part(2).rows[0].marks for seat in (1, 2, 3, None)]

    assert marks_seen() == ["x-o-", "x-o-", None, None]
    game.do(1, "end_round", round=1)
    assert marks_seen() == ["x-o-"] * 4
    assert audit(fold(game.entries, 3).round) is None


def test_hard_mode_names_the_row_that_a_guess_breaks_and_takes_no_turn():
    game = RuledRoom("Bo", hard=True, clock=10).start()
    game.wait(10)
    with pytest.raises(Refusal, match="BBBB contradicts guess 2") as refusal:
        game.guess(2, "RRYY", "BBBB")
    assert (refusal.value.code, game.table.round.board(2).turn) == ("contradicts_clue", 3)


def test_the_evasive_maker_commits_to_nothing_and_reveals_a_code_that_fits_its_clues():
    game = RuledRoom(role="breaker", solo=True, evasive=True).start().guess(1, "RWGG", "BBYY")
    round = game.do(1, "resign", round=1).table.round
    assert round.targets[0].salt is None and audit(round) is None
    assert all(
        score(round.targets[0].secret, guess) == clue for guess, clue in round.part(1).history
    )


def test_a_computer_keeps_pace_with_the_people_and_then_finishes_alone():
    game = RuledRoom("Bo", clock=30).do(1, "add_computer").start()

    def computer_owes():
        return [move.seat for move in owed_moves(game.table)] == [3]

    assert not computer_owes()
    game.wait(30)
    assert computer_owes() and game.table.round.part(3).rows == ()
    game.guess(3, "RRYY")
    assert not computer_owes()
    game.do(2, "resign", round=1).guess(3, "BBYY")
    assert computer_owes()


async def test_even_a_forgetful_computer_plays_hard_mode_legally(stage):
    ada = await stage.create(hard=True)
    await ada.do("add_computer", level="easy")
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    (board,) = (await ada.next("round_ended"))["boards"]
    assert board["solved"]


@pytest.mark.parametrize("need", GAMES)
async def test_the_list_says_what_a_game_needs_and_anyone_may_still_come_in(stage, need):
    ada = await stage.create()
    bo = await stage.join(ada, features=["something else"])
    assert stage.lobby.listings()[0].needs == ()
    await ada.do("configure", **GAMES[need])
    assert stage.lobby.listings()[0].needs == (need,)
    for wire in (await stage.join(ada, "Cy"), await stage.watch(ada), await stage.resume(bo)):
        assert need in wire.seated["features"] and await wire.events("room_changed")
