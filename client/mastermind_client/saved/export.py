"""A match's results, as CSV for a spreadsheet or as JSON for a program."""

import csv
import io
from pathlib import Path

import msgspec

from mastermind_client.saved.files import Record, safe_in_file_name
from mastermind_client.saved.results import Result
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol.events import Standing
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


def export(table: Table, path: Path | None) -> Path:
    """Write a new file, in the format of its suffix, and return its full path.

    With no path, or just "csv" or "json", it chooses a name. Nothing is ever overwritten.
    """
    if path is None:
        path = _unused_path(table.room, suffix="csv")
    elif str(path).lower() in ("csv", "json"):
        path = _unused_path(table.room, suffix=str(path))

    if path.suffix.lower() == ".csv":
        content = _as_csv(Export.of(table))
    elif path.suffix.lower() == ".json":
        content = _as_json(Export.of(table))
    else:
        raise InvalidInput(f"Cannot tell the format of {path}. End its name in .csv or .json.")

    try:
        path = path.expanduser().absolute()
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise _cannot_write(path, error.strerror) from None
    except RuntimeError:  # From `expanduser`, for a path such as ~nobody/results.csv.
        raise _cannot_write(path, "there is no such user") from None
    return path


def _unused_path(room: str, suffix: str) -> Path:
    number = 1
    while True:
        path = Path(f"mastermind-{safe_in_file_name(room)}-{number}.{suffix}")
        if not path.exists():
            return path
        number += 1


def _cannot_write(path: Path, cause: str | None) -> InvalidInput:
    return InvalidInput(f"Cannot write {path}: {cause}. Choose another name.")


def _as_json(exported: Export) -> bytes:
    return msgspec.json.format(msgspec.json.encode(exported)) + b"\n"


def _as_csv(exported: Export) -> bytes:
    text = io.StringIO()
    sheet = csv.DictWriter(text, COLUMNS, extrasaction="ignore")
    sheet.writeheader()
    for result in exported.results:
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
