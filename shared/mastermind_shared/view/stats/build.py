"""A player's record as a server sends it."""

import math
from collections.abc import Sequence

from mastermind_shared.deduction.moves import MOVES
from mastermind_shared.stats.by_game import Bests, GameFigures, Trend
from mastermind_shared.stats.daily import calendar_weeks
from mastermind_shared.stats.record import PlayerRecord
from mastermind_shared.stats.summary import StatsSummary
from mastermind_shared.training.progress import Progress
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.stats import words
from mastermind_shared.view.stats.model import (
    CalendarDay,
    DailyView,
    Figure,
    GamesPage,
    KindView,
    MoveView,
    StatsReply,
    TrainingView,
    TrendChart,
    WinsBar,
)
from mastermind_shared.wording import counted, guesses, minutes

_FULL_ACCURACY = 100


def stats_reply(record: PlayerRecord, games: GamesPage, notes: Sequence[Remark]) -> StatsReply:
    if record.ungraded:
        waiting = counted(record.ungraded, "game")
        notes = [*notes, Remark(f"The coach is still grading {waiting}. Look again soon.", "muted")]
    return StatsReply(
        totals=_totals(record.summary) if len(record.by_game) > 1 else [],
        kinds=[_kind(figures) for figures in record.most_played_first],
        mistake=words.most_common_mistake(record.mistakes) if record.mistakes else "",
        daily=_daily(record),
        training=None if record.training is None else _training(record.training),
        games=games,
        notes=notes,
    )


def _totals(summary: StatsSummary) -> list[Figure]:
    return [
        Figure("Games", f"{summary.games:,}"),
        Figure("Won", f"{summary.win_rate:.0%}"),
        Figure("Average guesses", f"{summary.average_score:.2f}"),
        Figure("Wins in a row", f"{summary.streak:,}"),
        Figure("Most wins in a row", f"{summary.best_streak:,}"),
    ]


def _kind(figures: GameFigures) -> KindView:
    charts = []
    if figures.guesses_trend is not None:
        top = 2 * math.ceil(max(figures.guesses_trend.values) / 2)  # So its middle is whole too.
        charts.append(_chart(words.guesses_title(figures), figures.guesses_trend, top))
    if figures.accuracy_trend is not None:
        charts.append(_chart(words.accuracy_title(figures), figures.accuracy_trend, _FULL_ACCURACY))
    standards = [f"{standard}." for standard in words.standards(figures)]
    return KindView(
        title=figures.title,
        totals=_totals(figures.summary),
        notes=[*standards, *words.notes_on_average(figures)],
        bests=_bests(figures.bests),
        charts=charts,
        wins=_wins(figures.summary.histogram),
    )


def _bests(bests: Bests) -> list[Figure]:
    figures = []
    if bests.guesses is not None:
        figures.append(Figure("Fewest guesses", str(bests.guesses)))
    if bests.seconds is not None:
        figures.append(Figure("Fastest time", minutes(bests.seconds)))
    if bests.accuracy is not None:
        figures.append(Figure("Best accuracy", str(bests.accuracy)))
    return figures


def _chart(title: str, trend: Trend, top: int) -> TrendChart:
    caption = f"Each column is the average of {trend.games_each:,} games."
    if trend.games_each == 1:
        caption = "Each column is one game."
    values = ", ".join(f"{round(value, 1):g}" for value in trend.values)
    return TrendChart(
        title=title,
        values=trend.values,
        top=top,
        start=trend.start,
        end=trend.end,
        caption=caption,
        spoken=f"From the oldest to the newest: {values}.",
    )


def _wins(histogram: dict[int, int]) -> list[WinsBar]:
    if not histogram:
        return []
    lengths = range(min(histogram), max(histogram) + 1)
    return [WinsBar(guesses(length), histogram.get(length, 0)) for length in lengths]


def _daily(record: PlayerRecord) -> DailyView:
    dailies = record.dailies
    figures = [
        Figure("Streak", counted(dailies.streak, "day")),
        Figure("Best streak", counted(dailies.best_streak, "day")),
    ]
    weeks = [
        [CalendarDay(day.isoformat(), dailies.outcome(day)) for day in week]
        for week in calendar_weeks(record.today)
    ]
    return DailyView(figures, weeks)


def _training(progress: Progress) -> TrainingView:
    known, next_move = progress.known_moves, progress.next_move
    figures = [
        Figure("Rating", str(progress.rating)),
        Figure("Solved at the first try", f"{progress.solved:,} of {progress.puzzles:,}"),
        Figure("Moves that you know", f"{len(known)} of {len(MOVES)}"),
    ]
    advice = "You know every move."
    if next_move is not None:
        advice = f'The one to learn next is in lesson {next_move.lesson}, "{next_move.title}".'
    return TrainingView(figures, [MoveView(move.title, move in known) for move in MOVES], advice)
