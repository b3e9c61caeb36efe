"""A duel: two players hide a code for each other, and guess at once."""

import json

import pytest

from mastermind_server.referee.draft import Situation
from mastermind_shared.game.secret_codes import commitment, seeded_secrets
from mastermind_shared.room.turns import computers_to_move
from mastermind_shared.view.room.last_result import last_result_page
from mastermind_shared.view.room.viewpoint import Viewpoint
from tests.support.refusals import refusal_of
from tests.support.tables import RuledRoom, fold

ADAS, BOS, WRONG = "BBRR", "PPWY", "YGYG"


def duel(*others, **fields):
    return RuledRoom("Bo", *others, mode="duel", **fields)


def with_codes(room):
    number = room.do(1, "start").table.round.number
    return room.do(2, "set_code", round=number, code=BOS).do(1, "set_code", round=number, code=ADAS)


def result(room, seat):
    return room.view(seat).round_result[0].text


def roles(room):
    return [player.role for player in room.table.players.values()]


def test_nobody_guesses_until_both_codes_are_hidden():
    room = duel().do(1, "start")
    assert [room.view(seat).question.kind for seat in (1, 2)] == ["code", "code"]
    room.do(1, "set_code", round=1, code=ADAS)
    assert room.view(1).question.status == "Waiting for Bo to set the code."
    assert refusal_of(room, 2, "guess", round=1, turn=1, code=WRONG).code == "code_not_set"
    room.do(2, "set_code", round=1, code=BOS)
    assert [room.view(seat).question.kind for seat in (1, 2)] == ["guess", "guess"]


def test_fewer_guesses_wins_whoever_finished_first():
    room = with_codes(duel()).guess(1, WRONG, WRONG, BOS).guess(2, WRONG, ADAS)
    assert room.table.round.winners == (2,)
    assert result(room, 2) == "You got it! You win in 2 guesses."
    assert result(room, 1) == f"Bo wins in 2 guesses. The code was {BOS}. Bo was after {ADAS}."
    assert result(room, None).endswith(f"were {ADAS}, set by Ada, and {BOS}, set by Bo.")


def test_equal_guesses_draw_and_so_do_two_unbroken_codes():
    room = with_codes(duel(rules={"guesses": 2})).guess(1, WRONG, BOS).guess(2, WRONG, ADAS)
    assert room.table.round.winners == (1, 2)
    assert result(room, 1) == "You got it! This round is a draw: you both took 2 guesses."
    with_codes(room).guess(1, WRONG, WRONG).guess(2, WRONG, WRONG)
    assert result(room, 1).startswith("This round is a draw: neither code was broken. The code was")
    assert [line.place for line in room.view(None).standings] == [1, 1]


def test_each_board_is_revealed_with_the_secret_and_salt_of_its_own_commitment():
    room = with_codes(duel()).guess(1, BOS).guess(2, ADAS)
    events = [json.loads(entry.seen_by(None)) for entry in room.entries]
    committed = {
        each["target"]: each["commitment"] for each in events if each["type"] == "code_set"
    }
    boards = events[-1]["boards"]
    assert [(board["seat"], board["secret"]) for board in boards] == [(1, BOS), (2, ADAS)]
    assert dict(enumerate(commitment(each["salt"], each["secret"]) for each in boards)) == committed


def test_a_player_watches_the_other_close_in_and_a_spectator_sees_both_but_no_code():
    room = with_codes(duel()).guess(1, WRONG).guess(2, WRONG)
    mine, theirs = room.view(1).round.boards
    assert (mine.code.pegs, theirs.code.pegs, theirs.rows[0].code) == (None, ADAS, WRONG)
    assert theirs.closeness.text.endswith("codes left")
    assert mine.closeness.text.startswith("closest row")
    watched = room.view(None).round.boards
    assert [(board.code.pegs, board.rows[0].code) for board in watched] == [(None, WRONG)] * 2


def test_a_class_is_shown_both_sides_of_a_duel():
    room = RuledRoom("Bo", "Cy", "Di", role="spectator", mode="duel").start()
    room.guess(2, "RWGG").guess(3, WRONG, "RWGG")
    for seat in (4, None):
        view = room.view(seat)
        assert [line.name for line in view.standings] == ["Bo", "Cy"]
        assert [board.name for board in view.round.boards] == ["Bo", "Cy"]


def test_a_computer_hides_its_code_at_once_and_breaks_the_persons():
    room = RuledRoom(mode="duel").do(1, "add_computer", level="best").do(1, "start")
    assert room.table.round.awaited == [1]
    room.do(1, "set_code", round=1, code=ADAS).guess(1, WRONG)
    assert computers_to_move(room.table.round) == [2]
    assert room.view(1).round.code.caption == "set by Computer (best)"
    assert room.guess(2, ADAS).guess(1, room.secret).table.round.winners == (2,)


def test_further_people_watch_until_a_place_is_free():
    room = duel("Cy", rounds=1)
    assert roles(room) == ["breaker", "breaker", "spectator"]
    for seat, type, fields in [(3, "set_role", {"role": "breaker"}), (1, "add_computer", {})]:
        assert str(refusal_of(room, seat, type, **fields)).startswith("Ada and Bo have the two")
    with_codes(room).guess(1, BOS).guess(2, ADAS)
    room.do(2, "set_role", role="spectator").do(3, "set_role", role="breaker").do(1, "start")
    assert list(room.table.round.breakers) == [1, 3]


def test_whoever_quits_while_ahead_misses_the_rest_of_the_match_and_nobody_takes_their_place():
    room = with_codes(duel("Cy", rounds=2)).guess(1, WRONG, BOS).guess(2, ADAS).do(2, "leave")
    assert "until its match has ended" in str(refusal_of(room, 3, "set_role", role="breaker"))
    room.start().guess(1, WRONG, room.secret)
    assert room.view(1).match_result[0].text == "Ada wins the match, with 4 guesses."
    assert [(line.name, line.guesses) for line in room.view(1).standings] == [
        ("Ada", 4),
        ("Bo", 12),
    ]
    assert room.do(3, "set_role", role="breaker").start().table.round.is_duel


def test_a_match_that_both_have_left_can_be_ended():
    room = with_codes(duel(rounds=2)).guess(1, BOS).guess(2, ADAS).do(2, "leave")
    room.do(1, "set_role", role="spectator")
    assert room.view(1).question.status == "Both players have left this duel. End its match."
    assert room.do(1, "end_match").table.match_over


@pytest.mark.parametrize("rounds", [None, 1])
def test_a_new_pair_starts_with_new_standings(rounds):
    room = with_codes(duel("Cy", rounds=rounds)).guess(1, BOS).guess(2, ADAS).do(2, "leave")
    room.do(3, "set_role", role="breaker").start().guess(1, room.secret).guess(3, room.secret)
    assert [(line.name, line.guesses) for line in room.view(1).standings] == [("Ada", 1), ("Cy", 1)]


def test_a_room_that_turns_to_a_duel_keeps_two_players_and_has_no_maker():
    room = RuledRoom().do(1, "add_computer")
    room.seat("Bo")
    room.seat("Cy")
    room.do(1, "configure", mode="duel")
    assert roles(room) == ["breaker", "breaker", "spectator"]
    assert refusal_of(room, 1, "swap").code == "role_taken"
    assert refusal_of(room, 3, "set_role", role="maker").code == "role_taken"


@pytest.mark.parametrize("change", [{"mode": "race"}, {"mode": "coop"}, {"teams": 2}])
def test_whoever_had_to_watch_plays_again_when_the_duels_are_over(change):
    room = RuledRoom("Bo", "Cy", "Di", role="spectator").do(1, "configure", mode="duel")
    room.seat("Ed")
    room.seat("Flo", "spectator")
    room.do(2, "set_role", role="spectator").do(1, "configure", **change)
    assert [player.name for player in room.table.breakers] == ["Cy", "Di", "Ed"]


def test_a_friend_is_told_how_to_get_a_computers_place():
    room = RuledRoom(mode="duel").do(1, "add_computer")
    room.seat("Bo")
    assert room.view(3).question.status.endswith("One is free once the owner removes a computer.")


def test_one_player_is_told_what_to_do():
    room = RuledRoom(mode="duel")
    advice = "A duel needs two players. Wait for another, or add a computer."
    assert str(refusal_of(room, 1, "start")) == room.view(1).question.status == advice


def test_resigning_before_hiding_a_code_gives_up_and_leaves_the_other_a_code_to_break():
    room = duel().do(1, "start").do(2, "resign", round=1).do(1, "set_code", round=1, code=ADAS)
    assert room.guess(1, room.secret).table.round.winners == (1,)


def test_whoever_has_finished_can_still_talk_to_the_other():
    room = with_codes(duel()).guess(1, BOS).do(1, "chat", text="Take your time")
    assert [line.text for line in room.view(2).chat] == ["Take your time"]


@pytest.mark.parametrize("mode", ["duel", "teams"])
def test_the_maker_cannot_rotate(mode):
    refusal = refusal_of(RuledRoom(rotate=True), 1, "configure", mode=mode)
    assert (refusal.code, str(refusal)[-18:]) == ("bad_settings", 'Turn "rotate" off.')


def test_a_match_with_equal_totals_is_a_draw():
    room = with_codes(duel(rounds=2)).guess(1, BOS).guess(2, WRONG, ADAS)
    with_codes(room).guess(1, WRONG, BOS).guess(2, ADAS)
    assert room.view(1).match_result[0].text == "The match is a draw, with 3 guesses each."


def test_a_match_is_still_a_draw_if_its_first_round_to_count_was_played_alone():
    room = duel(rounds=3).do(1, "start").do(1, "end_round", round=1)
    room.do(2, "set_role", role="spectator").start().do(1, "resign", round=2)
    with_codes(room.do(2, "set_role", role="breaker")).guess(1, BOS).guess(2, ADAS)
    assert room.view(1).match_result[0].text.startswith("The match is a draw")


def test_the_last_result_of_a_led_duel_has_both_players_after_one_has_left():
    room = RuledRoom("Bo", "Cy", role="spectator", mode="duel", rounds=2).start()
    room.guess(2, "RWGG").guess(3, WRONG, "RWGG").do(3, "leave").start().guess(2, "RWGG")
    page = last_result_page(Viewpoint(table=fold(room.entries, 2), seat=2))
    assert "1. Bo: 2" in page.lines and "2. Cy: 13" in page.lines


def test_whoever_is_left_alone_is_told_whose_code_it_is():
    room = with_codes(duel(rounds=2)).guess(1, BOS).guess(2, ADAS).do(2, "leave").start()
    assert room.view(1).briefing == (
        "The other player is out of this duel, so the computer has hidden this code.",
    )


def test_no_hint_is_offered_or_counted_while_a_code_is_being_made():
    room = duel(hints=True).do(1, "start")
    assert not {"hint", "count", "facts"} & {offer.action.word for offer in room.view(1).offers}
    assert refusal_of(room, 1, "hint", round=1).code == "code_not_set"
    room.do(1, "set_code", round=1, code=ADAS).do(2, "set_code", round=1, code=BOS)
    assert room.do(1, "hint", round=1).table.round.board(1).hints == 1


def test_two_codes_from_one_seed_differ():
    room = RuledRoom(role="spectator", mode="duel").do(1, "add_computer").do(1, "add_computer")
    room.situation = lambda: Situation(room.now, {}, seeded_secrets("a seed"))
    one, other = room.do(1, "start").state.vault.secrets.values()
    assert one.code != other.code
