"""The table of settings: none can be half added."""

import json
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import msgspec
import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind.commands import review
from mastermind.launch.forms import FlagForm
from mastermind_client.reports.room_list import describe_room
from mastermind_client.saved.unfinished import SoloGame
from mastermind_client.terminal.flows.room.settings import read_changes
from mastermind_shared.errors import Refusal
from mastermind_shared.game.game import VARIANTS, Game
from mastermind_shared.game.rules import PRESETS, Rules
from mastermind_shared.protocol.fields import Level, Mode, Role, RuleSheet, Settings
from mastermind_shared.protocol.replies import RoomListing
from mastermind_shared.room.modes import MODES
from mastermind_shared.room.results import Result, StoredVariants
from mastermind_shared.settings import (
    GUESS_VARIANTS,
    LEVELS,
    OF_A_GAME,
    OF_A_ROOM,
    OF_SOLO,
    ROLES,
    SETTINGS,
)
from mastermind_shared.solver import suggest
from mastermind_shared.solver.trial import trial_secrets
from mastermind_shared.view.catalog import catalog
from tests.support.tables import RuledRoom

PROTOCOL = Path(__file__).parents[2] / "docs/programming/protocol.md"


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
    value = setting.choices[1].value if setting.choices else setting.most
    return value, str(value)


@pytest.mark.parametrize(("part", "struct"), [("rules", RuleSheet), ("settings", Settings)])
def test_every_field_on_the_wire_has_a_row_with_its_default(part, struct):
    assert keys(SETTINGS.values(), part) == set(struct.__struct_fields__)
    for field in msgspec.structs.fields(struct):
        assert SETTINGS[field.name].default == field.default


def test_the_roles_and_levels_are_those_on_the_wire():
    assert {role.value for role in ROLES} == set(get_args(Role))
    assert {level.value for level in LEVELS} == set(get_args(Level))


def test_every_mode_is_on_the_wire_is_offered_and_lays_out_boards():
    assert set(get_args(Mode)) == set(SETTINGS["mode"].meanings) == set(MODES)


@each_of(SETTINGS.values())
def test_a_setting_has_a_row_in_the_protocols_table(setting):
    row = f"| `{setting.key}` |"
    assert any(line.startswith(row) for line in PROTOCOL.read_text("utf-8").splitlines())


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_is_explained_before_the_first_guess(variant):
    assert len(Game(**{variant: True}).briefing) == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_is_kept_with_a_result(variant):
    game = Game(**{variant: True})
    result = Result.scored_by_hand(number=1, game=game, rows=(), solved=False)
    assert result.game == game
    assert StoredVariants.of(result).title(result.rules) == f"classic, {variant}"


def test_a_new_variant_is_stored_after_the_fields_that_are_known_by_their_place():
    assert StoredVariants._fields[:3] == ("hard", "evasive", "rival")


@each_of(GUESS_VARIANTS)
@pytest.mark.parametrize("level", get_args(Level))
def test_the_computer_keeps_to_a_variant(setting, level):
    game = Game(Rules(pegs=3, colors=4), **{setting.key: True})
    for secret in trial_secrets(game.rules, None, ""):
        history = []
        while len(history) < game.rules.guesses:
            guess = suggest(game, history, level, seed=secret)
            assert game.forbidding_row(guess, history) is None
            if guess == secret:
                break
            history.append((guess, game.rules.score(secret, guess)))


@each_of(GUESS_VARIANTS)
def test_a_review_heeds_a_variants_flag(setting, tmp_path, capsys):
    typed = tmp_path / "game.txt"
    typed.write_text("RRYY 4 0\n")
    for flags in ([], [setting.flag]):
        review.run(parse_arguments(["review", str(typed), "--json", *flags]))
        assert json.loads(capsys.readouterr().out)[setting.key] is bool(flags)


@each_of(GUESS_VARIANTS)
def test_a_list_of_rooms_names_a_variant(setting):
    room = RoomListing(room="KQTZ", owner="Ada", rules=RuleSheet(), needs=(setting.key,))
    assert f"classic, {setting.key}," in describe_room(room)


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
    assert setting.key in [field.key for field in catalog().fields]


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
    assert labels >= {str(row.label) for row in rows if row.flag and not row.only_in_mode}
    assert parse_arguments([command]).settings == {}
    for setting in rows:
        if setting.flag and setting.part == "settings":
            value, typed = unusual_value(setting)
            words = [setting.flag] if value is True else [setting.flag, typed]
            assert parse_arguments([command, *words]).settings == {setting.key: value}


def test_a_match_of_one_round_is_headed_in_the_singular():
    assert RuledRoom(rounds=1).view(1).setup == "classic, 1 round"


def test_the_catalog_tells_each_rule_sets_own_clues():
    presets = {each.name: each for each in catalog().presets}
    assert (presets["classic"].clues, presets["junior"].clues) == ("counts", "places")
    assert presets["junior"].description == "8 guesses. Each place gets its own mark."


def test_a_rule_set_is_offered_by_what_it_is():
    meanings = SETTINGS["preset"].meanings
    assert meanings == {each.name: each.summary for each in catalog().presets}
    for name, preset in PRESETS.items():
        assert f"{preset.pegs} " in meanings[name]
