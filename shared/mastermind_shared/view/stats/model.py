"""The statistics of a card's games, as plain data. See docs/programming/views.md.

Dates and times are left for the client to spell, in its own calendar and time zone.
"""

from collections.abc import Sequence

from msgspec import Struct

from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol.fields import Message
from mastermind_shared.stats.daily import DayOutcome
from mastermind_shared.view.kept.model import Button, ListLine
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import Highlight, RowView, RulesView


class Figure(Struct, frozen=True):
    label: str
    value: str


class TrendChart(Struct, frozen=True, kw_only=True):
    title: str
    values: Sequence[float]
    """A column for each, oldest first."""
    top: int
    """The end of the scale, which starts at 0."""
    start: float
    """When the first game ended."""
    end: float
    caption: str
    spoken: str
    """The columns in words."""


class WinsBar(Struct, frozen=True):
    label: str
    wins: int


class KindView(Struct, frozen=True, kw_only=True):
    """The figures of one kind of game."""

    key: str
    """It is the same in every language."""
    title: str
    totals: Sequence[Figure]
    notes: Sequence[str]
    bests: Sequence[Figure]
    charts: Sequence[TrendChart]
    wins: Sequence[WinsBar]


class CalendarDay(Struct, frozen=True):
    day: str
    """As YYYY-MM-DD."""
    outcome: DayOutcome


class DailyView(Struct, frozen=True):
    figures: Sequence[Figure]
    weeks: Sequence[Sequence[CalendarDay]]
    """Each from its Monday. The last ends with today."""


class MoveView(Struct, frozen=True):
    title: str
    is_known: bool


class TrainingView(Struct, frozen=True):
    figures: Sequence[Figure]
    moves: Sequence[MoveView]
    advice: str


class GamesPage(Struct, frozen=True):
    lines: Sequence[ListLine]
    """Newest first."""
    number: int
    pages: int


class StatsReply(Message, frozen=True, kw_only=True, tag="stats"):
    totals: Sequence[Figure]
    """Of all games. Empty unless there are several kinds."""
    kinds: Sequence[KindView]
    """The most played first."""
    mistake: str
    daily: DailyView
    training: TrainingView | None
    games: GamesPage
    notes: Sequence[Remark]


class ReplayStep(Struct, frozen=True):
    """What is said once a row has been played."""

    remarks: Sequence[Remark]
    highlights: Sequence[Highlight]


class ReplayReply(Message, frozen=True, kw_only=True, tag="replay"):
    line: ListLine
    rules: RulesView
    rows: Sequence[RowView]
    steps: Sequence[ReplayStep]
    """One for each row."""
    code: Code | None
    review: Button
