"""Figures about many games, in words and as data."""

from typing import Any

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.tally import Tally
from mastermind_shared.solver.books import known_optimum
from mastermind_shared.solver.shape import Shape
from mastermind_shared.wording import counted

_LONGEST_BAR = 40


def histogram(tally: Tally) -> list[str]:
    most = max(tally.lengths.values(), default=1)
    return [
        f"  {counted(length, 'guess', 'guesses'):>10}  {tally.lengths[length]:6,}  "
        f"{'#' * -(-tally.lengths[length] * _LONGEST_BAR // most)}".rstrip()
        for length in range(min(tally.lengths, default=1), tally.worst + 1)
    ]


def tally_data(tally: Tally) -> dict[str, Any]:
    return {
        "games": tally.games,
        "total": tally.total,
        "mean": tally.mean,
        "worst": tally.worst,
        "histogram": dict(sorted(tally.lengths.items())),
    }


def optimal_mean(rules: Rules) -> float | None:
    total = known_optimum(Shape.of(rules))
    return total and total / rules.size
