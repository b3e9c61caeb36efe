import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind import InvalidClue, InvalidCode, Rules
from mastermind_shared.game.notation import possible_feedback
from mastermind_shared.game.palette import COLOR_NAMES
from mastermind_shared.game.typed_clues import read_clue
from mastermind_shared.text import printable


@pytest.mark.parametrize(
    ("rules", "text", "code"),
    [
        ("classic", "r g b y", "RGBY"),
        ("classic", "R,G,B,Y", "RGBY"),
        ("classic", "red-red-blue-blue", "RRBB"),
        ("classic", "red, red, b, Y", "RRBY"),
        ("classic", "\ufeff\tpur whi GREE yel\r", "PWGY"),
        ("classic", "[1 2 3 4]", "RYBG"),
        ("classic", "ｒｇｂｙ", "RGBY"),
        ("classic", "«rg»、by。", "RGBY"),
        ("grid", "bla blu k b", "KBKB"),
        ("digits", "１２３４", "1234"),
        ("bagels", "043", "043"),
        ("bagels", "333", "333"),
    ],
)
def test_a_code_can_be_typed_in_many_ways(rules, text, code):
    assert Rules.preset(rules).parse(text) == code


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        (Rules(), "", "empty"),
        (Rules(), "red red red orange", '"orange" is not a color'),
        (Rules(), "rgb\x1b[2J", "is not a color"),
        (Rules(colors=10), "1234", "is not a color"),
        (Rules(colors=12), "bl r g y", "blue or black"),
        (Rules.preset("grid"), "bl r g y", "blue or black"),
        (Rules.preset("digits"), "12345", "too long"),
        (Rules.preset("digits"), "1237", '"7" is not a digit'),
        (Rules.preset("digits"), "12²4", '"²" is not a digit'),
        (Rules.preset("bagels"), "43", "too short"),
        (Rules.preset("bulls"), "1123", "repeats the digit 1"),
    ],
)
def test_anything_else_is_refused_with_the_cause_and_the_legend(rules, text, cause):
    with pytest.raises(InvalidCode, match=cause) as refusal:
        rules.parse(text)
    assert isinstance(refusal.value, ValueError)
    assert f"Use {rules.symbols[0]} " in str(refusal.value)


def test_a_bagels_secret_has_no_repeats():
    with pytest.raises(InvalidCode, match="repeats"):
        Rules.preset("bagels").parse_secret("333")


@given(
    st.lists(
        st.tuples(st.sampled_from([*COLOR_NAMES]), st.integers(0, 5)), min_size=2, max_size=10
    ),
    st.text(" ,;-/\t", min_size=1),
)
def test_letters_and_names_mix_freely(pegs, separator):
    text = separator.join(COLOR_NAMES[peg][: 2 + cut] if cut else peg.lower() for peg, cut in pegs)
    assert Rules(len(pegs), 12).parse(text) == "".join(peg for peg, _ in pegs)


@given(st.text())
def test_any_text_is_a_code_or_a_printable_refusal(text):
    try:
        assert set(Rules().parse(text)) <= set("RYBGPW")
    except InvalidCode as refusal:
        assert printable(str(refusal)) == str(refusal)
    with contextlib.suppress(InvalidClue):
        reading = read_clue(text, Rules())
        assert len(reading.bare or reading.labelled) in (1, 2)


@pytest.mark.parametrize(
    "text",
    [
        "1 2",
        "1,2",
        "(1, 2)",
        "1 black, 2 white",
        "2 cows 1 bull",
        "1b2w",
        "x o o -",
        "Green Yellow Yellow",
    ],
)
def test_a_clue_can_be_typed_in_many_ways(text):
    assert read_clue(text, Rules()).feedback(4) == (1, 2)


@pytest.mark.parametrize("text", ["", "-1", "1 2 3", "lots", "9" * 5000])
def test_other_text_is_no_clue(text):
    with pytest.raises(InvalidClue):
        read_clue(text, Rules())


@pytest.mark.parametrize("clue", [(3, 1), (3, 2), (5, 0), (-1, 1)])
def test_a_clue_that_no_guess_earns_is_impossible(clue):
    with pytest.raises(InvalidClue, match="impossible"):
        possible_feedback(*clue, 4)
