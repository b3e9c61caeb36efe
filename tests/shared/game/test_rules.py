import msgspec
import pytest

from mastermind import InvalidRules, Rules
from mastermind_shared.game.rules import PRESETS
from mastermind_shared.game.secret_codes import random_secret, seeded_secrets
from mastermind_shared.protocol.fields import RuleSheet


@pytest.mark.parametrize(
    ("name", "pegs", "symbols", "guesses", "size"),
    [
        ("classic", 4, "RYBGPW", 10, 1296),
        ("grid", 4, "KRBGYW", 11, 1296),
        ("digits", 4, "123456", 12, 1296),
        ("bagels", 3, "0123456789", 10, 720),
        ("bulls", 4, "0123456789", 10, 5040),
        ("super", 5, "RYBGPWOC", 12, 32768),
        ("junior", 3, "RYBG", 8, 64),
    ],
)
def test_presets(name, pegs, symbols, guesses, size):
    rules = Rules.preset(name)
    assert (rules.pegs, rules.symbols, rules.guesses, rules.size) == (pegs, symbols, guesses, size)
    assert rules.title == name


def test_clues_are_the_rule_sets_own_unless_they_are_chosen():
    junior = Rules.preset("junior")
    assert junior.score("RYB", "RBG").marks == "xo-"
    assert Rules(base="junior") == Rules.preset("junior", clues="places") == junior
    assert RuleSheet(preset="junior").rules() == RuleSheet(preset=" Junior").rules() == junior
    assert Rules.preset("junior", pegs=4).title == "junior 4x4"
    counted = Rules.preset("junior", clues="counts")
    assert counted.title == "junior, clues by counts"
    assert RuleSheet.of(counted).rules().score("RYB", "RBG").marks is None


def test_a_stored_sheet_without_clues_is_the_same_as_one_with_counts():
    stored = msgspec.to_builtins(RuleSheet.of(Rules()))
    del stored["clues"]
    assert msgspec.convert(stored, RuleSheet) == RuleSheet.of(Rules(clues="counts"))


def test_a_changed_board_allows_pegs_plus_colors_but_never_fewer_than_its_preset():
    assert Rules(pegs=8, colors=12).guesses == 20
    assert Rules(pegs=2, colors=2).guesses == 10
    assert Rules(pegs=8, guesses=3).guesses == 3
    assert Rules.preset("bulls", pegs=4).guesses == 10


def test_more_colors_continue_the_presets_own():
    assert Rules(colors=12).symbols == "RYBGPWOCMLTK"
    assert Rules.preset("grid", colors=8).symbols == "KRBGYWPO"
    assert Rules.preset("digits", colors=10).symbols == "1234567890"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"pegs": 11}, "from 2 to 10"),
        ({"pegs": "4"}, "from 2 to 10"),
        ({"colors": 1}, "from 2 to 12"),
        ({"guesses": 0}, "from 1 to 99"),
        ({"base": "digits", "colors": 11}, "only ten digits"),
        ({"pegs": 7, "repeats": False}, "at least 7 colors"),
        ({"base": "chess"}, "Choose from classic"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(changes, reason):
    with pytest.raises(InvalidRules, match=reason):
        Rules(**changes)


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("repeats", [None, True, False])
def test_rules_survive_the_wire_and_yield_legal_secrets(name, repeats):
    rules = Rules.preset(name, repeats=repeats)
    assert RuleSheet.of(rules).rules() == rules
    secrets = {random_secret(rules, 1) for _ in range(50)}
    assert len(secrets) > min(25, rules.size // 3)
    assert all(rules.parse_secret(secret) == secret for secret in secrets)


def test_a_seed_gives_the_same_secrets_in_every_release():
    secrets = seeded_secrets("lesson")
    assert [secrets(Rules(), round) for round in (1, 2, 3)] == ["PGWR", "GYYB", "PPWG"]
    assert secrets(Rules.preset("bulls"), 1) == "2348"
