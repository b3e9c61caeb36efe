"""Facts, hints, grades and puzzles with other symbols, clues by place and hard mode."""

import pytest

from mastermind import Rules
from mastermind_shared.deduction.engine import facts_of
from mastermind_shared.deduction.facts import CountFact
from mastermind_shared.deduction.grading import grade_board
from mastermind_shared.deduction.steps import numbered
from mastermind_shared.deduction.unlisted import unlisted_facts
from mastermind_shared.game.scoring import MarkedFeedback
from mastermind_shared.puzzle.making import make_puzzle
from mastermind_shared.puzzle.solution import solution_of
from mastermind_shared.view import puzzles
from mastermind_shared.view.fact_grid import fact_grid
from mastermind_shared.view.hints import best_guess_tip
from mastermind_shared.view.worksheet.page import worksheet
from tests.support import brute_force
from tests.support.reviews import played_board

PLACES = Rules(pegs=4, symbols="ABC_", clues="places")


def holds(fact, code):
    if isinstance(fact, CountFact):
        return fact.least <= code.count(fact.symbol) <= fact.most
    return code[fact.place - 1] in fact.symbols


def follows(fact, history, rows):
    codes = brute_force.fitting(PLACES, [history[row - 1] for row in rows])
    return all(holds(fact, code) for code in codes)


@pytest.mark.parametrize("seed", range(6))
def test_facts_by_place_say_all_that_is_certain(seed):
    _, history = brute_force.random_game(PLACES, rows=1 + seed % 2, seed=seed)
    facts = facts_of(PLACES, history)
    allowed = [
        code for code in brute_force.secrets_of(PLACES) if all(holds(f, code) for f in facts)
    ]
    assert allowed == brute_force.fitting(PLACES, history)
    assert all(follows(fact, history, fact.rows) for fact in facts)


@pytest.mark.parametrize("seed", range(6))
def test_the_large_board_method_proves_facts_by_place_with_no_row_to_spare(seed):
    _, history = brute_force.random_game(PLACES, rows=3, seed=seed)
    facts = unlisted_facts(PLACES, numbered(history))
    assert len(facts) >= PLACES.pegs
    for fact in facts:
        assert follows(fact, history, fact.rows)
        for dropped in fact.rows:
            assert not follows(fact, history, set(fact.rows) - {dropped})


def test_facts_name_letters_as_letters_and_the_hole_as_empty():
    grid = fact_grid(PLACES, facts_of(PLACES, [("BB_C", MarkedFeedback("x---"))]))
    assert grid.sentences[:2] == (
        "There is no C or empty hole.",
        "How many: exactly 3 of letter A, exactly 1 of letter B.",
    )


def test_a_hint_in_hard_mode_is_never_a_probe():
    rules = Rules(clues="places")
    history = [("RYBB", MarkedFeedback("xxx-"))]
    assert "It cannot be the code" in best_guess_tip(played_board(rules, history)).text
    tip = best_guess_tip(played_board(rules, history, hard=True))
    assert tip.text.endswith("It could be the code. Any clue will leave at most 4 of the 5 codes.")


def test_a_missed_place_rules_its_color_out():
    rules = Rules(clues="places")
    history = [(guess, rules.score("RPPW", guess)) for guess in ("RYBG", "YYYY", "RPPW")]
    assert "ruled_out_symbol" in grade_board(played_board(rules, history)).slips


@pytest.mark.parametrize(("level", "shown"), [("easy", {3, 4}), ("medium", {1, 2}), ("hard", {0})])
def test_a_puzzle_by_place_has_one_answer_and_gives_away_less_as_it_gets_harder(level, shown):
    rules = Rules(symbols="ABCDE_", clues="places")
    puzzle = make_puzzle(rules, level, seed="1")
    assert brute_force.fitting(rules, puzzle.rows) == [puzzle.code]
    columns = zip(*(clue.marks for _, clue in puzzle.rows), strict=True)
    assert sum("x" in column for column in columns) in shown
    for step in solution_of(puzzle):
        assert all(holds(fact, puzzle.code) for fact in step.facts)


def test_a_puzzle_speaks_of_its_own_symbols_and_marks():
    rules = Rules.preset("bagels", symbols="ABCDEF", clues="places")
    puzzle = make_puzzle(rules, "medium", seed="1")
    assert "letters" in puzzles.task(rules)
    assert [row.clue.places for row in puzzles.puzzle_rows(puzzle)] == [
        clue.marks for _, clue in puzzle.rows
    ]
    misses = sum(clue.marks.count("-") for _, clue in puzzle.rows)
    in_the_legend = 1
    assert worksheet([puzzle]).count('class="mark missed"') == misses + in_the_legend
