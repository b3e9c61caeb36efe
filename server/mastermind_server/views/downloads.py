"""The file of results for any match that a room has played."""

from collections.abc import Callable
from functools import partial

from mastermind_server.storage.entries import Entry
from mastermind_server.storage.snapshots import slices_of_log
from mastermind_server.storage.store import Store
from mastermind_server.views.browser import Browser
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.matches.files import exported
from mastermind_shared.matches.log import matches_in
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.view_commands import Download
from mastermind_shared.room.table import Table
from mastermind_shared.view.replies import FileReply

_MEDIA_TYPES = {"csv": "text/csv", "json": "application/json", "html": "text/html"}


async def send_file(store: Store, browser: Browser, command: Download) -> None:
    peer = browser.connection.peer
    browser.viewer.require_export(command.match)
    job = await _job_for(store, browser.table, command, browser.seat)
    await peer.write_large(encode(await browser.work.paperwork.run(peer.address, job)))


async def _job_for(
    store: Store, table: Table, command: Download, seat: Seat | None
) -> Callable[[], FileReply]:
    """Gather what the file needs. The job that makes it is slow, and must run off the loop."""
    number = _match_number(table, command.match)
    stem = _file_stem(table.room, command)
    if number > len(table.past_matches) and not table.is_owner(seat):
        return partial(_file, table, command, stem)
    # An owner's file names persons, and has the names that a later rename or ban has left.
    entries = [entry async for some in slices_of_log(store, table.room, after=0) for entry in some]
    return lambda: _file(matches_in(map(Entry.event, entries))[number - 1], command, stem)


def file_reply(stem: str, format: str, content: bytes) -> FileReply:
    return FileReply(f"{stem}.{format}", _MEDIA_TYPES[format], content.decode())


def _match_number(table: Table, wanted: int | None) -> int:
    """Only matches with a finished round count. With None, the latest of them."""
    latest = len(table.past_matches)
    if table.played:
        latest += 1
    if latest == 0:
        raise Refusal("no_round", tr("No round has been played yet."))
    if wanted is None:
        return latest
    if not 1 <= wanted <= latest:
        raise Refusal(
            "no_round",
            tr(
                "There is no match {wanted}. The latest is match {latest}.",
                wanted=wanted,
                latest=latest,
            ),
        )
    return wanted


def _file_stem(room: str, command: Download) -> str:
    parts = ["mastermind", room]
    if command.match is not None:
        parts.append(f"match-{command.match}")
    if command.players and command.format == "csv":
        parts.append("players")
    return "-".join(parts)


def _file(table: Table, command: Download, stem: str) -> FileReply:
    content = exported(table, command.format, players=command.players)
    return file_reply(stem, command.format, content)
