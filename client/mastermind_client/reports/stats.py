"""A player's record as a breaker, for each rule set."""

from collections import Counter
from typing import Any, NamedTuple

from mastermind_client.reports.figures import histogram, optimal_mean
from mastermind_client.saved.history import SavedGame
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.tally import Tally
from mastermind_shared.room.results import Result
from mastermind_shared.wording import counted


class Summary(NamedTuple):
    """The figures of some games. The fields' names are the keys of `stats --json`."""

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
        """Sum up results that are in the order of play."""
        games = len(results)
        guesses = sum(result.guesses for result in results)
        winning_lengths = sorted(result.guesses for result in results if result.solved)
        wins = len(winning_lengths)

        streak = 0
        best_streak = 0
        for result in results:
            streak = streak + 1 if result.solved else 0
            best_streak = max(best_streak, streak)

        return cls(
            games=games,
            guesses=guesses,
            average=guesses / games if games else 0.0,
            wins=wins,
            win_rate=wins / games if games else 0.0,
            streak=streak,
            best_streak=best_streak,
            histogram=dict(Counter(winning_lengths)),
        )

    def __str__(self) -> str:
        games = counted(self.games, "game")
        guesses = counted(self.guesses, "guess", "guesses")
        return (
            f"{games}, {guesses}, average {self.average:.2f}, won {self.win_rate:.0%}, "
            f"streak {self.streak} (best {self.best_streak})"
        )


def stats_data(games: list[SavedGame]) -> dict[str, Any]:
    """What `stats --json` prints."""
    results = _breaker_results(games)
    by_title = {}
    for rules, summary in _summaries_by_rules(results).items():
        by_title[rules.title] = {**summary._asdict(), "optimum": optimal_mean(rules)}
    return {**Summary.of(results)._asdict(), "made": _games_made(games), "rules": by_title}


def stats_lines(games: list[SavedGame]) -> list[str]:
    """The record in words: a paragraph for each rule set, with blank lines between."""
    results = _breaker_results(games)
    summaries = _summaries_by_rules(results)
    made = _games_made(games)

    paragraphs = []
    if len(summaries) > 1:
        paragraphs.append([f"In all: {Summary.of(results)}"])
    for rules, summary in summaries.items():
        paragraphs.append(_rule_set_paragraph(rules, summary))
    if made:
        paragraphs.append([f"As maker: {counted(made, 'game')}."])
    if not paragraphs:
        return ["No games yet."]

    lines = paragraphs[0]
    for paragraph in paragraphs[1:]:
        lines += ["", *paragraph]
    return lines


def _rule_set_paragraph(rules: Rules, summary: Summary) -> list[str]:
    wins = Tally(Counter(summary.histogram))
    comparison = f"Your wins average {wins.mean:.2f}." if wins.games else "No wins yet."
    optimum = optimal_mean(rules)
    if optimum is not None:
        comparison += f" Optimal play averages {optimum:.2f}."
    return [f"{rules.title}: {summary}", f"  {comparison}", *histogram(wins)]


def _breaker_results(games: list[SavedGame]) -> list[Result]:
    return [game.result for game in games if game.role == "breaker"]


def _games_made(games: list[SavedGame]) -> int:
    return len([game for game in games if game.role == "maker"])


def _summaries_by_rules(results: list[Result]) -> dict[Rules, Summary]:
    groups: dict[Rules, list[Result]] = {}
    for result in results:
        groups.setdefault(result.rules.rules(), []).append(result)
    return {rules: Summary.of(group) for rules, group in groups.items()}
