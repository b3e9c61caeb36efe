"""Figures about many games, in words and as data."""

import math
from typing import Any

from mastermind_shared.game.tally import Tally
from mastermind_shared.language import number
from mastermind_shared.wording import guesses

_LONGEST_BAR = 40
_LEAST_LABEL_WIDTH = 10


def histogram(tally: Tally) -> list[str]:
    """A line with a bar for each length of game, from the shortest to the longest."""
    if not tally.games:
        return []
    most_games = max(tally.lengths.values())
    labels = {length: guesses(length) for length in range(min(tally.lengths), tally.worst + 1)}
    width = max(_LEAST_LABEL_WIDTH, *map(len, labels.values()))
    lines = []
    for length, label in labels.items():
        games = tally.lengths[length]
        bar = "#" * math.ceil(games * _LONGEST_BAR / most_games)
        lines.append(f"  {label:>{width}}  {number(games):>6}  {bar}".rstrip())
    return lines


def tally_data(tally: Tally) -> dict[str, Any]:
    """The figures that `solve --json` and `arena --json` have in common."""
    return {
        "games": tally.games,
        "total": tally.total,
        "mean": tally.mean,
        "worst": tally.worst,
        "histogram": dict(sorted(tally.lengths.items())),
    }
