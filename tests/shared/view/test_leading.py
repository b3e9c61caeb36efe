"""What a leader is shown and offered, and what a class is told of its leader."""

import pytest

from mastermind_shared.view import actions
from mastermind_shared.view.recipes import recipes
from tests.support.classes import a_class, a_party, choices, offer
from tests.support.findings import AtOnce
from tests.support.tables import RuledRoom


def pegs(view):
    return {board.name: board.rows[-1].code for board in view.round.boards if board.rows[-1].code}


def race(game):
    return game.start().guess(2, "RRYY").guess(3, "BBPP")


def use(game, action, label=None, by=1):
    view = game.view(by)
    return game.send(by, choices(view, action)[label] if label else offer(view, action).command)


@pytest.mark.parametrize("role", ["spectator", "maker"])
def test_pegs_show_only_on_the_board_that_is_open(role):
    game = race(a_class("Bo", "Cy").do(1, "set_role", role=role))
    assert pegs(game.view(1)) == {}
    game.do(1, "peek", round=1, seat=2).do(1, "peek", round=1, seat=3).guess(2, "RWYY")
    assert pegs(game.view(1, focus=2, pegs_open=True)) == {"Bo": "RWYY"}
    for view in (game.view(1), game.view(1, focus=2), game.view(None, focus=2, pegs_open=True)):
        assert pegs(view) == {}
    assert offer(game.view(1), actions.NEXT).command.passing
    assert "codes left" not in repr(game.view(1, findings=AtOnce()))


def test_a_leader_who_hands_the_room_on_is_not_left_with_open_pegs():
    game = race(a_class("Bo", "Cy")).do(1, "peek", round=1, seat=2).do(1, "hand_over", seat=3)
    assert pegs(game.view(1, focus=2, pegs_open=True)) == {}


def test_a_maker_in_a_room_that_is_not_led_sees_every_peg():
    assert pegs(race(RuledRoom("Bo", "Cy")).view(1)) == {"Bo": "RRYY", "Cy": "BBPP"}


def test_a_finishers_chat_does_not_put_the_code_on_the_leaders_screen():
    game = race(a_class("Bo", "Cy")).guess(2, "RWGG").do(1, "peek", round=1, seat=2)
    game.do(2, "chat", text="it was RWGG")
    assert "RWGG" not in repr(game.view(1, on_server=True))
    assert game.do(1, "end_round", round=1).view(1).chat[-1].text == "it was RWGG"


def test_whoever_writes_an_aside_is_told_who_can_read_it():
    game = race(RuledRoom("Bo", "Cy", "Di")).guess(2, "RWGG").do(4, "resign", round=1)
    told = [game.view(seat).chat_audience.partition(" can")[0] for seat in (1, 2, 3, 4, None)]
    knowing, guessing = "Only players who know the code", "Those who are still guessing"
    assert told == [knowing, knowing, "", guessing, guessing]
    assert RuledRoom("Bo").start().view(1).chat_audience == ""


def test_a_presented_board_has_no_name_until_the_leader_adds_it():
    game = race(a_class("Bo", "Cy")).guess(3, "RRYY").do(1, "end_round", round=1)
    use(game, actions.PRESENT, "Cy, round 1")
    for seat in (None, 1, 2):
        shown = game.view(seat, findings=AtOnce()).presentation
        assert (shown.title, shown.seat) == ("A board from round 1", None)
        assert "Cy" not in repr(shown)
    use(use(game, actions.NAME), actions.NEXT)
    assert game.view(None).presentation.title == "Cy's board, round 1"
    assert offer(game.view(1), actions.NAME).label == "Hide the name"
    assert use(game, actions.PRESENT, "Bo, round 1").view(None).presentation.seat is None


def test_only_the_leader_chooses_the_maker_and_can_give_it_back_to_the_computer():
    game = a_class("Bo", "Cy")
    assert not {actions.MAKE, actions.MAKER, actions.HAND_OVER} & set(game.view(2).actions)
    assert use(game, actions.MAKER, "Bo").table.maker.name == "Bo"
    assert use(game, actions.MAKER, "Ada").table.maker.name == "Ada"
    use(game, actions.MAKER, "The computer")
    assert [player.role for player in game.view(1).players] == ["spectator", "breaker", "breaker"]
    assert not {actions.MAKER, actions.HAND_OVER} & set(a_party("Bo").view(1).actions)


def test_only_the_leader_is_warned_of_leaving():
    game = a_class("Bo")
    assert [bool(game.view(seat).leaving) for seat in (1, 2, None)] == [True, False, False]
    use(game, actions.HAND_OVER, "Bo")
    assert [bool(game.view(seat).leaving) for seat in (1, 2)] == [False, True]


def test_a_class_is_told_when_its_leader_is_away_or_gone():
    game = a_class("Bo")
    game.away[1] = game.now
    assert game.view(2).question.status == "Waiting for Ada to start."  # It may be a reload.
    game.wait(120)
    assert game.view(2).question.status.startswith("Ada, the leader, is away.")
    del game.away[1]
    game.do(1, "leave")
    for seat in (None, 2):
        assert game.view(seat).question.status.startswith("The leader has left.")


@pytest.mark.parametrize(("room", "seats"), [(a_class, [1]), (a_party, [1, 2])])
def test_results_are_offered_to_a_leader_or_else_to_those_who_play(room, seats):
    game = race(room("Bo", "Cy")).do(1, "end_round", round=1)
    assert [seat for seat in (None, 1, 2) if actions.EXPORT in game.view(seat).actions] == seats


def test_the_class_recipe_is_led_and_unlisted_with_the_chat_off():
    (recipe,) = (recipe for recipe in recipes() if recipe.name == "class")
    game = RuledRoom("Bo", role=recipe.role, **recipe.settings)
    view = game.view(2)
    assert view.top_only and view.chat_muted and view.settings.unlisted
    assert game.view(None).invitation.advertised and "unlisted, chat off" in recipe.description


def test_everyone_is_told_of_a_new_leader():
    game = a_class("Bo", "Cy").do(1, "hand_over", seat=2)
    assert game.view(2).announcements[-1].text == "You lead the room now."
    for viewer in (1, 3, None):
        assert game.view(viewer).announcements[-1].text == "Bo leads the room now."
