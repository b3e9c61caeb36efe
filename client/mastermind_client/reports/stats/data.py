"""A player's record as `stats --json` prints it."""

from typing import Any

from mastermind_client.reports.stats.progress import GameFigures, Trend
from mastermind_client.reports.stats.record import PlayerRecord


def stats_data(record: PlayerRecord) -> dict[str, Any]:
    dailies = record.dailies
    return {
        **record.summary._asdict(),
        "made": record.made,
        "rules": {progress.title: _rule_set_data(progress) for progress in record.by_rules},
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
    }


def _rule_set_data(progress: GameFigures) -> dict[str, Any]:
    return {
        **progress.summary._asdict(),
        "optimum": progress.optimum,
        "unaided": progress.unaided._asdict(),
        "helped": progress.helped._asdict(),
        "bests": progress.bests._asdict(),
        "charts": {
            "accuracy": _trend_data(progress.accuracy_trend),
            "guesses": _trend_data(progress.guesses_trend),
        },
    }


def _trend_data(trend: Trend | None) -> dict[str, Any] | None:
    if trend is None:
        return None
    return trend._asdict()
