"""A match's results, as CSV for a spreadsheet or as JSON for a program."""

import csv
import io
import itertools
from pathlib import Path

import msgspec

from mastermind_client.saved.files import Record
from mastermind_client.saved.results import Result
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol.events import Standing
from mastermind_shared.room.standings import standings, turn_to_make
from mastermind_shared.room.table import Table

COLUMNS = ("player", "round", "guesses", "solved", "seconds", "hints", "score", "code")


class Export(Record, frozen=True):
    room: str
    standings: tuple[Standing, ...]
    results: tuple[Result, ...]

    @classmethod
    def of(cls, table: Table) -> "Export":
        ranked = standings(table)
        results = tuple(
            Result.of(round, index + 1, player.seat, player.name)
            for index, round in enumerate(table.played)
            for player in ranked
            if player.seat != turn_to_make(table, index)
            and (table.match or player.seat in round.boards)
        )
        return cls(table.room, ranked, results)


def export(table: Table, path: Path | None) -> Path:
    """Write a new file, in the format of its suffix. Nothing is ever overwritten."""
    if path is None or str(path).lower() in ("csv", "json"):
        room = "".join(filter(str.isalnum, table.room))
        names = (f"mastermind-{room}-{number}.{path or 'csv'}" for number in itertools.count(1))
        path = next(Path(name) for name in names if not Path(name).exists())
    writer = {".csv": _as_csv, ".json": _as_json}.get(path.suffix.lower())
    if writer is None:
        raise InvalidInput(f"Cannot tell the format of {path}. End its name in .csv or .json.")
    try:
        path = path.expanduser().absolute()
        with path.open("xb") as file:
            file.write(writer(Export.of(table)))
    except (OSError, RuntimeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "there is no such user"
        raise InvalidInput(f"Cannot write {path}: {cause}. Choose another name.") from None
    return path


def _as_json(results: Export) -> bytes:
    return msgspec.json.format(msgspec.json.encode(results)) + b"\n"


def _as_csv(results: Export) -> bytes:
    text = io.StringIO()
    sheet = csv.DictWriter(text, COLUMNS, extrasaction="ignore")
    sheet.writeheader()
    for result in results.results:
        code = result.code or ""
        shown = {
            "player": _as_text(result.player),
            "solved": str(result.solved).lower(),
            "code": f'="{code}"' if code.isdigit() else _as_text(code),
        }
        sheet.writerow(msgspec.structs.asdict(result) | shown)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from seeing a formula, a number or a date."""
    return f"'{cell}" if cell[:1] and cell[0] in "=+-@＝＋－＠\t\r .0123456789" else cell
