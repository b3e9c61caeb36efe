"""A league as it is shown: its words and figures, for a terminal or a page to draw."""

from msgspec import Struct

from mastermind_shared.matches.league.chart import Chart, rating_chart
from mastermind_shared.matches.league.table import League, LeagueMember
from mastermind_shared.wording import counted

_HEADINGS = ("Rating", "Matches", "Wins", "Guesses", "Accuracy", "Attendance", "Helped")
_LEGEND = (
    "Guesses is the mean for a round: lower is better.",
    "Accuracy, out of 100, judges the reasoning and not the luck.",
    "Helped counts the boards on which a hint was taken.",
)
_NO_FIGURE = "-"


class LeagueRow(Struct, frozen=True):
    rank: int
    name: str
    figures: tuple[str, ...]
    """What stands under each heading."""


class LeagueView(Struct, frozen=True):
    summary: str
    headings: tuple[str, ...]
    """Of the columns after the rank and the name."""
    rows: tuple[LeagueRow, ...]
    legend: tuple[str, ...]
    notices: tuple[str, ...]
    can_merge_names: bool
    """Whether counting people of one name as one makes a difference, so is worth offering."""
    chart: Chart | None


def league_view(league: League) -> LeagueView:
    return LeagueView(
        summary=_summary(league),
        headings=_HEADINGS,
        rows=tuple(_row(member) for member in league.members),
        legend=_LEGEND,
        notices=tuple(league.notices),
        can_merge_names=league.can_merge_names,
        chart=rating_chart(league) if league.members else None,
    )


def _summary(league: League) -> str:
    """As in "12 matches, 25 players, 2026-09-04 to 2026-12-18"."""
    if not league.days:
        return "No matches yet."
    first, last = league.days[0], league.days[-1]
    period = str(first) if first == last else f"{first} to {last}"
    matches = counted(len(league.days), "match", "matches")
    return f"{matches}, {counted(len(league.members), 'player')}, {period}"


def _row(member: LeagueMember) -> LeagueRow:
    figures = (
        str(member.rating),
        str(member.matches),
        str(member.wins),
        _NO_FIGURE if member.mean_guesses is None else f"{member.mean_guesses:.2f}",
        _NO_FIGURE if member.accuracy is None else f"{member.accuracy:.0f}",
        f"{member.attendance:.0%}",
        str(member.helped),
    )
    return LeagueRow(member.rank, member.name, figures)
