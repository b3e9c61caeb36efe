"""Boards with symbols of somebody's own choosing."""

import msgspec
import pytest

from mastermind import InvalidCode, InvalidRules, Rules
from mastermind_shared.game import palette
from mastermind_shared.view.pencil import Pencil, filled_in


@pytest.mark.parametrize(
    ("given", "symbols"),
    [
        ("RYBGPO", "RYBGPO"),
        (" rybgpo\n", "RYBGPO"),
        ("R, Y, B", "RYB"),
        ("red yellow, blu K empty", "RYBK_"),
        ("🔴🟠⚪", "ROW"),
        ("012345", "012345"),
        ("０１２", "012"),
        ("red", "RED"),
        ("0123456789ab", "0123456789AB"),
        ("R_", "R_"),
        (["a", "b", "c"], "ABC"),
        (range(1, 10), "123456789"),
    ],
)
def test_symbols_are_read_in_the_order_given(given, symbols):
    rules = Rules(symbols=given)
    assert (rules.symbols, rules.colors) == (symbols, len(symbols))


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"symbols": ""}, "too few"),
        ({"symbols": "R"}, "too few"),
        ({"symbols": "ABCDEFGHIJKLM"}, "too many"),
        ({"symbols": "RYr"}, "R twice"),
        ({"symbols": "1-9"}, '"-" cannot be a symbol'),
        ({"symbols": "AÄB"}, '"Ä" cannot be a symbol'),
        ({"symbols": "red pink blue"}, 'no color "pink"'),
        ({"symbols": True}, "not a board's symbols"),
        ({"symbols": "RYB", "colors": 6}, "has 3 symbols, not 6"),
        ({"symbols": "ABC", "repeats": False}, "at least 4 letters, not 3"),
        ({"clues": "wordle"}, 'no clues "wordle". Choose from counts, places'),
    ],
)
def test_unusable_rules_are_refused_with_the_cause(changes, complaint):
    with pytest.raises(InvalidRules, match=complaint):
        Rules(**changes)


def test_the_presets_own_symbols_make_the_same_game():
    assert Rules(symbols="rybgpw", clues="Counts") == Rules()
    assert Rules(symbols="RYBGPWO") == Rules(colors=7)
    assert not Rules(symbols="RYBGPWO").has_own_symbols
    assert Rules.preset("digits", symbols="ABCDEFGHIJKL").has_own_symbols


def test_titles_keep_the_games_apart():
    assert Rules(symbols="RYBGPO").title == "classic, symbols RYBGPO"
    assert Rules.preset("bulls", symbols="123456789").title == "bulls 4x9, symbols 123456789"
    assert Rules(pegs=5, clues="places").title == "classic 5x6, clues by place"


def test_rules_are_plain_data():
    rules = Rules.preset("grid", symbols="AB_", clues="places")
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules


@pytest.mark.parametrize(
    ("symbols", "typed", "code"),
    [
        ("RYBGPO", "orange, red, 6, y", "OROY"),
        ("RYBGPW_", "r_g_", "R_G_"),
        ("RYBGPW_", "red empty hole 7", "R___"),
        ("RYBGPW_", "red_blue＿", "R_B_"),
        ("RYBGPW", "r_g_b_y", "RGBY"),
        ("123_", "1 _ 3 _", "1_3_"),
        ("BLUERD", "blue", "BLUE"),
        ("HOLE_", "hole", "HOLE"),
        ("01AB", "a0-b1", "A0B1"),
    ],
)
def test_codes_are_typed_in_the_boards_symbols(symbols, typed, code):
    assert Rules(symbols=symbols).parse(typed) == code


@pytest.mark.parametrize(
    ("symbols", "typed", "complaint"),
    [
        ("RYBGPO", "rybw", '"w" is not a color on this board. Use R red, .* O orange.'),
        ("ABCDEF", "1234", '"1234" is not a letter on this board. Use A B C D E F.'),
        ("REDA", "🔴a", '"red" is not a letter'),
        ("12_", "1_", "too short: it has 2 digits and a code has 4. Use 1 2, _ empty."),
    ],
)
def test_a_refusal_speaks_of_the_boards_symbols(symbols, typed, complaint):
    with pytest.raises(InvalidCode, match=complaint):
        Rules(symbols=symbols).parse(typed)


def test_a_letter_is_a_color_only_among_colors():
    assert palette.names("RB_") == {"R": "red", "B": "blue", "_": "empty"}
    assert palette.names("ABC") == {}
    assert palette.legend("ABC", only="BC") == "B C"


def test_a_held_hole_is_not_a_free_place():
    symbols = "RYBG_"
    held = Pencil(held_places=frozenset({0, 1})).held_from("R_GG", symbols)
    assert held == "R_.."
    assert filled_in(held, "_B", symbols) == "R__B"
