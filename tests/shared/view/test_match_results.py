"""Who is charged what, who wins, and what the screens then say."""

import pytest

from mastermind_shared.errors import Refusal
from mastermind_shared.matches.performances import performances
from mastermind_shared.room.export import Export
from mastermind_shared.view import actions
from mastermind_shared.view.room.last_result import last_result_page
from mastermind_shared.view.room.offers import why_not_offered
from mastermind_shared.view.room.viewpoint import Viewpoint
from tests.support.findings import AtOnce
from tests.support.matches import play_round
from tests.support.tables import RuledRoom, fold


def standings(game):
    return [line.text for line in game.view(None).standings]


def verdict(game):
    (remark,) = game.view(None).match_result
    return remark.text


def podium(game):
    return [(step.name, step.total) for step in game.view(None).podium.places]


def viewpoint(game, seat):
    return Viewpoint(table=fold(game.entries, seat), seat=seat)


def end_round(game):
    return game.do(1, "end_round", round=game.table.round.number)


def test_making_costs_nothing_and_unequal_numbers_of_codes_go_by_guesses_per_code():
    game = play_round(RuledRoom("Bo"), 3).do(1, "swap")
    play_round(game, 4)
    assert standings(game) == ["1. Bo: 3 guesses", "2. Ada: 4 guesses"]
    play_round(game.do(1, "swap"), 3)
    assert standings(game) == ["1. Bo: 6 guesses for 2 codes", "2. Ada: 4 guesses for 1 code"]


def test_a_maker_who_is_replaced_or_is_a_computer_pays_nothing_either():
    game = play_round(RuledRoom("Bo").do(1, "add_computer"), 2, 2).do(1, "swap")
    game.do(1, "start").do(2, "resign", round=2).guess(1, "RWGG").guess(3, "RWGG")
    play_round(game.do(1, "swap"), 1, 1)
    totals = {line.name: line.guesses for line in game.view(None).standings}
    assert totals == {"Computer (normal)": 3, "Bo": 3, "Ada": 2}


def test_a_round_that_ends_before_its_code_is_set_scores_for_nobody():
    game = end_round(RuledRoom("Bo", "Cy", rotate=True).do(1, "start"))
    assert standings(game) == [] and Export.of(game.table).results == ()
    play_round(play_round(game, 5, 4), 5, 3)
    assert verdict(game) == "Bo wins the match, with 3 guesses for 1 code."


def test_someone_who_is_handed_their_first_seat_stands_once_with_both_seats_rounds():
    game = play_round(RuledRoom("Bo", rounds=3), 3)
    game.away[2] = game.now
    game.seat("Bo")
    end_round(game.start().guess(3, "RRYY", "RWGG")).do(1, "hand_seat", seat=2, to=3)
    del game.away[2]
    assert standings(play_round(game, 4)) == ["1. Bo: 9 guesses"]


def test_a_first_maker_who_leaves_keeps_their_name():
    game = RuledRoom("Bo", "Cy", rotate=True).start().do(1, "leave")
    game.guess(2, "RWGG").guess(3, "RWGG")
    play_round(play_round(game, 2), 3)
    assert standings(game)[-1] == "3. Ada: 22 points"
    assert podium(game) == [("Cy", "3 guesses"), ("Bo", "4 guesses")]


@pytest.mark.parametrize("mode", ["race", "coop"])
def test_if_nobody_solves_nobody_wins(mode):
    game = end_round(RuledRoom("Bo", "Cy", rounds=1, mode=mode).start().guess(2, "RRYY"))
    assert verdict(game) == "The match is over. Nobody broke a code, so nobody wins it."
    assert standings(game) == ["1. Bo: 11 points", "1. Cy: 11 points"]
    assert game.view(None).podium is None
    assert not any(line.won for line in performances(Export.of(game.table)))


def test_a_latecomer_shares_the_teams_score():
    game = RuledRoom("Bo", rounds=2, mode="coop").start().guess(2, "RRYY", "RWGG")
    game.seat("Cy")
    game.start().guess(2, "RRYY").guess(3, "RWGG")
    assert podium(game) == [("Bo and Cy", "4 guesses")]
    assert verdict(game) == "The match is over. The team finished with 4 guesses."


@pytest.mark.parametrize(("mode", "awarded"), [("race", {"Cy"}), ("coop", set())])
def test_a_helped_board_takes_no_award(mode, awarded):
    game = RuledRoom("Bo", "Cy", rounds=1, mode=mode, hints=True).start().do(2, "hint", round=1)
    game.guess(2, "RRYY").guess(3, "BBBB").guess(2, "RWGG")
    if mode == "race":
        game.guess(3, "BBBB", "RWGG")
    assert {award.name for award in game.view(None, findings=AtOnce()).podium.awards} == awarded
    helped = {line.name for line in performances(Export.of(game.table)) if line.helped}
    assert helped == {"Bo", "Cy"} - awarded


@pytest.mark.parametrize("during_a_round", [False, True])
def test_the_owner_ends_a_match_and_can_then_change_the_game(during_a_round):
    game = play_round(RuledRoom("Bo", rounds=5), 2)
    if during_a_round:
        game.do(1, "start").do(1, "pause")
    why_not = why_not_offered(viewpoint(game, 1), actions.SET)
    assert why_not == "The game cannot change during a match. Play it out, or end the match."
    with pytest.raises(Refusal, match="Only Ada"):
        game.do(2, "end_match")
    assert verdict(game.do(1, "end_match")) == "Bo wins the match, with 2 guesses."
    with pytest.raises(Refusal, match="No match"):
        game.do(1, "end_match")
    assert game.do(1, "configure", rounds=2).start().view(2).round_title == "round 1 of 2"


@pytest.mark.parametrize(("played", "total"), [([], "2 guesses"), (["RRYY"], "13 points")])
def test_ending_a_match_charges_for_its_open_round_only_once_someone_has_played(played, total):
    game = play_round(RuledRoom("Bo", rounds=2), 2).start().guess(2, *played).do(1, "end_match")
    assert verdict(game) == f"Bo wins the match, with {total}."
    assert ("does not count" in game.view(2).round_result[0].text) == (not played)


def test_the_last_result_stays_within_reach_after_a_rematch_has_begun():
    game = play_round(RuledRoom("Bo", "Cy", rounds=1), 2, 3).start()
    assert {actions.RESULT, actions.REVIEW} <= set(game.view(3).actions)
    lines = [getattr(line, "text", line) for line in last_result_page(viewpoint(game, 3)).lines]
    assert lines[0] == "Bo wins in 2 guesses. The code was RWGG."
    assert "1. Bo: 2" in lines and "Cy: solved in 3" in lines


def test_a_shared_board_has_the_status_of_whoever_is_on_turn():
    game = RuledRoom("Bo", "Cy", mode="coop", clock=30).start().guess(2, "RRYY")
    boards = {seat: game.view(seat).round.boards[0] for seat in (2, 3)}
    assert boards[2].status.at(game.now) == "Cy's turn, guess 2, 0:30"
    assert boards[3].status.text == "your turn, guess 2"
    assert game.view(3).question.status == "Your turn."


def test_someone_who_is_out_of_guesses_is_told_so():
    game = RuledRoom("Bo", "Cy", rules={"guesses": 1}).start().guess(2, "RRYY")
    assert game.view(2).question.status == "You are out of guesses. Waiting for Cy."


def test_someone_who_is_removed_is_not_promised_the_next_round():
    game = RuledRoom("Bo", "Cy").start().do(1, "remove", seat=2)
    assert game.view(2).question.status == ""


def test_the_waiting_room_has_a_count():
    assert RuledRoom("Bo", "Cy", role="spectator").view(2).head_count == "2 players, 1 watching"


@pytest.mark.parametrize(("role", "title"), [("maker", "Summary"), ("spectator", "Class summary")])
def test_only_a_leader_has_a_class(role, title):
    game = play_round(RuledRoom("Bo", "Cy", role=role), 2, 3)
    assert game.view(1).summary.title == f"{title} of round 1"
