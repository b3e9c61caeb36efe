"""A player's record as `stats --json` prints it."""

from typing import Any

from mastermind_shared.stats.by_game import GameFigures, Trend
from mastermind_shared.stats.record import PlayerRecord
from mastermind_shared.training.progress import Progress


def stats_data(record: PlayerRecord) -> dict[str, Any]:
    dailies = record.dailies
    return {
        **record.summary._asdict(),
        "made": record.made,
        "rules": {figures.title: _game_data(figures) for figures in record.by_game},
        "unaided": record.unaided._asdict(),
        "helped": record.helped._asdict(),
        "mistakes": record.mistakes,
        "ungraded": record.ungraded,
        "opponents": [opponent._asdict() for opponent in record.opponents],
        "daily": {
            "streak": dailies.streak,
            "best_streak": dailies.best_streak,
            "days": {day.isoformat(): solved for day, solved in dailies.days.items()},
        },
        "training": _training_data(record.training),
    }


def _training_data(progress: Progress | None) -> dict[str, Any] | None:
    if progress is None:
        return None
    next_move = progress.next_move
    return {
        "rating": progress.rating,
        "puzzles": progress.puzzles,
        "solved": progress.solved,
        "known_moves": [move.key for move in progress.known_moves],
        "next_move": next_move.key if next_move else None,
    }


def _game_data(figures: GameFigures) -> dict[str, Any]:
    return {
        **figures.summary._asdict(),
        "optimum": figures.optimum,
        "unaided": figures.unaided._asdict(),
        "helped": figures.helped._asdict(),
        "bests": figures.bests._asdict(),
        "charts": {
            "accuracy": _trend_data(figures.accuracy_trend),
            "guesses": _trend_data(figures.guesses_trend),
        },
    }


def _trend_data(trend: Trend | None) -> dict[str, Any] | None:
    if trend is None:
        return None
    return trend._asdict()
