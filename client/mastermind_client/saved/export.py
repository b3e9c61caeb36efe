"""The `export` action: choosing one of a room's matches, and writing its results to a file."""

import asyncio
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_client.saved.files import safe_in_file_name
from mastermind_client.saved.new_files import write_new_file
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import Typed, tr, trn
from mastermind_shared.matches.files import file_of, shows_accuracy
from mastermind_shared.matches.log import matches_in
from mastermind_shared.protocol.events import Event
from mastermind_shared.protocol.fields import MOST_ROUNDS
from mastermind_shared.protocol.view_commands import ExportFormat
from mastermind_shared.room.export import Export
from mastermind_shared.room.table import Table
from mastermind_shared.view import actions
from mastermind_shared.view.waiting_sheet import BoardCount, graded_off_loop

_PLAYERS = Typed("players", "after export")
_LAST = Typed("last", "after export")
_MATCH = Typed("match", "after export")
_WORD_AND_NUMBER = re.compile(r"(\S+)(?:\s+(\d{1,9})(?!\S))?")


class _Request(NamedTuple):
    """What follows `export`: `[players] [last | match N] [FILE | csv | json]`."""

    players: bool = False
    last: bool = False
    match: int | None = None
    file: str = ""


async def export_results(events: Sequence[Event], argument: str, count: BoardCount) -> str:
    """Carry out `export` for a room's log, and return a sentence that says what was saved where.

    The log must be whole. The work is done on a thread, and nothing is ever overwritten.
    """
    request = _read_request(argument)
    matches = await asyncio.to_thread(matches_in, list(events))
    number = _match_number(matches, request)
    match = matches[number - 1]
    path = _path_for(request, match.room)
    format = _format_of(path)
    if request.players and format != "csv":
        raise InvalidInput(
            tr("The sheet of players is CSV, so it cannot be {path}. End it in .csv.", path=path)
        )
    export = Export.of(replace(match, played=match.played[-MOST_ROUNDS:]))
    if shows_accuracy(format, players=request.players):
        export = await graded_off_loop(export, asyncio.to_thread, count)
    content = file_of(export, format, players=request.players)
    path = await asyncio.to_thread(write_new_file, path, content)
    return _what_was_saved(request, path, number if len(matches) > 1 else None)


def _read_request(argument: str) -> _Request:
    request = _Request()
    rest = argument.strip()
    while found := _WORD_AND_NUMBER.match(rest):
        word, number = found.groups()
        if _PLAYERS.matches(word):
            request, end = request._replace(players=True), found.end(1)
        elif _LAST.matches(word):
            request, end = request._replace(last=True), found.end(1)
        elif _MATCH.matches(word) and number:
            request, end = request._replace(match=int(number)), found.end()
        elif _MATCH.matches(word) and not Path(rest).suffix:
            example = f"{actions.EXPORT.typed} {_MATCH} 2"
            raise InvalidInput(tr('Give the match\'s number, as in "{example}".', example=example))
        else:
            break
        rest = rest[end:].lstrip()
    return request._replace(file=rest.strip("\"'"))


def _what_was_saved(request: _Request, path: Path, number: int | None) -> str:
    if number and request.players:
        return tr(
            "Saved the sheet of players of match {number} in {path}", number=number, path=path
        )
    if number:
        return tr("Saved the results of match {number} in {path}", number=number, path=path)
    if request.players:
        return tr("Saved the sheet of players in {path}", path=path)
    return tr("Saved the results in {path}", path=path)


def _match_number(matches: list[Table], request: _Request) -> int:
    """From 1. Unless another is asked for, it is the latest match with a finished round."""
    if not matches:
        raise InvalidInput(tr("No round has ended yet. Export when one has."))
    if request.match is not None:
        if not 1 <= request.match <= len(matches):
            raise InvalidInput(
                trn(
                    "There is no match {number}: this room has had {count} match.",
                    "There is no match {number}: this room has had {count} matches.",
                    len(matches),
                    number=request.match,
                )
            )
        return request.match
    if request.last and len(matches) > 1 and not _is_complete(matches[-1]):
        return len(matches) - 1
    return len(matches)


def _is_complete(table: Table) -> bool:
    return table.match is not None and len(table.played) >= table.match.rounds


def _path_for(request: _Request, room: str) -> Path:
    if request.file.lower() not in ("", "csv", "json"):
        return Path(request.file)
    suffix = request.file if request.file else "csv"
    stem = f"mastermind-{safe_in_file_name(room)}"
    if request.players:
        stem += "-players"
    number = 1
    while Path(f"{stem}-{number}.{suffix}").exists():
        number += 1
    return Path(f"{stem}-{number}.{suffix}")


def _format_of(path: Path) -> ExportFormat:
    if path.suffix.lower() == ".csv":
        return "csv"
    if path.suffix.lower() == ".json":
        return "json"
    raise InvalidInput(
        tr("Cannot tell the format of {path}. End its name in .csv or .json.", path=path)
    )
