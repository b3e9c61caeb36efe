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
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import SavedFile


class ListedMatch(NamedTuple):
    path: Path
    room: str
    ended: float
    rounds: dict[int, list[str]]
    """For each round's number, whose boards can be replayed."""
    players: list[str]
    """Or the teams. Best first."""


class _BriefRow(Struct, gc=False):
    code: str | None


class _BriefResult(Struct, gc=False):
    player: str
    round: Number
    rows: tuple[_BriefRow, ...]
    ended: Time = 0
    team: str = ""


class _BriefExport(SavedFile, frozen=True):
    newest_version = Export.newest_version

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
        match = _listed(path, export)
        if match.rounds:
            matches.append(match)
    return matches


def _listed(path: Path, export: _BriefExport) -> ListedMatch:
    rounds: dict[int, list[str]] = {}
    for result in export.results:
        if any(row.code for row in result.rows):
            names = rounds.setdefault(result.round, [])
            if result.team not in names:  # A team's board has a copy for each member.
                names.append(result.team or result.player)
    return ListedMatch(
        path=path,
        room=export.room,
        ended=max((result.ended for result in export.results), default=0),
        rounds=rounds,
        players=[standing.name for standing in export.standings],
    )
