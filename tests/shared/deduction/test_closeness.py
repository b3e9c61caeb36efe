"""How close a board looks to those who watch."""

import subprocess
import sys

import pytest

from mastermind import Rules
from mastermind_shared.deduction.closeness import (
    closeness_by_clue,
    closeness_by_count,
    counted_left,
)
from tests.support import brute_force


@pytest.mark.parametrize("clues", ["counts", "places"])
def test_shown_pegs_give_the_true_count(clues):
    rules = Rules(clues=clues)
    _, history = brute_force.random_game(rules, rows=2, seed=1)
    assert counted_left(rules, history) == len(brute_force.fitting(rules, history))


def test_a_bar_starts_empty_and_is_not_full_with_one_code_left():
    bars = [closeness_by_count(Rules(), left) for left in (1296, 256, 2, 1)]
    assert bars == sorted(bars)
    assert bars[0] == 0 and bars[-1] < 1


def test_pegs_elsewhere_count_for_less_than_one_in_place():
    clues = [(0, 0), (0, 4), (1, 0), (2, 2), (4, 0)]
    assert [closeness_by_clue(Rules(), *clue) for clue in clues] == [0, 0.2, 0.25, 0.6, 1]


def test_neither_bars_nor_evasion_load_numpy():
    script = """
import sys
from mastermind import Rules
from mastermind_shared.deduction import closeness, evasion
closeness.counted_left(Rules(), [("RRYY", (1, 0))])
evasion.evade(Rules(), (), "RRYY")
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
