"""A match as a file: CSV for a spreadsheet, or JSON for a program."""

from datetime import date
from statistics import fmean

import msgspec
from msgspec import UNSET

from mastermind_shared.matches.performances import performances
from mastermind_shared.matches.spreadsheet import code_cell, sheet, text_cell, truth_cell
from mastermind_shared.protocol.view_commands import ExportFormat
from mastermind_shared.room.export import COLUMNS, Export

PLAYER_COLUMNS = ("player", "date", "rank", "total", "accuracy")


def shows_accuracy(format: ExportFormat, *, players: bool) -> bool:
    """Whether such a file must wait for its boards to be graded."""
    return format == "json" or players


def file_of(export: Export, format: ExportFormat, *, players: bool = False) -> bytes:
    """The content of a file of results, in UTF-8.

    With `players`, the CSV has a row for each player, and not for each board.
    """
    if format == "json":
        return msgspec.json.format(msgspec.json.encode(export.with_version())) + b"\n"
    return _players_sheet(export) if players else _boards_sheet(export)


def _boards_sheet(export: Export) -> bytes:
    rows = []
    for result in export.results:
        row = msgspec.structs.asdict(result)
        row["player"] = text_cell(result.player)
        row["solved"] = truth_cell(result.solved)
        row["code"] = code_cell(result.code)
        row["team"] = "" if result.team is UNSET else text_cell(result.team)
        rows.append(row)
    return sheet(_with_team(COLUMNS, export), rows)


def _players_sheet(export: Export) -> bytes:
    day = date.fromtimestamp(export.ended).isoformat()
    rows = []
    for line in performances(export):
        row = {
            "player": text_cell(line.name),
            "date": day,
            "rank": line.rank,
            "total": line.total,
            "accuracy": round(fmean(line.accuracies)) if line.accuracies else None,
            "team": text_cell(line.team),
        }
        rows.append(row)
    return sheet(_with_team(PLAYER_COLUMNS, export), rows)


def _with_team(columns: tuple[str, ...], export: Export) -> tuple[str, ...]:
    """It comes last, so that the other columns are in the same place in every sheet."""
    return (*columns, "team") if export.mode == "teams" else columns
