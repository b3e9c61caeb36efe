"""The file of results for any match that a room has played."""

from collections.abc import Callable
from functools import partial

from mastermind_server.storage.entries import Entry
from mastermind_server.storage.snapshots import slices_of_log
from mastermind_server.storage.store import Store
from mastermind_server.views.perspective import News
from mastermind_shared.errors import Refusal
from mastermind_shared.matches.files import exported
from mastermind_shared.matches.log import matches_in
from mastermind_shared.protocol.view_commands import Export
from mastermind_shared.room.table import Table
from mastermind_shared.view.replies import FileReply

_MEDIA_TYPES = {"csv": "text/csv", "json": "application/json"}


async def download_job(store: Store, table: Table, command: Export) -> Callable[[], FileReply]:
    """Gather what the file needs. The job that makes it is slow, and must run off the loop."""
    number = _match_number(table, command.match)
    name = _file_name(table.room, command)
    if number > len(table.past_matches):
        return partial(_file, table, command, name)
    entries = await _read_log(store, table.room, table.past_matches[number - 1].last_seq)
    return lambda: _file(_last_match_in(entries), command, name)


def _match_number(table: Table, wanted: int | None) -> int:
    """Only matches with a finished round count. With None, the latest of them."""
    latest = len(table.past_matches)
    if table.played:
        latest += 1
    if latest == 0:
        raise Refusal("no_round", "No round has been played yet.")
    if wanted is None:
        return latest
    if not 1 <= wanted <= latest:
        raise Refusal("no_round", f"There is no match {wanted}. The latest is match {latest}.")
    return wanted


def _file_name(room: str, command: Export) -> str:
    parts = ["mastermind", room]
    if command.match is not None:
        parts.append(f"match-{command.match}")
    if command.players and command.format == "csv":
        parts.append("players")
    return f"{'-'.join(parts)}.{command.format}"


async def _read_log(store: Store, room: str, last_seq: int) -> list[Entry]:
    entries: list[Entry] = []
    async for more in slices_of_log(store, room, after=0):
        entries += more
        if len(entries) >= last_seq:
            break
    return entries[:last_seq]


def _last_match_in(entries: list[Entry]) -> Table:
    """As a spectator knows it. A round's end reveals all that its results hold."""
    return matches_in(News(entry).seen_by(None) for entry in entries)[-1]


def _file(table: Table, command: Export, name: str) -> FileReply:
    content = exported(table, command.format, players=command.players)
    return FileReply(name, _MEDIA_TYPES[command.format], content.decode())
