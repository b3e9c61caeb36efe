"""Steps are sound, small, and reach nearly all that is certain."""

from typing import get_args

import pytest
from hypothesis import given, settings

from mastermind_shared.deduction.engine import facts_of
from mastermind_shared.deduction.facts import CountFact
from mastermind_shared.deduction.moves import MOVES
from mastermind_shared.deduction.next_reason import overlooked, with_next_hint
from mastermind_shared.deduction.steps import (
    At,
    Has,
    Reasoning,
    Technique,
    length_of,
    numbered,
    reasoning_through,
)
from mastermind_shared.deduction.steps.claims import is_firm, is_placed, is_true_of
from mastermind_shared.deduction.steps.reasoning import claims_reached
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Feedback
from mastermind_shared.puzzle.solution import chain_for
from mastermind_shared.view.reasons import step_data, terms_of
from tests.support import brute_force
from tests.support.steps import check_steps, games


def check(rules, rows, steps):
    scored = {row.number: (row.guess, row.clue) for row in rows}
    check_steps(rules, scored, [step_data(terms_of(rules), step) for step in steps])


def check_game(game):
    rules, history = game
    rows = numbered(history, turns=range(2, 2 * len(history) + 1, 2))
    steps = reasoning_through(rules, rows).steps
    check(rules, rows, steps)
    conclusions = [claim for step in steps for claim in step.conclusions]
    assert len(set(conclusions)) == len(conclusions)


@settings(max_examples=80, deadline=None)
@given(games())
def test_a_step_follows_from_its_rows_and_uses_alone(game):
    check_game(game)


@pytest.mark.thorough
@settings(max_examples=3000, deadline=None)
@given(games())
def test_a_step_follows_from_its_rows_and_uses_alone_in_many_more_games(game):
    check_game(game)


@settings(max_examples=60, deadline=None)
@given(games())
def test_a_case_is_supposed_only_for_what_no_simple_move_reaches(game):
    rules, history = game
    before = Reasoning(rules)
    for played in range(1, len(history) + 1):
        rows = numbered(history[:played])
        reasoning = reasoning_through(rules, rows)
        assert reasoning.steps[: len(before.steps)] == before.steps
        for step in reasoning.steps_since(before):
            assert not (step.case and step.conclusions[0] in claims_reached(rules, rows))
        before = reasoning


@settings(max_examples=60, deadline=None)
@given(games())
def test_each_hint_is_sound_and_ends_in_something_to_use(game):
    rules, history = game
    told = Reasoning(rules)
    for played in range(1, len(history) + 1):
        before, told = told, with_next_hint(told, numbered(history[:played]))
        assert length_of(told.steps_since(before)) <= 6
        for step in told.steps_since(before)[-1:]:
            is_only_a_bound = [
                isinstance(claim, Has) and not claim.holds and claim.count > 1
                for claim in step.conclusions
            ]
            assert not all(is_only_a_bound)
    check(rules, numbered(history), told.steps)


@settings(max_examples=60, deadline=None)
@given(games())
def test_what_a_guess_overlooked_is_something_that_it_goes_against(game):
    rules, (*earlier, (guess, _)) = game
    chain = overlooked(rules, numbered(earlier), guess)
    check(rules, numbered(earlier), chain)
    if chain:
        assert not all(is_true_of(claim, guess) for claim in chain[-1].conclusions)


def test_steps_reach_the_colors_that_are_out_and_the_places_that_are_known():
    rules, certain, reached = Rules(), 0, 0
    for seed in range(40):
        _, history = brute_force.random_game(rules, rows=4, seed=seed)
        for played in range(1, 5):
            steps = reasoning_through(rules, numbered(history[:played])).steps
            reached += sum(is_firm(claim) for step in steps for claim in step.conclusions)
            for fact in facts_of(rules, history[:played]):
                certain += fact.most == 0 if isinstance(fact, CountFact) else len(fact.symbols) == 1
    assert certain > 300 and 0.99 <= reached / certain <= 1


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize(
    ("lock", "code"),
    [
        ("682:10 614:01 206:02 738:00 780:01", "042"),
        ("147:01 189:10 964:02 523:00 286:01", "679"),
        ("368:10 387:00 276:01 471:02", "164"),
        ("9285:01 1937:02 5201:10 6507:00 8524:02", "3841"),
    ],
)
def test_the_locks_that_go_round_open_with_no_suppose(lock, code, repeats):
    rules = Rules.preset("bagels", pegs=len(code), repeats=repeats)
    rows = numbered([(row[:-3], Feedback(int(row[-2]), int(row[-1]))) for row in lock.split()])
    chain = chain_for(rules, rows)
    check(rules, rows, chain)
    placed = {claim for step in chain for claim in step.conclusions if is_placed(claim)}
    assert placed == {At(digit, place) for place, digit in enumerate(code, 1)}
    assert not any(step.case for step in chain)


def test_a_long_way_to_a_firm_fact_is_told_in_short_hints():
    rows = numbered([("BWWP", Feedback(1, 2)), ("PGWB", Feedback(2, 1))])
    assert 1 <= length_of(with_next_hint(Reasoning(Rules()), rows).steps) <= 4


def test_an_older_color_that_is_out_comes_before_a_place_that_is_not():
    rules = Rules.preset("bulls")
    rows = numbered([(guess, rules.score("3517", guess)) for guess in ("1234", "5678", "1256")])
    (step,) = with_next_hint(Reasoning(rules), rows).steps
    assert step.conclusions == (Has("0", holds=False), Has("9", holds=False))


def test_two_rows_that_clash_take_one_step():
    rows = numbered([("682", Feedback(1, 0)), ("614", Feedback(0, 1))])
    (step,) = Reasoning(Rules.preset("bagels")).to_any(is_firm, rows).steps
    assert (step.technique, step.conclusions) == ("clash", (Has("6", holds=False),))


@pytest.mark.parametrize("clues", ["counts", "places"])
def test_the_largest_board_has_true_steps_through_the_longest_game(clues):
    rules = Rules(pegs=10, colors=12, guesses=99, clues=clues)
    secret, history = brute_force.random_game(rules, rows=30, seed=1)
    history.append((secret, rules.score(secret, secret)))
    steps = reasoning_through(rules, numbered(history)).steps
    conclusions = [claim for step in steps for claim in step.conclusions]
    assert all(is_true_of(claim, secret) for claim in conclusions)
    assert sum(map(is_placed, conclusions)) == rules.pegs


def test_every_technique_is_taught_as_one_move_or_is_just_the_rules():
    taught = [technique for move in MOVES for technique in move.techniques]
    assert sorted([*taught, "read_mark", "one_color", "count_places"]) == sorted(
        get_args(Technique)
    )
