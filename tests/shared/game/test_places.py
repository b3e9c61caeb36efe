"""Clues by place: scoring them, passing them on, typing them, and hard mode's check."""

import copy
import itertools
import pickle

import pytest

from mastermind import Contradiction, Feedback, InvalidClue, Rules, score, suggest
from mastermind_shared.game.rows import broken_row
from mastermind_shared.game.scoring import MarkedFeedback, misfits
from mastermind_shared.game.typed_clues import read_clue
from tests.support import brute_force

PLACES = Rules(clues="places")


@pytest.mark.parametrize(
    ("secret", "guess", "marks"),
    [
        ("RYBG", "RWYW", "x-o-"),
        ("RYBG", "YYYY", "-x--"),
        ("RYBG", "GGRR", "o-o-"),
        ("RYBR", "WRRR", "-o-x"),
    ],
)
def test_exact_matches_come_first_and_then_partial_ones_from_the_left(secret, guess, marks):
    clue = PLACES.score(secret, guess)
    assert clue.marks == PLACES.describe(clue) == marks


def test_marks_and_counts_agree_with_brute_force_for_every_pair():
    rules = Rules(colors=3, clues="places")
    for secret, guess in itertools.product(brute_force.secrets_of(rules), repeat=2):
        clue = rules.score(secret, guess)
        assert clue.marks == brute_force.marks(secret, guess)
        assert tuple(clue) == score(secret, guess)


def test_a_clue_by_place_is_still_a_pair_of_counts():
    clue = MarkedFeedback("x-o-")
    assert isinstance(clue, Feedback)
    assert clue == (1, 1)
    assert clue != MarkedFeedback("xo--")
    assert len({clue, MarkedFeedback("xo--"), MarkedFeedback("x-o-")}) == 2
    assert pickle.loads(pickle.dumps(clue)).marks == copy.deepcopy(clue).marks == "x-o-"
    assert Rules().score("RYBG", "RWYW").marks is None
    assert PLACES.describe((1, 1)) == "1 black, 1 white"


def test_a_code_must_fit_the_marks_and_not_just_their_counts():
    assert misfits("RYBG", [("RWYW", MarkedFeedback("x-o-"))]) == []
    assert misfits("RYBG", [("RWYW", MarkedFeedback("o-x-"))]) == [1]


@pytest.mark.parametrize(
    ("typed", "marks"),
    [
        ("x-o-", "x-o-"),
        ("-XO-", "-xo-"),
        ("x . o _", "x-o-"),
        ("x, -, o, -", "x-o-"),
        ("●·○·", "x-o-"),
        ("🟩⬛🟨⬜", "x-o-"),
        ("⬛⬛⬛⬛", "----"),
        ("gy-g", "xo-x"),
        ("green gray yellow gray", "x-o-"),
        ("black - white -", "x-o-"),
        ("miss exact elsewhere miss", "-xo-"),
        ("right, no, elsewhere, no", "x-o-"),
        ("-x-o  (no, right, no, elsewhere)", "-x-o"),
        ("no black, no white", "----"),
        ("----", "----"),
        ("none", "----"),
        ("0 0", "----"),
        ("solved", "xxxx"),
    ],
)
def test_marks_are_typed_in_their_places(typed, marks):
    assert read_clue(typed, PLACES).feedback(pegs=4).marks == marks


@pytest.mark.parametrize(("typed", "marks"), [("bbbb", "xxxx"), ("gyxx", "xo--"), ("x0o0", "----")])
def test_marks_that_could_mean_something_else_are_told_back(typed, marks):
    reading = read_clue(typed, PLACES)
    assert (reading.marks, reading.doubtful) == (marks, True)


def test_a_dash_between_letters_is_a_mark():
    assert read_clue("ggy-yg", Rules(pegs=6, clues="places")).marks == "xxo-ox"


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("1 2", "does not say which places. Give a mark for each place, as in x-o-"),
        ("1 black, 1 white", "does not say which places"),
        ("2", "is not a clue. Give a mark"),
        ("xo", "has 2 marks, and a clue has 4"),
        ("-", "has 1 mark"),
        ("x-o--", "has 5 marks"),
        ("xxxo", "impossible"),
        ("hello", "is not a clue. Give a mark"),
        ("", "That was empty"),
    ],
)
def test_anything_else_is_refused_with_an_example(typed, complaint):
    with pytest.raises(InvalidClue, match=complaint):
        read_clue(typed, PLACES)


def test_the_api_takes_marks_as_text():
    assert suggest(PLACES, [("RYBG", "xx--"), ("PPWW", "--x-")], "first") == "RYWR"
    with pytest.raises(InvalidClue, match="does not say which places"):
        suggest(PLACES, [("RYBG", (2, 0))])
    with pytest.raises(Contradiction):
        suggest(PLACES, [("RRYY", "-o--")])


def test_hard_mode_names_the_first_row_that_a_guess_breaks():
    rules = Rules()
    history = [("RRYY", Feedback(1, 0)), ("BBGG", Feedback(0, 0))]
    assert broken_row(rules, "RPPP", history) is None
    assert broken_row(rules, "RBPP", history, numbers=[1, 3]) == (
        3,
        "RBPP contradicts guess 3: if it were the code, BBGG would have got 1 black, 0 white, "
        "but it got 0 black, 0 white.",
    )
    assert broken_row(rules, "RRYY", history).number == 1


def test_a_broken_clue_by_place_is_told_in_words():
    rules = Rules(clues="places")
    broken = broken_row(rules, "GGGG", [("RBPY", rules.score("RWGG", "RBPY"))])
    assert broken.sentence == (
        "GGGG contradicts guess 1: if it were the code, peg 1 of RBPY would be a miss, "
        "but it was in the right place."
    )
