"""Menu choices and the words after a command, in the player's language and in English."""

import pytest

from mastermind import Rules
from mastermind_client.terminal.flows.questions import menu_prompt
from mastermind_client.terminal.flows.room.arguments import read_level, read_name
from mastermind_client.terminal.flows.room.handlers.people import read_renaming
from mastermind_client.terminal.flows.room.settings import read_changes
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import folded, set_usual_language
from mastermind_shared.protocol.commands import Rename
from mastermind_shared.settings import OF_A_ROOM
from tests.support.made_up import made_up as in_made_up


@pytest.fixture(params=["own", "without accents", "English"])
def worded(request, made_up):
    set_usual_language(made_up)
    if request.param == "without accents":
        return lambda english: folded(in_made_up(english))
    return in_made_up if request.param == "own" else str


def test_settings_and_their_values(worded):
    change = read_changes(worded("rules bulls mode duel hints on clock off"), Rules())
    assert change.settings == {"mode": "duel", "hints": True, "clock": None}
    assert change.rules.rules() == Rules.preset("bulls")
    assert read_changes(f"{worded('symbols')} r,y,b", Rules()).rules.rules().symbols == "RYB"


def test_every_setting_of_a_room_is_named_as_its_flag_is():
    with pytest.raises(InvalidInput) as refusal:
        read_changes("", Rules())
    names = [each.key.replace("preset", "rules").replace("_", "-") for each in OF_A_ROOM]
    assert ", ".join(names) in str(refusal.value)


def test_levels_and_names(worded):
    names = ["Team Red", "Team Blue", "Computer (easy)"]
    assert read_level(worded("best")) == "best"
    assert read_name(worded("Blue"), names) == "Team Blue"
    assert read_name(worded("Computer"), names) == "Computer (easy)"
    assert read_renaming(f"Bo {worded('to')} Bo Lee", ["Bo"]) == Rename("Bo", "Bo Lee")


def test_an_item_of_a_menu(worded):
    items = [MenuItem(in_made_up(label), english=label) for label in ("Learn", "Solo options")]
    read = menu_prompt(MenuScene("", items)).read
    assert [read(worded(text)) for text in ("Learn", "Solo", "options")] == [0, 1, 1]
