"""The term in tables and charts: a leader's view of the club, and one member's record."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypeAlias

from mastermind_shared.clubs import words
from mastermind_shared.clubs.club import Club, ClubMember
from mastermind_shared.clubs.difficulties import how_help_is_judged, needs_help_with
from mastermind_shared.clubs.homework import Marked, done_and_owed
from mastermind_shared.clubs.pages.frame import (
    NO_FIGURE,
    inner_page,
    path_of,
    plain,
    result_cell,
    tab_page,
    up_to,
)
from mastermind_shared.clubs.pages.members import changing_a_member
from mastermind_shared.clubs.replies import (
    ClubButton,
    ClubPage,
    ClubSection,
    Grid,
    GridCell,
    PageLink,
)
from mastermind_shared.clubs.term import Term
from mastermind_shared.language import Phrase, tr, trc, trn
from mastermind_shared.matches.league.chart import Chart, line_chart
from mastermind_shared.matches.league.rating import FIRST_RATING
from mastermind_shared.protocol.club_commands import ExportClub
from mastermind_shared.view.kept.lists import MATCHES, still_grading
from mastermind_shared.view.kept.model import StandingRow, Standings
from mastermind_shared.view.prose import Remark
from mastermind_shared.wording import listed

_Line: TypeAlias = tuple[str, Mapping[date, int]]
"""Its name on a chart, and its figure for each week."""

_TOP = 5
_DAYS_SHOWN = 20
_RATING = Phrase("Rating", "a short column")
_HEADINGS = (
    _RATING,
    Phrase("Matches", "a short column"),
    Phrase("Wins", "a short column"),
    Phrase("Accuracy", "a short column"),
    Phrase("Present", "a short column: days at the club"),
    Phrase("Homework", "a short column"),
)
_LEGEND = Phrase(
    "A rating starts at {rating}, and goes by places in matches. "
    "Accuracy, out of 100, judges the reasoning and not the luck, and leaves out teams. "
    "Homework counts once it is done, or its date has passed.",
    rating=FIRST_RATING,
)


def progress_page(term: Term, homework: Sequence[Marked], today: date) -> ClubPage:
    club = term.club
    sections = [_table(term, homework, today), _help(term, homework, today)]
    if term.matches:
        charts = _accuracy_chart(term, [_whole_club(term)])
        lines = plain(
            tr("Each week is named by its Monday. Each member's own page has their charts.")
        )
        matches = PageLink(tr("All the matches"), path_of(club, "matches"))
        sections.append(ClubSection(title=tr("Week by week"), lines=lines, charts=charts))
        sections += [_attendance(term), ClubSection(links=(matches,))]
    return tab_page(club, "progress", sections, changes_often=term.is_being_graded)


def member_page(
    term: Term, member: ClubMember, homework: Sequence[Marked], today: date
) -> ClubPage:
    """For a leader."""
    club = term.club
    sections = [
        changing_a_member(club, member),
        _record(term, member, homework, today, compared=True),
    ]
    needs = needs_help_with(member, term, homework, today)
    if needs:
        sections.append(ClubSection(title=tr("Needs help"), lines=plain(*needs)))
    sections += _homework_done(club, member, homework, today, member.number)
    return inner_page(club, member.label, up_to(club, "members"), sections)


def own_record_page(
    term: Term, member: ClubMember, homework: Sequence[Marked], today: date
) -> ClubPage:
    """The top is at most half of the table, so nobody is seen to be last."""
    sections = [_record(term, member, homework, today, compared=False)]
    played = [each for each in term.best_first if term.standing(each).matches]
    rows = [
        StandingRow(term.standing(each).rank, each.label, (str(term.standing(each).rating),))
        for each in played[: min(_TOP, len(played) // 2)]
    ]
    if rows:
        top = Standings(headings=(str(_RATING),), rows=tuple(rows), caption="")
        sections.append(ClubSection(title=tr("The top of the table"), standings=top))
    sections += _homework_done(term.club, member, homework, today)
    return tab_page(term.club, "progress", sections, member=member)


def _name_cell(club: Club, member: ClubMember) -> GridCell:
    return GridCell(member.label, path_of(club, "members", member.number))


def _figures(
    term: Term, member: ClubMember, homework: Sequence[Marked], today: date
) -> tuple[str, ...]:
    """What stands under each of the `_HEADINGS`."""
    standing, attendance = term.standing(member), term.attendance(member)
    return (
        str(standing.rating) if standing.matches else NO_FIGURE,
        str(standing.matches),
        str(standing.wins),
        NO_FIGURE if standing.accuracy is None else f"{standing.accuracy:.0f}",
        _share(sum(attendance.values()), len(attendance)),
        _share(*done_and_owed(member, homework, today)),
    )


def _share(part: int, whole: int) -> str:
    return tr("{part} of {whole}", part=part, whole=whole) if whole else NO_FIGURE


def _table(term: Term, homework: Sequence[Marked], today: date) -> ClubSection:
    club = term.club
    rows = []
    for member in term.best_first:
        place = str(term.standing(member).rank or NO_FIGURE)
        figures = map(GridCell, (place, *_figures(term, member, homework, today)))
        rows.append((_name_cell(club, member), *figures))
    summary = tr("No match has been played yet.")
    if term.matches:
        summary = trn(
            "By {today}, the club has played {matches}, on {count} day.",
            "By {today}, the club has played {matches}, on {count} days.",
            len(term.days),
            today=words.long_day(today),
            matches=MATCHES.of(len(term.matches)),
        )
    return ClubSection(
        title=tr("The term's table"),
        lines=(Remark(summary), still_grading()) if term.is_being_graded else plain(summary),
        grid=Grid(
            (
                tr("Name"),
                trc("a short column: first, second, third", "Place"),
                *map(str, _HEADINGS),
            ),
            tuple(rows),
        ),
        notes=(str(_LEGEND),),
        buttons=(
            ClubButton(tr("Download for Excel (.xlsx)"), ExportClub(club=club.id, format="xlsx")),
            ClubButton(tr("Download as CSV"), ExportClub(club=club.id, format="csv")),
        ),
    )


def _help(term: Term, homework: Sequence[Marked], today: date) -> ClubSection:
    """Those with the most needs come first. Not handing in is another matter."""
    club = term.club
    needs = {member: needs_help_with(member, term, homework, today) for member in club.members}
    needy = sorted(filter(needs.get, club.members), key=lambda member: -len(needs[member]))
    rows = [(_name_cell(club, member), GridCell(" ".join(needs[member]))) for member in needy]
    lines = [] if rows else [tr("Nobody stands out so far.")]
    behind = [
        member.label
        for member in club.members
        if any(marked.is_overdue(member, today) for marked in homework)
    ]
    if behind:
        lines.append(
            trn(
                "Homework is overdue from {names}.",
                "Homework is overdue from {names}.",
                len(behind),
                names=listed(behind),
            )
        )
    return ClubSection(
        title=tr("Who needs help"),
        lines=plain(*lines),
        grid=Grid(
            (tr("Name"), trc("a column: what a pupil needs help with", "With what")), tuple(rows)
        )
        if rows
        else None,
        notes=(how_help_is_judged(),),
    )


def _attendance(term: Term) -> ClubSection:
    days = list(reversed(term.days[-_DAYS_SHOWN:]))
    cells = {
        True: GridCell(trc("a pupil on one day, very short", "here"), tone="good"),
        False: GridCell(trc("a pupil on one day, very short", "away"), tone="bad"),
        None: GridCell(NO_FIGURE, tone="muted"),
    }
    rows = []
    for member in term.club.members:
        attendance = term.attendance(member)
        rows.append((_name_cell(term.club, member), *(cells[attendance.get(day)] for day in days)))
    notes = [tr("It has each day with a match. Whoever had a seat in that room was here.")]
    if len(days) < len(term.days):
        notes.append(
            tr("These are the last {days} days. The downloads have them all.", days=_DAYS_SHOWN)
        )
    grid = Grid((tr("Name"), *map(words.short_day, days)), tuple(rows))
    return ClubSection(title=tr("Attendance"), grid=grid, notes=tuple(notes))


def _record(
    term: Term, member: ClubMember, homework: Sequence[Marked], today: date, *, compared: bool
) -> ClubSection:
    own = term.weekly_accuracies(member)
    accuracies: list[_Line] = [(member.label, own)]
    if compared and own:
        accuracies.append(_whole_club(term))
    ratings = [(member.label, term.weekly_ratings(member))]
    charts = (
        *_accuracy_chart(term, accuracies),
        *_chart(tr("Rating, week by week"), term, ratings, in_sight=[FIRST_RATING]),
    )
    figures = zip(map(str, _HEADINGS), _figures(term, member, homework, today), strict=True)
    rows = tuple((GridCell(heading), GridCell(figure)) for heading, figure in figures)
    grid = Grid((trc("a short column", "In all"), trc("a short column", "So far")), rows)
    return ClubSection(title=tr("This term"), charts=charts, grid=grid, notes=(str(_LEGEND),))


def _whole_club(term: Term) -> _Line:
    return tr("The whole club"), term.weekly_accuracies(*term.club.members)


def _accuracy_chart(term: Term, lines: Sequence[_Line]) -> tuple[Chart, ...]:
    return _chart(tr("Accuracy, week by week"), term, lines, in_sight=[0, 100])


def _chart(
    caption: str, term: Term, lines: Sequence[_Line], in_sight: list[int]
) -> tuple[Chart, ...]:
    """One chart, or none if there is nothing to draw. Each week is named by its Monday."""
    numbers = {week: number for number, week in enumerate(term.weeks, start=1)}
    points = [
        (name, [(numbers[week], figure) for week, figure in figures.items()])
        for name, figures in lines
        if figures
    ]
    return (line_chart(caption, term.weeks, points, in_sight),) if points else ()


def _homework_done(
    club: Club, member: ClubMember, homework: Sequence[Marked], today: date, *end_of_path: int
) -> list[ClubSection]:
    rows = [
        (
            GridCell(
                words.title_of(each.homework),
                path_of(club, "homework", each.homework.id, *end_of_path),
            ),
            GridCell(words.short_day(each.homework.due)),
            result_cell(words.homework_result(each, member, today)),
        )
        for each in homework
    ]
    grid = Grid(
        (
            tr("Homework"),
            trc("a column, of homework", "Due"),
            trc("a column, of homework", "How it stands"),
        ),
        tuple(rows),
    )
    return [ClubSection(title=tr("Homework"), grid=grid)] if rows else []
