"""The leaders' ratings, match by match, as the points and labels of a drawing."""

import math
from typing import NamedTuple

from msgspec import Struct

from mastermind_shared.matches.league.rating import FIRST_RATING
from mastermind_shared.matches.league.table import League, LeagueMember, RatingAfter

MOST_LINES = 6
"""The style sheet has a color and a dash pattern for each."""

_WIDTH, _HEIGHT = 720, 320
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 704, 14, 286
_MOST_DATES = 5
_MOST_GRID_LINES = 6
_GRID_STEPS = (5, 10, 25, 50, 100, 250, 500, 1000)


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

    def x(self, match: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * match / self.matches, 1)

    def y(self, rating: int) -> float:
        lowest, highest = self.levels[0], self.levels[-1]
        return round(_BOTTOM - (_BOTTOM - _TOP) * (rating - lowest) / (highest - lowest), 1)


def rating_chart(league: League) -> Chart:
    """For a league with at least one member."""
    leaders = league.members[:MOST_LINES]
    axes = _Axes(len(league.days), _grid_levels(leaders))
    caption = "Rating after each match"
    if len(leaders) < len(league.members):
        caption += f", for the top {len(leaders)}"
    return Chart(
        caption=caption,
        levels=tuple(GridLine(axes.y(level), str(level)) for level in axes.levels),
        days=_days(axes, league),
        lines=tuple(_curve(axes, member) for member in leaders),
    )


def _grid_levels(members: list[LeagueMember]) -> range:
    ratings = [FIRST_RATING]
    for member in members:
        ratings += [after.rating for after in member.ratings]
    spread = max(ratings) - min(ratings)
    fitting = [step for step in _GRID_STEPS if spread <= step * _MOST_GRID_LINES]
    step = min(fitting, default=_GRID_STEPS[-1])
    lowest = step * math.floor(min(ratings) / step)
    highest = max(step * math.ceil(max(ratings) / step), lowest + step)
    return range(lowest, highest + 1, step)


def _days(axes: _Axes, league: League) -> tuple[Day, ...]:
    """The days of a few matches, counted back from the latest."""
    every = math.ceil(axes.matches / _MOST_DATES)
    days = []
    for match in range(axes.matches, 0, -every):
        day = league.days[match - 1]
        days.append(Day(axes.x(match), f"{day.day} {day:%b}"))
    return tuple(days)


def _curve(axes: _Axes, member: LeagueMember) -> Curve:
    start = RatingAfter(member.ratings[0].match - 1, FIRST_RATING)
    places = [(axes.x(match), axes.y(rating)) for match, rating in (start, *member.ratings)]
    points = " ".join(f"{x},{y}" for x, y in places)
    return Curve(member.name, member.rating, points, *places[-1])
