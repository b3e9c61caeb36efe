"""A club's term as a workbook, and as one wide sheet of CSV. Both are always in English."""

import io
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple, TypeAlias

from mastermind_shared.clubs.club import ClubMember
from mastermind_shared.clubs.difficulties import needs_help_with
from mastermind_shared.clubs.homework import Marked, done_and_owed
from mastermind_shared.clubs.term import Term
from mastermind_shared.clubs.words import homework_result
from mastermind_shared.language import ENGLISH, speaking
from mastermind_shared.matches.spreadsheet import sheet, text_cell

_Value: TypeAlias = str | int | float | None
_Row: TypeAlias = Mapping[str, _Value]

_NAME = "Name"
_NARROWEST, _WIDEST = 10, 60


class _Tab(NamedTuple):
    title: str
    row_of: Callable[[ClubMember], _Row]
    """Every member's has the same keys, which are the headings."""


def term_as_csv(term: Term, homework: Sequence[Marked], today: date) -> bytes:
    rows = []
    for member in term.best_first:
        row: dict[str, _Value] = {_NAME: text_cell(member.label)}
        for tab in _tabs(term, homework, today):
            row |= tab.row_of(member)
        rows.append(row)
    return sheet(list(rows[0]) if rows else [_NAME], rows)


def term_as_workbook(term: Term, homework: Sequence[Marked], today: date) -> bytes:
    """Numbers are stored as numbers and names as text, so no locale misreads either."""
    from openpyxl import Workbook  # It is slow to load.
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for tab in _tabs(term, homework, today):
        rows = [{_NAME: member.label, **tab.row_of(member)} for member in term.best_first]
        page = workbook.create_sheet(tab.title)
        page.freeze_panes = "B2"
        for column, heading in enumerate(rows[0] if rows else [_NAME], start=1):
            values = [heading, *(row[heading] for row in rows)]
            for line, value in enumerate(values, start=1):
                cell = page.cell(line, column, value)
                if isinstance(value, str):  # Or a name that starts with "=" would be a formula.
                    cell.data_type, cell.number_format = "s", "@"
            page.cell(1, column).font = Font(bold=True)
            longest = max(len(str(value)) for value in values)
            width = min(max(longest + 2, _NARROWEST), _WIDEST)
            page.column_dimensions[get_column_letter(column)].width = width
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def _tabs(term: Term, homework: Sequence[Marked], today: date) -> list[_Tab]:
    def accuracy(member: ClubMember) -> _Row:
        figures = term.weekly_accuracies(member)
        return {f"Accuracy, week of {week}": figures.get(week) for week in term.weeks}

    def rating(member: ClubMember) -> _Row:
        figures = term.weekly_ratings(member)
        return {f"Rating, week of {week}": figures.get(week) for week in term.weeks}

    def attendance(member: ClubMember) -> _Row:
        days = {day: int(was_there) for day, was_there in term.attendance(member).items()}
        return {f"Present on {day}": days.get(day) for day in term.days}

    def handed_in(member: ClubMember) -> _Row:
        row = {}
        for number, marked in enumerate(reversed(homework), start=1):
            heading = f"Homework {number}, due {marked.homework.due}: {marked.homework.title}"
            with speaking(ENGLISH):
                row[heading] = homework_result(marked, member, today).text
        return row

    return [
        _Tab("Term", lambda member: _totals(member, term, homework, today)),
        _Tab("Accuracy", accuracy),
        _Tab("Rating", rating),
        _Tab("Attendance", attendance),
        _Tab("Homework", handed_in),
    ]


def _totals(member: ClubMember, term: Term, homework: Sequence[Marked], today: date) -> _Row:
    standing, attendance = term.standing(member), term.attendance(member)
    done, owed = done_and_owed(member, homework, today)
    with speaking(ENGLISH):
        needs = needs_help_with(member, term, homework, today)
    return {
        "Place": standing.rank or None,
        "Rating": standing.rating if standing.matches else None,
        "Matches": standing.matches,
        "Wins": standing.wins,
        "Mean guesses": standing.mean_guesses and round(standing.mean_guesses, 2),
        "Accuracy": standing.accuracy and round(standing.accuracy),
        "Days present": sum(attendance.values()),
        "Days with a match": len(attendance),
        "Homework done": done,
        "Homework overdue": owed - done,
        "Needs help": " ".join(needs),
    }
