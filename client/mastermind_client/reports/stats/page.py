"""A player's record as a page, which the full screen draws and `stats` prints."""

import math
from collections import Counter
from datetime import date

from mastermind_client.reports.figures import histogram
from mastermind_client.reports.stats.calendar import calendar_lines
from mastermind_shared.game.tally import Tally
from mastermind_shared.language import number, tr, trc, trn
from mastermind_shared.shown_names import shown_name
from mastermind_shared.stats.by_game import Bests, GameFigures, Trend
from mastermind_shared.stats.record import PlayerRecord
from mastermind_shared.view.prose import ChartRow, Page, PageLine, Remark
from mastermind_shared.view.stats import words
from mastermind_shared.view.training import progress_lines
from mastermind_shared.wording import date_in_report, guesses, minutes

_CHART_ROWS = 4
_FULL_ACCURACY = 100


def stats_page(record: PlayerRecord) -> Page:
    paragraphs: list[list[PageLine]] = []
    if len(record.by_game) > 1:
        paragraphs.append([Remark(tr("In all: {figures}", figures=record.summary), "strong")])
    for figures in record.most_played_first:
        paragraphs += _game_paragraphs(figures)
    paragraphs += [_mistake_lines(record), _daily_lines(record), _opponent_lines(record)]
    if record.training is not None:
        paragraphs.append(progress_lines(record.training))
    if record.made:
        paragraphs.append([trn("As maker: {count} game.", "As maker: {count} games.", record.made)])

    lines: list[PageLine] = []
    for paragraph in paragraphs:
        if lines and paragraph:
            lines.append("")
        lines += paragraph
    return Page(tr("Statistics"), lines or [tr("No games yet.")])


def _game_paragraphs(figures: GameFigures) -> list[list[PageLine]]:
    paragraphs = [_figure_lines(figures)]
    if figures.accuracy_trend is not None:
        title = words.accuracy_title(figures)
        paragraphs.append(_chart(title, figures.accuracy_trend, top=_FULL_ACCURACY))
    if figures.guesses_trend is not None:
        title = words.guesses_title(figures)
        # Rounded up, so that every row of the chart stands for a whole number.
        top = _CHART_ROWS * math.ceil(max(figures.guesses_trend.values) / _CHART_ROWS)
        paragraphs.append(_chart(title, figures.guesses_trend, top=max(top, _CHART_ROWS)))
    if figures.summary.wins:
        bars = histogram(Tally(Counter(figures.summary.histogram)))
        paragraphs.append([Remark("  " + tr("Your wins")), *(Remark(bar) for bar in bars)])
    return paragraphs


def _figure_lines(figures: GameFigures) -> list[PageLine]:
    heading = tr(
        "{rules}: {figures}",
        rules=figures.worded_title,
        figures=figures.summary,
    )
    lines: list[PageLine] = [Remark(heading, "strong")]
    notes = words.notes_on_average(figures)
    if notes:
        lines.append(Remark(f"  {' '.join(notes)}", "muted"))
    lines += [Remark(f"  {standard}") for standard in words.standards(figures)]
    if figures.unaided.wins:
        bests = tr("Personal bests: {figures}", figures=_bests_text(figures.bests))
        lines.append(Remark(f"  {bests}", "good"))
    return lines


def _bests_text(bests: Bests) -> str:
    parts = []
    if bests.guesses is not None:
        parts.append(guesses(bests.guesses))
    if bests.seconds is not None:
        parts.append(tr("time {time}", time=minutes(bests.seconds)))
    if bests.accuracy is not None:
        parts.append(tr("accuracy {accuracy}", accuracy=bests.accuracy))
    return ", ".join(parts)


def _chart(title: str, trend: Trend, top: int) -> list[PageLine]:
    """Columns that rise from 0 towards `top`, in steps of half a row."""
    # Even 0 gets the lowest step, so that no game looks left out.
    heights = [max(round(2 * _CHART_ROWS * value / top), 1) for value in trend.values]
    lines: list[PageLine] = [Remark(f"  {title}")]
    for row in reversed(range(_CHART_ROWS)):
        halves = tuple(min(max(height - 2 * row, 0), 2) for height in heights)
        lines.append(ChartRow(label=f"{top * (row + 1) // _CHART_ROWS:5}", halves=halves))
    column = trn("{count} game to a column", "{count} games to a column", trend.games_each)
    return [*lines, Remark(f"      {_period(trend)}, {column}", "muted")]


def _period(trend: Trend) -> str:
    start, end = (date_in_report(date.fromtimestamp(time)) for time in (trend.start, trend.end))
    if start == end:
        return start
    return trc("between two dates", "{start} to {end}", start=start, end=end)


def _mistake_lines(record: PlayerRecord) -> list[PageLine]:
    lines: list[PageLine] = []
    if record.mistakes:
        lines.append(Remark(words.most_common_mistake(record.mistakes), "strong"))
    if record.ungraded:
        text = trn(
            "Accuracy is still to come for {count} game. A few are added each time.",
            "Accuracy is still to come for {count} games. A few are added each time.",
            record.ungraded,
        )
        lines.append(Remark(text, "muted"))
    return lines


def _daily_lines(record: PlayerRecord) -> list[PageLine]:
    dailies = record.dailies
    if not dailies.days:
        return []
    title = trn(
        "Daily code: streak {count} day (best {best})",
        "Daily code: streak {count} days (best {best})",
        dailies.streak,
        best=dailies.best_streak,
    )
    calendar = calendar_lines(dailies, record.today)
    return [Remark(title, "strong"), *(Remark(f"  {line}") for line in calendar)]


def _opponent_lines(record: PlayerRecord) -> list[PageLine]:
    if not record.opponents:
        return []
    lines: list[PageLine] = [Remark(tr("Against each opponent"), "strong")]
    for name, won, drawn, lost in record.opponents:
        score = tr(
            "{name}: you won {won}, drew {drawn}, lost {lost}",
            name=shown_name(name),
            won=number(won),
            drawn=number(drawn),
            lost=number(lost),
        )
        lines.append(Remark(f"  {score}"))
    return lines
