"""How each player did in one match, summed over its rounds."""

from collections import defaultdict
from typing import NamedTuple

from msgspec import UNSET

from mastermind_shared.protocol.events import Standing
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import Result


class Performance(NamedTuple):
    """One player's part in one match."""

    name: str
    rank: int
    """From 1. Ties share a rank."""
    total: int
    """As in the standings: the lowest is best, and a missed round counts the limit plus one."""
    scores: tuple[int, ...]
    """The score of each round in which the player had a code to break."""
    accuracies: tuple[int, ...]
    """Of each board with a guess. Empty while any of them is still to be graded."""


def performances(export: Export) -> list[Performance]:
    """Everyone in the standings, best first.

    Midway through a rotating match some have broken fewer codes than others, so the rank goes by
    the score per round. In any other match, that is the order of the totals.
    """
    results_of = _results_by_name(export)
    rounds = export.rounds
    per_round = {
        standing: _score_per_round(standing, results_of[standing.name], rounds)
        for standing in export.standings
    }

    lowest_first = sorted(per_round.values())
    lines = []
    for standing, score in per_round.items():
        results = results_of[standing.name]
        line = Performance(
            name=standing.name,
            rank=lowest_first.index(score) + 1,
            total=standing.guesses,
            scores=tuple(result.score for result in results if _was_played(result)),
            accuracies=_accuracies(results),
        )
        lines.append(line)
    return sorted(lines, key=lambda line: line.rank)


def _was_played(result: Result) -> bool:
    """False for a round that the player missed, or that ended before it had a code."""
    return result.had_board and (bool(result.rows) or result.code is not None)


def _results_by_name(export: Export) -> dict[str, list[Result]]:
    """Under the names of the standings. Where a name was corrected only there, the seat decides."""
    name_in = {standing.seat: standing.name for standing in export.standings}
    names = set(name_in.values())
    results_of: dict[str, list[Result]] = defaultdict(list)
    for result in export.results:
        name = result.player
        if name not in names and result.rows:
            name = name_in.get(result.rows[0].seat, name)
        results_of[name].append(result)
    return results_of


def _score_per_round(standing: Standing, results: list[Result], rounds: int) -> float:
    # Outside a match, a missed round adds to the total but has no result.
    results_make_total = sum(result.score for result in results) == standing.guesses
    if results and results_make_total:
        return standing.guesses / len(results)
    return standing.guesses / max(rounds, 1)


def _accuracies(results: list[Result]) -> tuple[int, ...]:
    accuracies = []
    for result in results:
        if result.accuracy is UNSET:
            return ()
        if result.accuracy is not None:
            accuracies.append(result.accuracy)
    return tuple(accuracies)
