"""A player's record as a server sends it."""

import math
from collections.abc import Sequence

from mastermind_shared.deduction.moves import MOVES
from mastermind_shared.language import Plural, number, tr, trc, trn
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
from mastermind_shared.wording import decimal, guesses, minutes, percent

_FULL_ACCURACY = 100
_DAYS = Plural("{count} day", "{count} days")


def stats_reply(record: PlayerRecord, games: GamesPage, notes: Sequence[Remark]) -> StatsReply:
    if record.ungraded:
        waiting = trn(
            "The coach is still grading {count} game. Look again soon.",
            "The coach is still grading {count} games. Look again soon.",
            record.ungraded,
        )
        notes = [*notes, Remark(waiting, "muted")]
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
        Figure(tr("Games"), number(summary.games)),
        Figure(trc("the share of games", "Won"), percent(summary.win_rate)),
        Figure(tr("Average guesses"), decimal(summary.average_score or 0, 2)),
        Figure(tr("Wins in a row"), number(summary.streak)),
        Figure(tr("Most wins in a row"), number(summary.best_streak)),
    ]


def _kind(figures: GameFigures) -> KindView:
    charts = []
    if figures.guesses_trend is not None:
        top = 2 * math.ceil(max(figures.guesses_trend.values) / 2)  # So its middle is whole too.
        charts.append(_chart(words.guesses_title(figures), figures.guesses_trend, top))
    if figures.accuracy_trend is not None:
        charts.append(_chart(words.accuracy_title(figures), figures.accuracy_trend, _FULL_ACCURACY))
    standards = [
        trc("figures, as a sentence", "{figures}.", figures=standard)
        for standard in words.standards(figures)
    ]
    return KindView(
        key=figures.title,
        title=figures.worded_title,
        totals=_totals(figures.summary),
        notes=[*standards, *words.notes_on_average(figures)],
        bests=_bests(figures.bests),
        charts=charts,
        wins=_wins(figures.summary.histogram),
    )


def _bests(bests: Bests) -> list[Figure]:
    figures = []
    if bests.guesses is not None:
        figures.append(Figure(tr("Fewest guesses"), str(bests.guesses)))
    if bests.seconds is not None:
        figures.append(Figure(tr("Fastest time"), minutes(bests.seconds)))
    if bests.accuracy is not None:
        figures.append(Figure(tr("Best accuracy"), str(bests.accuracy)))
    return figures


def _chart(title: str, trend: Trend, top: int) -> TrendChart:
    caption = trn(
        "Each column is the average of {count} game.",
        "Each column is the average of {count} games.",
        trend.games_each,
    )
    if trend.games_each == 1:
        caption = tr("Each column is one game.")
    values = ", ".join(decimal(round(value, 1)) for value in trend.values)
    return TrendChart(
        title=title,
        values=trend.values,
        top=top,
        start=trend.start,
        end=trend.end,
        caption=caption,
        spoken=tr("From the oldest to the newest: {figures}.", figures=values),
    )


def _wins(histogram: dict[int, int]) -> list[WinsBar]:
    if not histogram:
        return []
    lengths = range(min(histogram), max(histogram) + 1)
    return [WinsBar(guesses(length), histogram.get(length, 0)) for length in lengths]


def _daily(record: PlayerRecord) -> DailyView:
    dailies = record.dailies
    figures = [
        Figure(trc("days in a row", "Streak"), str(_DAYS.of(dailies.streak))),
        Figure(tr("Best streak"), str(_DAYS.of(dailies.best_streak))),
    ]
    weeks = [
        [CalendarDay(day.isoformat(), dailies.outcome(day)) for day in week]
        for week in calendar_weeks(record.today)
    ]
    return DailyView(figures, weeks)


def _training(progress: Progress) -> TrainingView:
    known, next_move = progress.known_moves, progress.next_move
    figures = [
        Figure(tr("Rating"), str(progress.rating)),
        Figure(tr("Solved at the first try"), _share(progress.solved, progress.puzzles)),
        Figure(tr("Moves that you know"), _share(len(known), len(MOVES))),
    ]
    advice = tr("You know every move.")
    if next_move is not None:
        advice = tr(
            'The one to learn next is in lesson {number}, "{title}".',
            number=next_move.lesson,
            title=next_move.title,
        )
    moves = [MoveView(str(move.title), move in known) for move in MOVES]
    return TrainingView(figures, moves, advice)


def _share(part: int, whole: int) -> str:
    return tr("{part} of {whole}", part=number(part), whole=number(whole))
