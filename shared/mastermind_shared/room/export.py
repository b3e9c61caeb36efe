"""A match's results, as CSV for a spreadsheet or as JSON for a program."""

import csv
import io

import msgspec

from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.view_commands import ExportFormat
from mastermind_shared.room.results import Record, Result
from mastermind_shared.room.standings import standings, turn_to_make
from mastermind_shared.room.table import Table

COLUMNS = ("player", "round", "guesses", "solved", "seconds", "hints", "score", "code")

_CONVERTED_STARTS = tuple("=+-@＝＋－＠\t\r .0123456789")
"""A spreadsheet may take a cell that starts with one of these for a formula, number or date."""


class Export(Record, frozen=True):
    """What an exported JSON file holds."""

    room: str
    standings: tuple[Standing, ...]
    results: tuple[Result, ...]

    @classmethod
    def of(cls, table: Table) -> "Export":
        """The finished rounds in order, and within each the players from best to worst."""
        ranked = standings(table)
        results = []
        for index, round in enumerate(table.played):
            maker = turn_to_make(table, index)
            for player in ranked:
                # In a match, a round that a player missed still counts against them.
                counts = table.match is not None or player.seat in round.boards
                if counts and player.seat != maker:
                    result = Result.of(round, number=index + 1, seat=player.seat, name=player.name)
                    results.append(result)
        return cls(room=table.room, standings=ranked, results=tuple(results))

    def is_ordinary(self) -> bool:
        return all(result.is_ordinary() for result in self.results)

    @property
    def rounds(self) -> int:
        return len({result.round for result in self.results})

    @property
    def ended(self) -> float:
        """When the last board was finished."""
        return max((result.ended for result in self.results), default=0)

    @property
    def progress(self) -> tuple[float, int, int]:
        """Of two copies of one match, it is greater for the later, and then the better graded."""
        graded = [result for result in self.results if result.accuracy is not msgspec.UNSET]
        return (self.ended, len(self.results), len(graded))


def exported(table: Table, format: ExportFormat) -> bytes:
    """The content of a file of results, in UTF-8."""
    results = Export.of(table)
    return _as_csv(results) if format == "csv" else _as_json(results)


def _as_json(export: Export) -> bytes:
    return msgspec.json.format(msgspec.json.encode(export)) + b"\n"


def _as_csv(export: Export) -> bytes:
    text = io.StringIO()
    sheet = csv.DictWriter(text, COLUMNS, extrasaction="ignore")
    sheet.writeheader()
    for result in export.results:
        row = msgspec.structs.asdict(result)
        row["player"] = _text_cell(result.player)
        row["solved"] = "true" if result.solved else "false"
        row["code"] = _code_cell(result.code)
        sheet.writerow(row)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _code_cell(code: str | None) -> str:
    if code is None:
        return ""
    if code.isdigit():
        return f'="{code}"'  # As a number, it would lose its leading zeros.
    return _text_cell(code)


def _text_cell(text: str) -> str:
    if text.startswith(_CONVERTED_STARTS):
        return f"'{text}"  # The apostrophe makes a spreadsheet keep it as text.
    return text
