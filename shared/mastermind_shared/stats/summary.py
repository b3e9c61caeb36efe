"""The totals of some games as breaker."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from mastermind_shared.language import Plural, tr
from mastermind_shared.stats.counted_game import CountedGame
from mastermind_shared.wording import decimal, guesses, percent

GAMES = Plural("{count} game", "{count} games")


class StatsSummary(NamedTuple):
    """The figures of some games. The fields' names are the keys of `stats --json`."""

    games: int
    guesses: int
    """A lost game's guesses count."""
    average: float
    """The guesses made in a game. Giving up lowers it, so the page shows `average_score`."""
    wins: int
    win_rate: float
    streak: int
    best_streak: int
    histogram: dict[int, int]
    """The wins, by their number of guesses."""
    average_score: float | None

    @classmethod
    def of(cls, results: list[CountedGame]) -> "StatsSummary":
        """Sum up results that are in the order of play."""
        games = len(results)
        all_guesses = sum(result.guesses for result in results)
        winning_lengths = sorted(result.guesses for result in results if result.won)
        wins = len(winning_lengths)

        streak = 0
        best_streak = 0
        for result in results:
            streak = streak + 1 if result.won else 0
            best_streak = max(best_streak, streak)

        return cls(
            games=games,
            guesses=all_guesses,
            average=all_guesses / games if games else 0.0,
            wins=wins,
            win_rate=wins / games if games else 0.0,
            streak=streak,
            best_streak=best_streak,
            histogram=dict(Counter(winning_lengths)),
            average_score=mean_score(results),
        )

    def __str__(self) -> str:
        return tr(
            "{games}, {guesses}, average {average}, won {share}, streak {streak} (best {best})",
            games=GAMES.of(self.games),
            guesses=guesses(self.guesses),
            average=decimal(self.average_score or 0, 2),
            share=percent(self.win_rate),
            streak=self.streak,
            best=self.best_streak,
        )


def mean_score(games: list[CountedGame]) -> float | None:
    """An average that giving up cannot improve, or None if there are no games."""
    if not games:
        return None
    return fmean([game.score for game in games])
