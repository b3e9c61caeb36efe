"""The table of settings: none can be half added."""

from types import SimpleNamespace
from typing import get_args

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind.launch.forms import FlagForm
from mastermind_client.saved.unfinished import SoloGame
from mastermind_client.terminal.flows.room.settings import read_changes
from mastermind_shared.errors import Refusal
from mastermind_shared.game.game import VARIANTS
from mastermind_shared.game.rules import PRESETS, Rules
from mastermind_shared.protocol.fields import Level, Role, RuleSheet, Settings
from mastermind_shared.settings import LEVELS, OF_A_GAME, OF_A_ROOM, OF_SOLO, ROLES, SETTINGS
from mastermind_shared.view.catalog import catalog
from tests.support.tables import RuledRoom


def keys(rows, part):
    return {row.key for row in rows if row.part == part}


def each_of(rows):
    """Run a test for every setting among these that is not a rule."""
    settings = [row for row in rows if row.part == "settings"]
    return pytest.mark.parametrize("setting", settings, ids=lambda setting: setting.key)


def unusual_value(setting):
    """The value, and how it is typed."""
    if setting.kind == "switch":
        return True, "on"
    value = setting.choices[-1].value if setting.choices else setting.most
    return value, str(value)


@pytest.mark.parametrize(("part", "struct"), [("rules", RuleSheet), ("settings", Settings)])
def test_every_field_on_the_wire_has_a_row_with_its_default(part, struct):
    assert keys(SETTINGS.values(), part) == set(struct.__struct_fields__)
    for key in struct.__struct_fields__:
        assert SETTINGS[key].default == getattr(struct(), key)


def test_the_roles_and_levels_are_those_on_the_wire():
    assert {role.value for role in ROLES} == set(get_args(Role))
    assert {level.value for level in LEVELS} == set(get_args(Level))


def test_the_settings_of_a_game_are_its_variants_and_a_solo_game_is_saved_with_its_own():
    assert keys(OF_A_GAME, "settings") <= set(VARIANTS) <= keys(OF_SOLO, "settings")
    assert keys(OF_SOLO, "settings") <= set(SoloGame.__struct_fields__)


@each_of(OF_A_ROOM)
def test_a_rooms_setting_can_be_set_and_is_announced_and_in_the_headline(setting):
    value, typed = unusual_value(setting)
    command = read_changes(f"{setting.key} {typed}", Rules())
    view = RuledRoom("Bo").do(1, "configure", settings=command.settings).view(1)
    assert view.announcements[-1].text.endswith(f"{setting.label}: {setting.in_words(value)}.")
    assert view.headline[-1] == setting.in_headline(value) != ""
    assert [row.value for row in view.settings_table if row.key == setting.key] == [value]
    assert setting in catalog().fields


@each_of(OF_A_ROOM)
def test_a_setting_changes_during_play_only_if_its_row_says_so(setting):
    game = RuledRoom("Bo").start()
    change = {setting.key: unusual_value(setting)[0]}
    if setting.access:
        assert getattr(game.do(1, "configure", settings=change).table.settings, setting.key)
    else:
        with pytest.raises(Refusal):
            game.do(1, "configure", settings=change)


@pytest.mark.parametrize(("command", "rows"), [("host", OF_A_ROOM), ("solo", OF_SOLO)])
def test_a_setting_has_a_flag_and_a_place_in_the_menus_form(command, rows):
    ui = SimpleNamespace(warn=pytest.fail)
    labels = {field.label for field in FlagForm(ui, command, "Ada").fields()}
    assert labels >= {row.label for row in rows if row.flag}
    assert parse_arguments([command]).settings == {}
    for setting in rows:
        if setting.flag and setting.part == "settings":
            value, typed = unusual_value(setting)
            words = [setting.flag] if value is True else [setting.flag, typed]
            assert parse_arguments([command, *words]).settings == {setting.key: value}


def test_a_match_of_one_round_is_headed_in_the_singular():
    assert RuledRoom(rounds=1).view(1).setup == "classic, 1 round"


def test_a_rule_set_is_offered_by_what_it_is():
    meanings = SETTINGS["preset"].meanings
    assert meanings == {each.name: each.summary for each in catalog().presets}
    for name, preset in PRESETS.items():
        assert f"{preset.pegs} " in meanings[name]
