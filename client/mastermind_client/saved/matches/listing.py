"""The saved matches as a list shows them. A match is read in full only when it is opened."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from mastermind_client.saved.files import load
from mastermind_client.saved.matches.folder import saved_match_files
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Number, Time
from mastermind_shared.room.results import Record


class ListedMatch(NamedTuple):
    path: Path
    room: str
    ended: float
    rounds: int
    players: list[str]
    """Best first."""


class _BriefRow(Struct, gc=False):
    code: str | None


class _BriefResult(Struct, gc=False):
    round: Number
    rows: tuple[_BriefRow, ...]
    ended: Time = 0


class _BriefExport(Record, frozen=True):
    room: str
    standings: tuple[Standing, ...]
    results: tuple[_BriefResult, ...]


def saved_matches(warn: Callable[[str], None]) -> list[ListedMatch]:
    """The matches that have a guess to show, newest first. `warn` hears of damaged files."""
    try:
        paths = saved_match_files()
    except StorageError as error:
        warn(str(error))
        return []
    matches = []
    for path in reversed(paths):
        try:
            export = load(path, _BriefExport)
        except StorageError as error:
            warn(str(error))
            continue
        if any(row.code for result in export.results for row in result.rows):
            matches.append(_listed(path, export))
    return matches


def _listed(path: Path, export: _BriefExport) -> ListedMatch:
    return ListedMatch(
        path=path,
        room=export.room,
        ended=max(result.ended for result in export.results),
        rounds=len({result.round for result in export.results}),
        players=[standing.name for standing in export.standings],
    )
