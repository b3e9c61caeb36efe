"""How other symbols, clues by place and hard mode are worded."""

import pytest

from mastermind_client.terminal.line.plain import plain
from mastermind_shared.game.rules import Rules
from mastermind_shared.view.help import how_to_play
from mastermind_shared.view.pencil import Pencil
from mastermind_shared.view.recipes import recipes
from mastermind_shared.view.rules import composition, rules_view
from tests.support.tables import RuledRoom


@pytest.mark.parametrize(
    ("symbols", "parts"),
    [
        ("123456789", "4 digits from 1 to 9"),
        ("13579", "4 pegs from 5 digits"),
        ("ABCDEF", "4 pegs from 6 letters"),
        ("RYBGPW_", "4 pegs from 6 colors and the empty hole"),
        ("1_", "4 pegs from 1 digit and the empty hole"),
    ],
)
def test_a_board_is_described_by_its_own_symbols(symbols, parts):
    assert composition(Rules(symbols=symbols)) == f"The code has {parts}, which may repeat."


def test_a_letter_is_not_taken_for_a_color():
    names = [each.name for each in rules_view(Rules(symbols="ABC_")).symbols]
    assert names == ["", "", "", "empty"]


def test_marks_by_place_are_shown_only_with_the_pegs():
    game = RuledRoom("Bo", "Cy", rules={"clues": "places"})
    game.start().guess(2, "BGRG")
    own, seen = (game.view(seat).round.boards[0].rows[0].clue for seat in (2, 3))
    assert (own.places, own.marks, own.text) == ("-oox", "·○○●", "-oox")
    assert own.spoken == "no, elsewhere, elsewhere, right"
    assert (seen.places, seen.marks, seen.text) == ("", "●○○·", "1 black, 2 white")


def test_the_help_explains_marks_by_place_with_a_true_example():
    lines = [plain(line) for line in how_to_play(Rules(clues="places")).lines]
    assert "Guess  RBGP  xoo-  (right, elsewhere, elsewhere, no)" in lines
    assert not any("never says which" in line for line in lines)


def test_a_held_hole_differs_from_a_free_place():
    game = RuledRoom("Bo", rules={"symbols": "RWG_"}).start().guess(2, "R_WW")
    assert game.view(2, pencil=Pencil().toggle_places("1 2", pegs=4)).held == "R_.."


def test_every_change_is_announced_to_everyone():
    game = RuledRoom("Bo").do(1, "configure", mode="coop", clock=30)
    game.do(1, "configure", rules="bulls", locked=True)
    for seat in (None, 1, 2):
        assert [each.text for each in game.view(seat).announcements] == [
            "The settings have changed. How to play: Together, on one board. Clock: 30 s a guess.",
            "The settings have changed. Rules: bulls. Locked: on.",
        ]


@pytest.mark.parametrize("recipe", recipes(), ids=lambda recipe: recipe.name)
def test_every_recipe_opens_a_room_that_can_start(recipe):
    game = RuledRoom("Bo", role=recipe.role, **recipe.settings)
    assert game.view(1).question.kind == "start"


@pytest.mark.parametrize("rules", ["junior", {"preset": "junior"}])
def test_a_room_takes_the_clues_of_its_rule_set(rules):
    view = RuledRoom().do(1, "configure", rules=rules).view(1)
    assert (view.rules.title, view.rules.by_place, view.sheet.clues) == ("junior", True, "places")


def test_a_limit_that_follows_the_board_is_announced_too():
    game = RuledRoom().do(1, "configure", rules={"symbols": "RYBGPW_"})
    assert game.view(1).announcements[-1].text.endswith("symbols RYBGPW_. Guesses: 11.")
