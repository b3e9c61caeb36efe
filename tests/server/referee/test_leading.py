import pytest

from mastermind_shared.errors import Refusal
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from tests.support.tables import RuledRoom, fold


def led(**fields):
    return RuledRoom("Bo", "Cy", role="spectator", **fields)


def refused(game, by, type, **fields):
    with pytest.raises(Refusal) as caught:
        game.do(by, type, **fields)
    return caught.value.code


def pegs(game, viewer, racer):
    return [row.code for row in fold(game.entries, viewer).round.board(racer).rows]


def test_a_led_room_waits_for_its_leader_however_long():
    game = led()
    game.away[1] = game.now
    game.wait(20_000)
    assert game.table.owner == 1
    game.do(1, "leave").wait(20_000)
    assert game.table.owner is None
    with pytest.raises(Refusal, match="leader, who has left"):
        game.do(2, "start")


def test_a_room_that_is_handed_on_stays_with_its_new_leader():
    game = led()
    assert refused(game, 2, "hand_over", seat=2) == "not_owner"
    assert refused(game, 1, "hand_over", seat=9) == "unknown_seat"
    game.do(1, "hand_over", seat=2)
    game.away[2] = game.now
    game.wait(20_000)
    assert game.table.is_leader(2)
    assert refused(game, 1, "start") == "not_owner"


def test_only_the_leader_gives_out_the_makers_role_or_gives_it_back():
    game = led()
    game.seat("Di", "maker")
    assert game.table.maker is None
    assert refused(game, 2, "set_role", role="maker") == "not_owner"
    assert refused(game, 2, "set_role", role="maker", seat=3) == "not_owner"
    game.do(1, "set_role", role="maker").do(1, "set_role", role="maker", seat=2)
    game.do(1, "set_role", role="maker", seat=3)
    roles = [player.role for player in game.table.people]
    assert roles == ["spectator", "breaker", "maker", "breaker"]
    assert game.do(1, "set_role", role="breaker", seat=3).start().table.round.makers == []


def test_a_leader_who_takes_a_role_still_leads():
    assert led().do(1, "set_role", role="maker").table.is_leader(1)


@pytest.mark.parametrize(
    ("type", "fields"),
    [("peek", {"round": 1}), ("hand_over", {}), ("set_role", {"role": "spectator"})],
)
def test_the_owner_of_another_room_has_no_leaders_powers(type, fields):
    game = RuledRoom("Bo", "Cy", role="breaker").start()
    assert refused(game, 1, type, seat=2, **fields) == "not_owner"


def test_pegs_reach_the_leader_only_on_request_and_nobody_else():
    game = led().start().guess(2, "RRYY").guess(3, "BBGG")
    assert pegs(game, 1, 2) == [None]
    assert refused(game, 3, "peek", round=1, seat=2) == "not_owner"
    game.do(1, "peek", round=1, seat=2).guess(2, "PPWW")
    assert [pegs(game, 1, 2), pegs(game, 1, 3)] == [["RRYY", "PPWW"], [None]]
    assert pegs(game, None, 2) == pegs(game, 3, 2) == [None, None]


def test_pegs_can_be_opened_in_a_pause_and_past_a_missed_turn_but_not_for_another_round():
    game = led(clock=30).start()
    game.wait(31)
    game.guess(2, "RRYY").do(1, "pause")
    assert refused(game, 1, "peek", round=2, seat=2) == "stale_round"
    assert pegs(game.do(1, "peek", round=1, seat=2), 1, 2) == [None, "RRYY"]


def test_a_leader_who_races_sees_no_rivals_pegs():
    game = led().start().do(1, "peek", round=1, seat=2).do(1, "hand_over", seat=3)
    assert refused(game.guess(2, "RRYY"), 3, "peek", round=1, seat=2) == "round_running"
    assert pegs(game, 3, 2) == [None]


@pytest.mark.parametrize(("role", "allowed"), [("spectator", [1]), ("maker", [1, 2, 3])])
def test_who_may_export(role, allowed):
    game = RuledRoom("Bo", "Cy", role=role).start().do(1, "end_round", round=1)
    game.seat("Di")
    table = game.do(4, "set_role", role="spectator").table
    seats = [None, 1, 2, 3, 4]
    assert [s for s in seats if not refusal_for(Asker(table, s), Permission.EXPORT)] == allowed


@pytest.mark.parametrize("rounds", [None, 1])
async def test_a_leader_who_left_gets_the_room_back_by_card(stage, rounds):
    ada = await stage.create(role="spectator", password="owl", rounds=rounds, locked=False)
    bo = await stage.join(ada, password="owl")
    await ada.do("configure", locked=True)
    await ada.do("start")
    await ada.do("leave")
    await bo.guess(1, stage.secret)
    back = await stage.join(ada, None, card=ada.card)
    assert back.seated["seat"] == 1
    await back.do("start")
