"""A league as one HTML file, with no script and nothing to fetch."""

from html import escape
from importlib.resources import files

from mastermind_shared.language import current_language, tr, trc
from mastermind_shared.matches.league.chart import Chart, Curve
from mastermind_shared.matches.league.table import League
from mastermind_shared.matches.league.view import LeagueRow, LeagueView, league_view

_LABEL_GAP = 8
_DATE_DROP = 24


def league_page(league: League) -> str:
    view = league_view(league)
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    title = escape(tr("Mastermind league"))
    lines = [
        "<!doctype html>",
        f'<html lang="{current_language().code}">',
        '<meta charset="utf-8">',
        f"<title>{title}</title>",
        '<meta name="viewport" content="width=device-width">',
        f"<style>\n{style}</style>",
        "<main>",
        f"<h1>{title}</h1>",
        f"<p>{escape(view.summary)}</p>",
    ]
    if view.chart:
        lines += [*_figure(view.chart), *_table(view)]
    return "\n".join([*lines, "</main>", "</html>", ""])


def _figure(chart: Chart) -> list[str]:
    caption = escape(chart.caption)
    lines = [
        f"<figure><figcaption>{caption}</figcaption>",
        f'<svg viewBox="0 0 {chart.width} {chart.height}" role="img" aria-label="{caption}">',
        *_axes(chart),
    ]
    numbered = list(enumerate(chart.lines, start=1))
    for number, curve in numbered:  # The leader's line is solid, and shows through the others.
        lines.append(_curve(curve, number))
    lines += ["</svg>", '<ul class="key">']
    for number, curve in numbered:
        sample = f'<svg class="line-{number}" viewBox="0 0 32 8"><path d="M0 4H32"/></svg>'
        lines.append(f"<li>{sample}<bdi>{escape(curve.name)}</bdi></li>")
    return [*lines, "</ul></figure>"]


def _axes(chart: Chart) -> list[str]:
    lines = []
    for level in chart.levels:
        left, y = chart.left - _LABEL_GAP, level.y
        lines.append(f'<path class="grid" d="M{chart.left} {y}H{chart.right}"/>')
        lines.append(f'<text class="level" x="{left}" y="{y}">{level.text}</text>')
    for day in chart.days:
        x, y = day.x, chart.bottom + _DATE_DROP
        lines.append(f'<path class="grid" d="M{x} {chart.bottom}v{_LABEL_GAP}"/>')
        lines.append(f'<text class="day" x="{x}" y="{y}">{escape(day.text)}</text>')
    return lines


def _curve(curve: Curve, number: int) -> str:
    return (
        f'<g class="line-{number}"><title>{escape(curve.name)}: {curve.rating}</title>'
        f'<polyline points="{curve.points}"/><circle cx="{curve.x}" cy="{curve.y}" r="4"/></g>'
    )


def _table(view: LeagueView) -> list[str]:
    headings = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in view.headings)
    label, player = escape(trc("of a league", "The table")), escape(tr("Player"))
    return [
        f'<div class="scrolls" role="region" aria-label="{label}" tabindex="0"><table>',
        f'<thead><tr><th scope="col">#</th><th scope="col" class="name">{player}</th>',
        f"{headings}</tr>",
        "<tbody>",
        *(_row(row) for row in view.rows),
        "</table></div>",
        f"<p>{escape(' '.join(view.legend))}</p>",
        *(f"<p>{escape(notice)}</p>" for notice in view.notices),
    ]


def _row(row: LeagueRow) -> str:
    name = f'<th scope="row" class="name"><bdi>{escape(row.name)}</bdi></th>'
    cells = "".join(f"<td>{figure}</td>" for figure in row.figures)
    return f"<tr><td>{row.rank}</td>{name}{cells}</tr>"
