"""Own symbols, clues by place, hard mode, the evasive maker, and clients that know none of them."""

import pytest

from mastermind import Rules, score
from mastermind_server.rooms.computers import owed_moves
from mastermind_shared.errors import ConnectionFailed, Refusal
from mastermind_shared.protocol import CLIENT_FEATURES
from mastermind_shared.room.audit import audit
from tests.support.tables import RuledRoom, fold

TODAY = {"features": CLIENT_FEATURES}
NEW_GAMES = [{"rules": {"symbols": "RYBGPO"}}, {"rules": {"clues": "places"}}, {"hard": True}]


@pytest.fixture
async def stage(make_stage):
    return await make_stage(sockets=False)


async def refusal_to_join(stage, host, **fields):
    return await (await stage.connect()).attempt("join", room=host.room, **fields)


def test_marks_are_hidden_wherever_the_pegs_are_and_revealed_with_them():
    game = RuledRoom("Bo", "Cy", rules={"clues": "places"}).start().guess(2, "RYWB")

    def marks_seen():
        return [fold(game.entries, seat).round.boards[2].rows[0].marks for seat in (1, 2, 3, None)]

    assert marks_seen() == ["x-o-", "x-o-", None, None]
    game.do(1, "end_round", round=1)
    assert marks_seen() == ["x-o-"] * 4
    assert audit(fold(game.entries, 3).round) is None


def test_hard_mode_names_the_row_that_a_guess_breaks_and_takes_no_turn():
    game = RuledRoom("Bo", hard=True, clock=10).start()
    game.wait(10)
    with pytest.raises(Refusal, match="BBBB contradicts guess 2") as refusal:
        game.guess(2, "RRYY", "BBBB")
    assert (refusal.value.code, game.table.round.boards[2].turn) == ("contradicts_clue", 3)


def test_the_evasive_maker_commits_to_nothing_and_reveals_a_code_that_fits_its_clues():
    game = RuledRoom(role="breaker", solo=True, evasive=True).start().guess(1, "RWGG", "BBYY")
    round = game.do(1, "resign", round=1).table.round
    assert round.salt is None and audit(round) is None
    assert all(score(round.secret, guess) == clue for guess, clue in round.boards[1].history)


async def test_a_server_that_others_share_refuses_the_evasive_maker(stage):
    ada = await stage.connect()
    assert await ada.attempt("create", name="Ada", solo=True, evasive=True) == "bad_settings"


def test_a_computer_keeps_pace_with_the_people_and_then_finishes_alone():
    game = RuledRoom("Bo", clock=30).do(1, "add_computer").start()

    def computer_owes():
        return [move.seat for move in owed_moves(game.table)] == [3]

    assert not computer_owes()
    game.wait(30)
    assert computer_owes() and game.table.round.boards[3].rows == ()
    game.guess(3, "RRYY")
    assert not computer_owes()
    game.do(2, "resign", round=1).guess(3, "BBYY")
    assert computer_owes()


async def test_even_a_forgetful_computer_plays_hard_mode_legally(stage):
    ada = await stage.create(hard=True, **TODAY)
    await ada.do("add_computer", level="easy")
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    (board,) = (await ada.next("round_ended"))["boards"]
    assert board["solved"]


@pytest.mark.parametrize("game", NEW_GAMES)
async def test_a_released_client_is_kept_out_of_a_new_game_by_every_door(stage, game):
    assert (
        await (await stage.connect()).attempt("create", name="Ada", hard=True) == "upgrade_needed"
    )
    ada = await stage.create(**game, **TODAY)
    for fields in ({"name": "Bo"}, {"role": "spectator"}, {"token": ada.seated["token"]}):
        assert await refusal_to_join(stage, ada, **fields) == "upgrade_needed"
    assert await refusal_to_join(stage, ada, name="Bo", features=["view"]) is None


async def test_stale_symbols_are_ignored_and_the_presets_own_need_no_feature(stage):
    ada = await stage.create(rules={"colors": 8, "symbols": "RYBGPW"})
    assert (await ada.last("room_created"))["rules"]["symbols"] == Rules(colors=8).symbols
    bo = await stage.create(rules={"symbols": "RYBGPW"}, **TODAY)
    assert await refusal_to_join(stage, bo, name="Cy") is None


@pytest.mark.parametrize("game", NEW_GAMES)
async def test_a_change_that_would_shut_out_a_seat_waits_for_its_upgrade(stage, game):
    ada = await stage.create(**TODAY)
    bo = await stage.join(ada)
    await stage.restart()
    ada = await stage.resume(ada, **TODAY)
    assert await ada.attempt("configure", **game) == "upgrade_needed"
    assert "shut out Bo" in ada.messages[-1]["message"]
    await stage.drop(await stage.resume(bo, **TODAY))
    await ada.do("configure", **game)


async def test_a_released_spectator_is_sent_away_before_the_game_changes(stage):
    ada = await stage.create(**TODAY)
    spectator = await stage.watch(ada)
    await ada.do("configure", rules={"symbols": "ABCDEF"})
    with pytest.raises(ConnectionFailed):
        await spectator.next("room_changed")


async def test_a_released_client_never_replays_a_round_with_own_symbols(stage):
    ada = await stage.create(role="breaker", rules={"symbols": "RWGO"}, **TODAY)
    await ada.do("start")
    await ada.do("resign", round=1)
    await ada.do("configure", rules="classic")
    await ada.do("start")
    assert await refusal_to_join(stage, ada, name="Bo") == "upgrade_needed"


async def test_own_symbols_that_were_never_played_leave_a_room_open_to_all(stage):
    ada = await stage.create(rules={"symbols": "RWGO"}, **TODAY)
    await ada.do("configure", rules="classic")
    assert await refusal_to_join(stage, ada, name="Bo") is None


async def test_a_log_that_a_released_client_could_not_fold_keeps_it_out_for_good(stage):
    ada = await stage.create(rules={"preset": "bulls", "symbols": "ABCDEFGHIJKL"}, **TODAY)
    await ada.do("configure", rules="classic")
    assert await refusal_to_join(stage, ada, name="Bo") == "upgrade_needed"


async def test_the_refusal_offers_the_rooms_web_address(make_stage):
    stage = await make_stage(web=True)
    ada = await stage.create(hard=True, **TODAY)
    bo = await stage.connect()
    await bo.attempt("join", room=ada.room, name="Bo")
    assert bo.messages[-1]["message"].endswith(f"http://127.0.0.1:{stage.port}/{ada.room}")
