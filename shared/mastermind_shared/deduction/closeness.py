"""How close a board is to its code, for those who watch. It is quick, and needs no NumPy."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from mastermind_shared.deduction.listed import codes_fitting
from mastermind_shared.game.rows import checked_rows
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import History, score
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.solver import Count

_MOST_SECRETS_COUNTED = 50_000
"""Listing a larger board would hold up the screen."""
_SAMPLED_CODES = 60
"""Every pair of this many codes is scored, to learn how common each clue is."""
_WEIGHTS = {"counts": 1.0, "places": 1.5}
"""How much a clue tells, against its counts alone. Fitted to the solver's weaker players."""
_WEIGHT_LOST_BY_THE_END = 0.3
"""Guesses follow the earlier clues, so high counts are less of a surprise late in a game."""


def estimated_left(rules: Rules, clues: Sequence[tuple[int, int]]) -> Count:
    """About how many codes fit, from the counts of a board's clues and nothing else.

    Each clue keeps the share of the codes that its counts would keep for a random guess.
    """
    left = float(rules.size)
    for exact, partial in clues:
        if exact == rules.pegs:
            return Count(1)
        progress = 1 - math.log(left, rules.size)
        weight = _WEIGHTS[rules.clues] - _WEIGHT_LOST_BY_THE_END * progress
        left = 1 + (left - 1) * _share_of(rules, exact, partial) ** weight
    return Count(round(left), exact=not clues)


def counted_left(rules: Rules, history: History) -> Count:
    """How many codes fit a board whose pegs are shown. On a large board, it is the estimate."""
    if rules.size > _MOST_SECRETS_COUNTED:
        return estimated_left(rules, [clue for _, clue in history])
    return Count(codes_fitting(rules, checked_rows(rules, history)).bit_count())


def closeness(rules: Rules, left: Count, *, solved: bool) -> float:
    """From 0, before any clue, to 1 for a solved board. Each halving of the codes adds the same.

    Playing the last code counts as one more halving, so only a solved board reaches 1.
    """
    if solved:
        return 1.0
    return math.log(rules.size / left.number, 2 * rules.size)


def _share_of(rules: Rules, exact: int, partial: int) -> float:
    """How common these counts are. Those that the sample lacks count as seen once."""
    tally = _clues_between_codes(rules)
    return max(tally[exact, partial], 1) / tally.total()


@lru_cache(maxsize=16)
def _clues_between_codes(rules: Rules) -> Counter[tuple[int, int]]:
    draw = seeded_secrets("closeness")
    codes = [draw(rules, number) for number in range(_SAMPLED_CODES)]
    return Counter(score(one, other) for one, other in itertools.combinations(codes, 2))
