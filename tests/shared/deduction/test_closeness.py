"""How close a board looks to those who watch."""

import math
import statistics
import subprocess
import sys

import pytest

from mastermind import Rules
from mastermind_shared.deduction.closeness import closeness, counted_left, estimated_left
from mastermind_shared.solver import Count
from tests.support import brute_force


@pytest.mark.parametrize("clues", ["counts", "places"])
def test_shown_pegs_give_the_true_count(clues):
    rules = Rules(clues=clues)
    _, history = brute_force.random_game(rules, rows=2, seed=1)
    assert counted_left(rules, history) == Count(len(brute_force.fitting(rules, history)))


@pytest.mark.parametrize("clues", ["counts", "places"])
def test_the_estimate_is_on_average_within_a_factor_of_three(clues):
    rules = Rules(clues=clues)
    halvings_off = []
    for seed in range(60):
        _, history = brute_force.random_game(rules, rows=1 + seed % 3, seed=seed)
        estimate = estimated_left(rules, [tuple(clue) for _, clue in history])
        halvings_off.append(abs(math.log2(estimate.number / counted_left(rules, history).number)))
    assert statistics.mean(halvings_off) < math.log2(3)


def test_a_bar_only_grows_and_is_full_only_when_solved():
    rules = Rules(pegs=10, colors=12)
    clues = [(0, 0), (1, 3), (9, 0), (0, 10), (2, 2), (9, 0), (9, 0), (9, 0)]
    counts = [estimated_left(rules, clues[:rows]) for rows in range(len(clues) + 1)]
    bars = [closeness(rules, count, solved=False) for count in counts]
    assert bars == sorted(bars)
    assert bars[0] == 0
    assert closeness(rules, Count(1), solved=False) < closeness(rules, Count(1), solved=True) == 1


def test_a_large_board_is_estimated_even_with_its_pegs():
    rules = Rules(pegs=8, colors=12)
    _, history = brute_force.random_game(rules, rows=2, seed=1)
    assert not counted_left(rules, history).exact


def test_neither_bars_nor_evasion_load_numpy():
    script = """
import sys
from mastermind import Rules
from mastermind_shared.deduction import closeness, evasion
closeness.counted_left(Rules(), [("RRYY", (1, 0))])
closeness.estimated_left(Rules(), [(1, 0)])
evasion.evade(Rules(), [], "RRYY")
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
