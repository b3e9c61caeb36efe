"""Each move is put into words that a child can check, with the pegs and marks that it speaks of."""

import re

import pytest
from hypothesis import given, settings

from mastermind_shared.deduction.steps import At, Has, Reasoning, numbered, reasoning_through
from mastermind_shared.game.rules import Rules
from mastermind_shared.view.reasons import (
    highlights_of,
    hint_passages,
    step_passages,
    step_text,
    terms_of,
)
from mastermind_shared.view.rules import Highlight
from tests.support.steps import games

CLASSIC = Rules()


def chain_to(goal, secret, guesses, rules=CLASSIC):
    rows = numbered([(guess, rules.score(secret, guess)) for guess in guesses.split()])
    return Reasoning(rules).to_any(lambda claim: claim == goal, rows).steps


def out(symbol):
    return Has(symbol, holds=False)


EXAMPLES = [
    (
        CLASSIC,
        "GGPP",
        "RRYB",
        out("R"),
        "Guess 1 has no marks. None of its colors is right, not even in another place. So there "
        "is no red, yellow or blue.",
    ),
    (
        CLASSIC,
        "GGPR",
        "RYBB",
        At("R", 1, False),
        "Guess 1 has only white marks. None of its pegs is in the right place. So red is not in "
        "place 1, yellow is not in place 2, and blue is not in place 3 or 4.",
    ),
    (
        CLASSIC,
        "RRYB",
        "RRRR",
        Has("R", 2),
        "Guess 1 has nothing but reds, so it has a mark for each red in the code. It has two "
        "marks. So the code has exactly two reds.",
    ),
    (
        CLASSIC,
        "RBYB",
        "RRRR RRGG",
        out("G"),
        "Guess 2 has only one mark. Red is in the code. That explains the mark, so no other peg "
        "can get a mark. So there is no green.",
    ),
    (
        CLASSIC,
        "RYBP",
        "RGGG",
        At("G", 1, False),
        "Guess 1 has green in places 2, 3 and 4, but only one black mark and no white marks. If "
        "green were in any other place, one of those greens would get a white mark. So green is "
        "not in place 1.",
    ),
    (
        CLASSIC,
        "RYYP",
        "GGGY",
        Has("G", 2, False),
        "Guess 1 has only one mark. If the code had two greens, this guess would have two "
        "marks. So the code has at most one green.",
    ),
    (
        CLASSIC,
        "GGYY",
        "RGGG",
        Has("G"),
        "Guess 1 has two marks. Without its greens, this guess would have at most one mark. So "
        "green is in the code.",
    ),
    (
        CLASSIC,
        "RBPG",
        "YYYY GGGY",
        At("G", 4),
        "Green is in the code, but not in place 1, 2 or 3. That leaves only one place for "
        "green. So green is in place 4.",
    ),
    (
        CLASSIC,
        "RPRR",
        "RYBG RPBG",
        At("P", 2),
        "Guesses 1 and 2 differ only in place 2. Guess 2 has one more black mark. The peg that "
        "is different must be in the right place in guess 2, but not in guess 1. So purple is "
        "in place 2.",
    ),
    (
        CLASSIC,
        "RRRP",
        "RYBG RYBP",
        out("G"),
        "Guess 2 has the same colors as guess 1, but with purple instead of green. Guess 2 has "
        "one more mark. The peg that is different must get a mark in guess 2, but not in guess "
        "1. So there is no green, and purple is in the code.",
    ),
    (
        CLASSIC,
        "RYBG",
        "RRYY BBGG",
        out("W"),
        "Guesses 1 and 2 have no color in common. Together they have four marks, so no peg of "
        "the code is missing from them. So there is no purple or white in the code.",
    ),
    (
        CLASSIC,
        "RYBG",
        "GBYR",
        out("P"),
        "Guess 1 has four marks, so no peg of the code is missing from it. So there is no "
        "purple or white in the code.",
    ),
    (
        Rules.preset("bagels"),
        "042",
        "682 614",
        out("6"),
        "Guesses 1 and 2 both have the 6 in place 1. Guess 1 has no misplaced digits, and guess "
        "2 has no well-placed digits. If the 6 were in the code, it would be in the right place "
        "and the wrong place at once. So there is no 6.",
    ),
    (
        Rules.preset("bulls"),
        "1234",
        "5678 1567",
        At("1", 1),
        "Guess 2 has one bull. There is no 5, 6 or 7. That leaves just one digit that can be in "
        "the right place. So the 1 is in place 1.",
    ),
    (
        Rules.preset("grid"),
        "KRBG",
        "RKYY",
        At("R", 1, False),
        "Guess 1 has only o marks. None of its pegs is in the right place. So red is not in "
        "place 1, black is not in place 2, and yellow is not in place 3 or 4.",
    ),
    (
        Rules.preset("junior"),
        "GRY",
        "RBR",
        Has("R"),
        'Guess 1 has red in place 1, marked "right color, wrong place". It also has red in '
        'place 3, marked "no match". So the code has exactly one red, and red is not in place 1 '
        "or 3.",
    ),
    (
        Rules(symbols="ABC_"),
        "AA__",
        "____",
        Has("_", 2),
        "Guess 1 has nothing but empty holes, so it has a mark for each empty hole in the code. "
        "It has two marks. So the code has exactly two empty holes.",
    ),
    (
        CLASSIC,
        "WPGG",
        "RPWW WPYY BBBG GGRG",
        At("P", 2),
        "Suppose that purple is not in place 2. Guess 2 has two black marks. Place 4 is taken "
        "by green. Purple would not be in place 2. That leaves just two pegs that can be in the "
        "right place. Then white would be in place 1, and yellow would be in place 3. Place 4 "
        "is taken by green. Purple would not be in place 2. Place 1 would be taken by white. "
        "Place 3 would be taken by yellow. Then guess 1 would have no black marks, but it has "
        "one black mark. What we supposed cannot be true. So purple is in place 2.",
    ),
]


@pytest.mark.parametrize(("rules", "secret", "guesses", "goal", "text"), EXAMPLES)
def test_a_step_says_what_the_row_shows_what_is_known_and_what_follows(
    rules, secret, guesses, goal, text
):
    assert step_text(terms_of(rules), chain_to(goal, secret, guesses, rules)[-1]) == text


def test_a_hint_says_where_to_look_then_why_and_only_then_what():
    chain = chain_to(Has("B"), "GBPP", "RRYY RYBG")
    look, first, reason, conclusion = hint_passages(terms_of(CLASSIC), chain)
    assert look == ("Look at guess 1.", (Highlight(1),))
    assert first.text.endswith("So there is no red or yellow.")
    assert reason.text.endswith("just two pegs that can get a mark. What does that tell you?")
    assert "blue" not in reason.text
    assert conclusion.text == "So blue and green are in the code."
    assert reason.highlights == (Highlight(2, pegs=(1, 2, 3, 4), marks=(1, 2)),)


def test_only_the_pegs_and_marks_that_a_step_speaks_of_are_lit():
    *_, step = chain_to(At("P", 2), "RPRR", "RYBG RPBG")
    assert highlights_of(step) == (Highlight(1, (2,), (1,)), Highlight(2, (2,), (1, 2)))
    (step,) = chain_to(Has("G"), "GRY", "BBG", Rules.preset("junior"))
    assert highlights_of(step) == (Highlight(1, (3,), (3,)),)


@settings(max_examples=120, deadline=None)
@given(games())
def test_every_step_is_whole_sentences_about_its_own_rows(game):
    rules, history = game
    terms = terms_of(rules)
    for step in reasoning_through(rules, numbered(history)).steps:
        for text, highlights in step_passages(terms, step):
            assert re.fullmatch(r"[A-Z].*\.", text), text
            assert not re.search(r"\. [a-z]|  | \.|[{}]|\bone (mark|peg|place|digit)s", text)
            named = re.findall(r"[Gg]uess(?:es)? (\d+)(?: and (\d+))?", text)
            numbers = {int(number) for pair in named for number in pair if number}
            assert numbers == {highlight.row for highlight in highlights}, text
            for row, pegs, marks in ((each.row, each.pegs, each.marks) for each in highlights):
                _, clue = history[row - 1]
                assert pegs and max(pegs) <= rules.pegs, text
                assert max(marks, default=0) <= (rules.pegs if clue.marks else sum(clue))


def test_the_white_peg_is_never_taken_for_a_white_mark():
    terms = terms_of(CLASSIC)
    (step,) = chain_to(Has("W"), "WWYY", "RWWW")
    assert "Without its white pegs," in step_text(terms, step)
    *_, step = chain_to(At("W", 1), "WRRR", "WWWW WYBG")
    assert "the white peg must get a black mark" in step_text(terms, step)


def test_a_mark_by_place_is_summed_up_briefly():
    junior = Rules.preset("junior")
    (step,) = chain_to(At("B", 2), "RBY", "BBB", junior)
    assert step_text(terms_of(junior), step).endswith("So blue is in place 2, and nowhere else.")
