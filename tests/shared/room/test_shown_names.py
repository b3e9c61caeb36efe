import pytest

from mastermind_shared.errors import Refusal
from mastermind_shared.language import speaking
from mastermind_shared.room.names import checked_name
from mastermind_shared.room.teams import team_called
from mastermind_shared.shown_names import shown_name, shown_team, shown_visitor, stored_name
from tests.support.made_up import english_in
from tests.support.tables import RuledRoom


@pytest.mark.parametrize(
    "name", ["Computer (best) 2", "Removed player", "You", "the computer", "Watcher 3 (watching)"]
)
def test_a_made_up_name_is_translated_and_can_be_typed_back(made_up, name):
    assert shown_name(name) == name
    with speaking(made_up):
        shown = shown_name(name)
        assert not english_in(shown)
        assert stored_name(shown.upper(), ["Ada", name.removesuffix(" (watching)")]) == name


@pytest.mark.parametrize("name", ["Ada 2", "You 2", "Team Red", "Watcher", "Computer"])
def test_a_player_keeps_the_name_that_they_chose(made_up, name):
    with speaking(made_up):
        assert shown_name(name) == shown_visitor(name, seated={name}) == name


def test_a_real_name_comes_before_a_translated_one(made_up):
    with speaking(made_up):
        real = shown_name("You")
        assert stored_name(real, ["You", real]) == real


def test_nobody_can_be_called_what_a_computer_is_in_their_language(made_up):
    with speaking(made_up), pytest.raises(Refusal):
        checked_name(shown_name("Removed player"))


def test_a_team_is_known_by_its_name_or_its_color_in_either_language(made_up):
    table = RuledRoom(settings={"mode": "teams", "teams": 2}).table
    with speaking(made_up):
        team, blue = shown_team("Team Blue").split()
        for typed in (f"{team} {blue}", blue.upper(), "team blue", "Blue"):
            assert team_called(typed, table) == 1
        assert team_called(team, table) is team_called("green", table) is None
