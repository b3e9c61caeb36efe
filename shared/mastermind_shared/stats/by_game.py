"""How well a player does at one kind of game, and how that has changed over time."""

import math
from statistics import fmean
from typing import NamedTuple

from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.room.results import StoredVariants, game_title, worded_title
from mastermind_shared.solver.books import optimal_mean
from mastermind_shared.stats.counted_game import CountedGame
from mastermind_shared.stats.summary import StatsSummary, mean_score

MOST_COLUMNS = 30
"""So that a chart fits the narrowest screen."""


class Trend(NamedTuple):
    """A figure over time, oldest first."""

    values: list[float]
    games_each: int
    """How many games a value is the mean of. The first may have fewer."""
    start: float
    """When the first game ended."""
    end: float


class Standard(NamedTuple):
    """How well some games were played. The fields' names are keys of `stats --json`."""

    games: int
    wins: int
    average_score: float | None
    accuracy: float | None
    """The mean of the games that have been graded."""

    @classmethod
    def of(cls, games: list[CountedGame]) -> "Standard":
        accuracies = [game.accuracy for game in games if game.accuracy is not None]
        return cls(
            games=len(games),
            wins=len([game for game in games if game.solved]),
            average_score=mean_score(games),
            accuracy=fmean(accuracies) if accuracies else None,
        )


class Bests(NamedTuple):
    """The records among games won without help. The fields' names are keys of `stats --json`."""

    guesses: int | None
    seconds: float | None
    accuracy: int | None

    @classmethod
    def of(cls, unaided: list[CountedGame]) -> "Bests":
        wins = [game for game in unaided if game.solved]
        accuracies = [game.accuracy for game in wins if game.accuracy is not None]
        return cls(
            guesses=min((game.guesses for game in wins), default=None),
            seconds=min((game.seconds for game in wins if game.seconds > 0), default=None),
            accuracy=max(accuracies, default=None),
        )


class GameFigures(NamedTuple):
    """All the figures of one game, with one rival or none."""

    game: Game
    rival: str | None
    summary: StatsSummary
    unaided: Standard
    helped: Standard
    bests: Bests
    guesses_trend: Trend | None
    accuracy_trend: Trend | None
    """The trends follow the unaided games or, if there are none, the helped ones."""

    @classmethod
    def of(cls, game: Game, rival: str | None, games: list[CountedGame]) -> "GameFigures":
        """Sum up games that are in the order of play."""
        unaided = [entry for entry in games if not entry.hints]
        helped = [entry for entry in games if entry.hints]
        charted = unaided if unaided else helped
        scores = [(entry.ended, entry.score) for entry in charted]
        accuracies = [
            (entry.ended, entry.accuracy) for entry in charted if entry.accuracy is not None
        ]
        return cls(
            game=game,
            rival=rival,
            summary=StatsSummary.of(games),
            unaided=Standard.of(unaided),
            helped=Standard.of(helped),
            bests=Bests.of(unaided),
            guesses_trend=_trend(scores),
            accuracy_trend=_trend(accuracies),
        )

    @property
    def title(self) -> str:
        """In English, for programs."""
        return game_title(self.game, self.rival)

    @property
    def worded_title(self) -> str:
        return worded_title(self.game, self.rival)

    @property
    def optimum(self) -> float | None:
        """The average of optimal play, if it is known."""
        return optimal_mean(self.game)


def figures_by_game(games: list[CountedGame]) -> list[GameFigures]:
    """The figures of each game and rival, in the order in which they were first played."""
    groups: dict[tuple[Rules, StoredVariants], list[CountedGame]] = {}
    for entry in games:
        groups.setdefault((entry.rules, entry.variants), []).append(entry)
    return [
        GameFigures.of(Game.of(rules, variants), variants.rival, group)
        for (rules, variants), group in groups.items()
    ]


def _trend(timed_values: list[tuple[float, int]]) -> Trend | None:
    if not timed_values:
        return None
    times = [time for time, _ in timed_values]
    values = [value for _, value in timed_values]
    games_each = math.ceil(len(values) / MOST_COLUMNS)
    # Counted from the latest game, so that the column that matters most is a full one.
    ends = reversed(range(len(values), 0, -games_each))
    means = [fmean(values[max(end - games_each, 0) : end]) for end in ends]
    return Trend(means, games_each, start=times[0], end=times[-1])
