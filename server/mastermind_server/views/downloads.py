"""The file of results for any match that a room has played."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

from mastermind_server.presence.connections import Peer
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.snapshots import slices_of_log
from mastermind_server.storage.store import Store
from mastermind_server.views.browser import Browser
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.matches.files import file_of, shows_accuracy
from mastermind_shared.matches.log import matches_in
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.view_commands import Download
from mastermind_shared.room.export import Export
from mastermind_shared.room.table import Table
from mastermind_shared.view.replies import FileReply
from mastermind_shared.view.waiting_sheet import BoardCount, graded_off_loop

_MEDIA_TYPES = {"csv": "text/csv", "json": "application/json", "html": "text/html"}
_reading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""By room, so that a long log is in memory only once."""


async def send_file(store: Store, browser: Browser, command: Download) -> None:
    peer, table = browser.connection.peer, browser.table
    browser.viewer.require_export(command.match)
    export = await _export_of(store, browser, _match_number(table, command.match))
    if shows_accuracy(command.format, players=command.players):
        export = await graded_off_loop(export, browser.part_off_loop, board_count_for(peer))
    job = partial(_file, export, command, _file_stem(table.room, command))
    await peer.write_large(await browser.work.paperwork.run(peer.address, job))


def board_count_for(peer: Peer) -> BoardCount:
    return BoardCount(lambda progress: peer.write(encode(progress)))


async def _export_of(store: Store, browser: Browser, number: int) -> Export:
    table = browser.table
    off_loop = partial(browser.work.paperwork.run, browser.connection.peer.address)
    if number > len(table.past_matches) and not table.is_owner(browser.seat):
        return await off_loop(partial(Export.of, table))
    # An owner's file names persons, and has the names that a later rename or ban has left.
    async with _reading.setdefault(table.room, asyncio.Lock()):
        log = [entry async for some in slices_of_log(store, table.room, after=0) for entry in some]
        return await off_loop(lambda: Export.of(matches_in(map(Entry.event, log))[number - 1]))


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


def _file(export: Export, command: Download, stem: str) -> bytes:
    content = file_of(export, command.format, players=command.players)
    return encode(file_reply(stem, command.format, content))
