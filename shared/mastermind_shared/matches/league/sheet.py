"""A league as data, and as a sheet."""

from typing import Any

from mastermind_shared.matches.league.table import LeagueMember
from mastermind_shared.matches.spreadsheet import sheet, text_cell

COLUMNS = (
    "rank",
    "name",
    "matches",
    "wins",
    "mean_guesses",
    "accuracy",
    "attendance",
    "rating",
    "helped",
)


def member_data(member: LeagueMember) -> dict[str, Any]:
    """One of the `players` of `league --json`."""
    return {column: getattr(member, column) for column in COLUMNS}


def league_sheet(members: list[LeagueMember]) -> bytes:
    rows = []
    for member in members:
        row = member_data(member)
        row["name"] = text_cell(member.name)
        for column, value in row.items():
            if isinstance(value, float):
                row[column] = round(value, 2)
        rows.append(row)
    return sheet(COLUMNS, rows)
