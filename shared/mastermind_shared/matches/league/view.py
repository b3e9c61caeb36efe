"""A league as it is shown: its words and figures, for a terminal or a page to draw."""

from msgspec import Struct

from mastermind_shared.language import Phrase, tr, trc, trn
from mastermind_shared.matches.league.chart import Chart, rating_chart
from mastermind_shared.matches.league.people import name_in_table
from mastermind_shared.matches.league.table import League, LeagueMember
from mastermind_shared.wording import date_in_report, decimal, percent

_HEADINGS = (
    Phrase("Rating", "a short column"),
    Phrase("Matches", "a short column"),
    Phrase("Wins", "a short column"),
    Phrase("Guesses", "a short column"),
    Phrase("Accuracy", "a short column"),
    Phrase("Attendance", "a short column"),
    Phrase("Helped", "a short column: boards with a hint"),
)
_LEGEND = (
    Phrase("Guesses is the mean for a round: lower is better."),
    Phrase("Accuracy, out of 100, judges the reasoning and not the luck."),
    Phrase("Helped counts the boards on which a hint was taken."),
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
        headings=tuple(map(str, _HEADINGS)),
        rows=tuple(_row(member) for member in league.members),
        legend=tuple(map(str, _LEGEND)),
        notices=tuple(league.notices),
        can_merge_names=league.can_merge_names,
        chart=rating_chart(league) if league.members else None,
    )


def _summary(league: League) -> str:
    """As in "12 matches, 25 players, 2026-09-04 to 2026-12-18"."""
    if not league.days:
        return tr("No matches yet.")
    first, last = date_in_report(league.days[0]), date_in_report(league.days[-1])
    period = (
        first if first == last else trc("two dates", "{first} to {last}", first=first, last=last)
    )
    matches = trn("{count} match", "{count} matches", len(league.days))
    players = trn("{count} player", "{count} players", len(league.members))
    return f"{matches}, {players}, {period}"


def _row(member: LeagueMember) -> LeagueRow:
    figures = (
        str(member.rating),
        str(member.matches),
        str(member.wins),
        _NO_FIGURE if member.mean_guesses is None else decimal(member.mean_guesses, 2),
        _NO_FIGURE if member.accuracy is None else f"{member.accuracy:.0f}",
        percent(member.attendance),
        str(member.helped),
    )
    return LeagueRow(member.rank, name_in_table(member.name), figures)
