"""Figures over time, such as the leaders' ratings, as the points and labels of a drawing."""

import math
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from mastermind_shared.language import tr
from mastermind_shared.matches.league.people import name_in_table
from mastermind_shared.matches.league.rating import FIRST_RATING
from mastermind_shared.matches.league.table import League
from mastermind_shared.wording import day_and_month

MOST_LINES = 6
"""The style sheet has a color and a dash pattern for each."""

_WIDTH, _HEIGHT = 720, 320
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 704, 14, 286
_MOST_DATES = 5
_MOST_GRID_LINES = 6
_GRID_STEPS = (5, 10, 25, 50, 100, 250, 500, 1000)

_Points: TypeAlias = Sequence[tuple[int, int]]
"""Each is the number of a day on the chart, from 1, and a figure."""


class GridLine(Struct, frozen=True):
    """A grid line, and the rating at which it is drawn."""

    y: float
    text: str


class Day(Struct, frozen=True):
    """A mark on the bottom edge, and the day of that match."""

    x: float
    text: str


class Curve(Struct, frozen=True):
    """One player's line, which ends at `x` and `y`."""

    name: str
    rating: int
    points: str
    """As an SVG polyline takes them."""
    x: float
    y: float


class Chart(Struct, frozen=True):
    caption: str
    levels: tuple[GridLine, ...]
    days: tuple[Day, ...]
    lines: tuple[Curve, ...]
    """The leader's first."""
    width: int = _WIDTH
    height: int = _HEIGHT
    left: int = _LEFT
    """With the next three, the edges of the plot. The labels go outside them."""
    right: int = _RIGHT
    top: int = _TOP
    bottom: int = _BOTTOM


class _Axes(NamedTuple):
    matches: int
    levels: range
    """The ratings at which a grid line is drawn, from the bottom edge to the top."""
    shift: float
    """How much of a step each day is drawn to the left. With 0, the last is on the edge."""

    def x(self, match: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (match - self.shift) / self.matches, 1)

    def y(self, rating: int) -> float:
        lowest, highest = self.levels[0], self.levels[-1]
        return round(_BOTTOM - (_BOTTOM - _TOP) * (rating - lowest) / (highest - lowest), 1)


def rating_chart(league: League) -> Chart:
    """For a league with at least one member."""
    leaders = league.members[:MOST_LINES]
    caption = tr("Rating after each match")
    if len(leaders) < len(league.members):
        caption = tr("Rating after each match, for the top {most}", most=MOST_LINES)
    lines = [
        (name_in_table(each.name), [(each.ratings[0].match - 1, FIRST_RATING), *each.ratings])
        for each in leaders
    ]
    return line_chart(caption, league.days, lines, in_sight=[FIRST_RATING], shift=0)


def line_chart(
    caption: str,
    days: Sequence[date],
    lines: Sequence[tuple[str, _Points]],
    in_sight: Sequence[int],
    shift: float = 0.5,
) -> Chart:
    """Each line comes with its name. The scale covers them, and the figures `in_sight`."""
    figures = [figure for _, points in lines for _, figure in points]
    axes = _Axes(len(days), _grid_levels([*in_sight, *figures]), shift)
    return Chart(
        caption=caption,
        levels=tuple(GridLine(axes.y(level), str(level)) for level in axes.levels),
        days=_days(axes, days),
        lines=tuple(_curve(axes, name, points) for name, points in lines),
    )


def _grid_levels(figures: list[int]) -> range:
    spread = max(figures) - min(figures)
    fitting = [step for step in _GRID_STEPS if spread <= step * _MOST_GRID_LINES]
    step = min(fitting, default=_GRID_STEPS[-1])
    lowest = step * math.floor(min(figures) / step)
    highest = max(step * math.ceil(max(figures) / step), lowest + step)
    return range(lowest, highest + 1, step)


def _days(axes: _Axes, days: Sequence[date]) -> tuple[Day, ...]:
    """A few of them, counted back from the latest."""
    every = math.ceil(len(days) / _MOST_DATES)
    marks = []
    for number in range(len(days), 0, -every):
        marks.append(Day(axes.x(number), day_and_month(days[number - 1], short=True)))
    return tuple(marks)


def _curve(axes: _Axes, name: str, points: _Points) -> Curve:
    places = [(axes.x(number), axes.y(figure)) for number, figure in points]
    return Curve(name, points[-1][1], " ".join(f"{x},{y}" for x, y in places), *places[-1])
