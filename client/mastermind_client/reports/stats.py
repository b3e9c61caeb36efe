"""A player's record as a breaker, for each rule set."""

import itertools
from collections import Counter
from typing import Any, NamedTuple

from mastermind_client.reports.figures import histogram, optimal_mean
from mastermind_client.saved.history import SavedGame
from mastermind_client.saved.results import Result
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.tally import Tally
from mastermind_shared.wording import counted


class Summary(NamedTuple):
    games: int
    guesses: int
    """A lost game's guesses count."""
    average: float
    wins: int
    win_rate: float
    streak: int
    best_streak: int
    histogram: dict[int, int]
    """The wins, by their number of guesses."""

    @classmethod
    def of(cls, results: list[Result]) -> "Summary":
        wins = Counter(sorted(result.guesses for result in results if result.solved))
        runs = [won * len([*run]) for won, run in itertools.groupby(r.solved for r in results)] or [
            0
        ]
        games, guesses = len(results), sum(result.guesses for result in results)
        average, rate = guesses / max(games, 1), wins.total() / max(games, 1)
        return cls(games, guesses, average, wins.total(), rate, runs[-1], max(runs), dict(wins))

    def __str__(self) -> str:
        return (
            f"{counted(self.games, 'game')}, {counted(self.guesses, 'guess', 'guesses')}, average "
            f"{self.average:.2f}, won {self.win_rate:.0%}, streak {self.streak} "
            f"(best {self.best_streak})"
        )


def stats_data(games: list[SavedGame]) -> dict[str, Any]:
    overall, by_rules = _summaries(games)
    return overall._asdict() | {
        "made": len(games) - overall.games,
        "rules": {
            rules.title: summary._asdict() | {"optimum": optimal_mean(rules)}
            for rules, summary in by_rules.items()
        },
    }


def stats_lines(games: list[SavedGame]) -> list[str]:
    overall, by_rules = _summaries(games)
    lines = [f"In all: {overall}"] * (len(by_rules) > 1)
    for rules, summary in by_rules.items():
        lines += [""] * bool(lines) + [f"{rules.title}: {summary}"]
        wins, optimum = Tally(Counter(summary.histogram)), optimal_mean(rules)
        yours = f"Your wins average {wins.mean:.2f}." if wins.games else "No wins yet."
        lines.append(f"  {yours}" + (f" Optimal play averages {optimum:.2f}." if optimum else ""))
        lines += histogram(wins)
    if made := len(games) - overall.games:
        lines += [""] * bool(lines) + [f"As maker: {counted(made, 'game')}."]
    return lines or ["No games yet."]


def _summaries(games: list[SavedGame]) -> tuple[Summary, dict[Rules, Summary]]:
    results = [game.result for game in games if game.role == "breaker"]
    by_rules: dict[Rules, list[Result]] = {}
    for result in results:
        by_rules.setdefault(result.rules.rules(), []).append(result)
    return Summary.of(results), {rules: Summary.of(own) for rules, own in by_rules.items()}
