"""How close a board is to its code, for those who watch. It is quick, and needs no NumPy."""

import math

from mastermind_shared.deduction.listed import codes_fitting
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import History

MOST_SECRETS_COUNTED = 50_000
"""Listing a larger board would hold up the screen."""


def counted_left(rules: Rules, history: History) -> int:
    """How many codes fit a small board whose pegs are shown."""
    return codes_fitting(rules, history).bit_count()


def closeness_by_count(rules: Rules, left: int) -> float:
    """From 0, before any clue, towards 1. Each halving of the codes adds the same.

    Playing the last code counts as one more halving, so an unsolved board never reaches 1.
    """
    return math.log(rules.size / left, 2 * rules.size)


def closeness_by_clue(rules: Rules, exact: int, partial: int) -> float:
    """How much of the code one row has, from 0 to 1.

    Each peg in place is a step. Those elsewhere make less than one together, so that the longer of
    two bars never has fewer pegs in place.
    """
    return (exact + partial / (rules.pegs + 1)) / rules.pegs
