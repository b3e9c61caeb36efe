"""Whatever a program passes, a call works or raises a `MastermindError`."""

import contextlib
import itertools
import random

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind import MastermindError, Rules, score, suggest
from mastermind_shared.game import scoring
from tests.support.values import anything

RULES = Rules()
HISTORY = [("RRYY", (1, 0))]


@pytest.mark.parametrize(
    ("secret", "guess", "clue"),
    [
        ("RWGG", "rwgg", (4, 0)),
        ("1 2 3 4", "5 6 6 5", (0, 0)),
        ("1-2-3-4", "1,1,2,2", (1, 1)),
        ("12 34", "[1, 1, 2, 2]", (1, 1)),
        ("１２３４", " 1122\n", (1, 1)),
        ([1, 2, 3, 4], (1, 1, 2, 2), (1, 1)),
        (1234, 1122, (1, 1)),
        (numpy.array([1, 2, 3, 4]), "1122", (1, 1)),
        ("10 11 12 1", [1, 11, 2, 10], (1, 2)),
        ("red white green green", "RW GB", (3, 0)),
        ("black/blue", ["B", "Black"], (0, 2)),
        ("red pink blue", "pink red blue", (1, 2)),
        ("red fox", "red dog", (5, 0)),
        ("1234\n", "1122\n", (1, 1)),
        ("blue", "lime", (1, 1)),
        ("ice cream", "ice dream", (8, 0)),
        ("R-G-", "R--G", (2, 2)),
        ("1+2=3", "2+1=3", (3, 2)),
        ("straße", "STRAßE", (6, 0)),
        ("🔴🔴🟡🟡", "🔴🟡🔴🟢", (1, 2)),
        ("🔴🔴🟡🟡", "RRYB", (3, 0)),
        ("🔴🟥", "🟥🔴", (0, 2)),
        ("⚪\ufe0f🔴", "⚫\ufe0f🔵", (0, 0)),
        ("⚪\ufe0f🔴", ["white", "red"], (2, 0)),
    ],
)
def test_codes_are_scored_as_they_are_meant(secret, guess, clue):
    assert score(secret, guess) == score(guess, secret) == clue


@given(st.lists(st.tuples(*[st.sampled_from("abdelru019éßıςж長!+=*")] * 2), min_size=1))
def test_words_are_scored_letter_by_letter(pairs):
    secret, guess = map("".join, zip(*pairs, strict=True))
    assert score(secret, guess) == scoring.score(secret, guess)


def test_seeding_python_makes_chance_strategies_repeat_their_moves():
    def openings():
        random.seed(1)
        return [suggest(RULES, strategy="random") for _ in range(3)]

    first = openings()
    assert openings() == first
    assert len(set(first)) == 3


def test_rules_read_lists_numbers_and_any_case():
    digits = Rules.preset(" Digits", pegs=numpy.int64(4))
    assert digits == Rules.preset("digits") and type(digits.pegs) is int
    assert digits.parse(1234) == digits.parse_secret((1, 2, "3", 4)) == "1234"
    assert RULES.parse(["red", "r", "Blue", "Y"]) == "RRBY"
    assert RULES.describe([1, 2]) == "1 black, 2 white"


@pytest.mark.parametrize(
    "history",
    [
        [["rryy", [1, 0]]],
        [("RRYY", 1, 0)],
        [(["red", "red", "yellow", "yellow"], numpy.array([1, 0]))],
        dict(HISTORY),
        dict(HISTORY).items(),
        zip(["RRYY"], [(1, 0)], strict=True),
    ],
)
def test_a_history_may_take_any_usual_form(history):
    assert suggest("classic", history, "Knuth") == "RBGG"


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: score(None, "RWGG"), "Pass a string"),
        (lambda: score({1, 2}, "12"), "list of pegs"),
        (lambda: score(itertools.count(), "12"), "list of pegs"),
        (lambda: score(43, "043"), "starts with 0"),
        (lambda: score("red red red red", "blue blue green"), "3 pegs"),
        (lambda: Rules("digits"), r'Rules.preset\("digits"\)'),
        (lambda: Rules(repeats="no"), "True or False"),
        (lambda: RULES.parse([12, 3, 4]), "one for each peg"),
        (lambda: RULES.describe("12"), r"such as \(1, 2\)"),
        (lambda: suggest(HISTORY), "preset's name"),
        (lambda: suggest(RULES, HISTORY[0]), "Pass a list of"),
        (lambda: suggest(RULES, effort="high"), "from 1 to 100"),
    ],
)
def test_an_error_says_what_to_pass(call, advice):
    with pytest.raises(MastermindError, match=advice):
        call()


CALLS = {
    "score": score,
    "sizes": lambda a, b: Rules(a, b),
    "guesses": lambda a, b: Rules(guesses=a),
    "repeats": lambda a, b: Rules(repeats=a, guess_repeats=b),
    "preset": lambda a, b: Rules.preset(a, colors=b),
    "parse": lambda a, b: RULES.parse(a),
    "parse_secret": lambda a, b: Rules.preset("bulls").parse_secret(a),
    "describe": lambda a, b: Rules.preset("grid").describe(a),
    "counts": lambda a, b: Rules.preset("bagels").describe((a, b)),
    "rules": lambda a, b: suggest(a, b),
    "history": lambda a, b: suggest(RULES, a),
    "row": lambda a, b: suggest(RULES, [(a, b)]),
    "clue": lambda a, b: suggest(RULES, [("RRYY", a)]),
    "strategy": lambda a, b: suggest(RULES, strategy=a),
    "effort": lambda a, b: suggest(RULES, effort=a),
    "seed": lambda a, b: suggest(RULES, strategy="random", seed=a),
}


@pytest.mark.parametrize("name", CALLS)
@given(anything, anything)
def test_no_other_error_escapes(name, first, second):
    with contextlib.suppress(MastermindError):
        CALLS[name](first, second)
