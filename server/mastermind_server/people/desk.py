"""Answering the commands with which people read and delete what is kept for their cards."""

import asyncio
from collections.abc import Container, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Raw

from mastermind_server.people import formats
from mastermind_server.people.activities.practice import training_progress
from mastermind_server.people.belongings import delete_everything, has_results, other_files
from mastermind_server.people.bundle import Bundle
from mastermind_server.people.caller import Caller
from mastermind_server.people.choices import language_of, peg_style_of
from mastermind_server.people.clubs.access import clubs_of
from mastermind_server.people.formats import (
    GAME,
    MATCH,
    Heading,
    UnreadableRecord,
    body_of,
    heading_of,
)
from mastermind_server.people.own_games import own_games
from mastermind_server.storage.pace import give_way
from mastermind_server.storage.records import RECORD_LIMITS, KeptRecord, RecordId
from mastermind_server.views.activities.host import ActivityHost
from mastermind_server.views.downloads import file_reply
from mastermind_shared.errors import Refusal
from mastermind_shared.language import ENGLISH, speaking, tr
from mastermind_shared.matches.files import file_of, shows_accuracy
from mastermind_shared.protocol import card_commands
from mastermind_shared.protocol.card_commands import CardCommand
from mastermind_shared.protocol.cards import IN_A_LINK
from mastermind_shared.protocol.fields import Message
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.stats.record import PlayerRecord
from mastermind_shared.view.kept import lists
from mastermind_shared.view.kept.choice import chosen_keys, edition_of
from mastermind_shared.view.kept.league import league_file, league_reply
from mastermind_shared.view.kept.match import board_at, match_view
from mastermind_shared.view.kept.model import (
    CardReply,
    KeptList,
    ListLine,
    NameInClub,
    PerformancesReply,
)
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.qr import private_qr_rows
from mastermind_shared.view.replies import PageReply, RemarkReply
from mastermind_shared.view.review.pacing import made_from_comments
from mastermind_shared.view.review.page import review_page
from mastermind_shared.view.stats.build import stats_reply
from mastermind_shared.view.stats.replay import replay_reply

# How long each kind of screen waits for boards that have no accuracy yet. A file waits for all.
_SECONDS_FOR_A_VIEW = 3.0
_SECONDS_FOR_A_LEAGUE = 10.0
_MOST_BOARDS_TO_WAIT_FOR = 5_000
"""More cannot be finished in that time, so the answer comes at once. The rest await a lull."""
_LINES_PER_SLICE = 100
_MATCHES_PER_FRAME = 25
_RECORDS_PER_JOB = 10


class _Item(NamedTuple):
    id: RecordId
    line: ListLine
    heading: Heading


class Desk:
    """It answers one command of one card's holder, and can reach nobody else's records."""

    def __init__(self, caller: Caller, *, is_complete: bool) -> None:
        """`is_complete` says whether their records have all that any room has acknowledged."""
        self._caller = caller
        self._records = caller.records
        self._person = caller.person
        self._peer = caller.peer
        self._paperwork = caller.paperwork
        self._send = caller.send
        self._send_made = caller.send_made
        self._is_complete = is_complete
        self._unreadable: set[str] = set()

    async def answer(self, command: CardCommand, activities: ActivityHost) -> None:
        match command:
            case card_commands.ShowCard() | card_commands.NewCard():
                await self._show_card()
            case card_commands.ListKept():
                await self._list()
            case card_commands.ShowStats():
                await self._show_stats(command)
            case card_commands.ExportAll():
                await self._export_all()
            case card_commands.ShowLeague():
                await self._show_league(command)
            case card_commands.ListPerformances():
                await self._list_performances()
            case card_commands.DeleteKept() | card_commands.DeleteAll():
                await self._delete(command)
            case _:
                await self._answer_about_one(command, activities)

    async def _answer_about_one(self, command: CardCommand, activities: ActivityHost) -> None:
        match command:
            case card_commands.OpenKept():
                await self._open(command)
            case card_commands.ReviewKept():
                await self._review(command)
            case card_commands.RetryKept():
                _, board = await self._board(command)
                await activities.retry(board, command.turn)
            case card_commands.ReplayKept():
                await self._replay(command)
            case card_commands.ExportKept():
                await self._export(command)

    async def _show_card(self) -> None:
        card, home_page = self._caller.holder.card, self._peer.home_page()
        link = None if home_page is None else f"{home_page}{IN_A_LINK}{card}"
        clubs = await clubs_of(self._records, self._caller.holder)
        memberships = [
            NameInClub(member.label, club.name)
            for club in clubs
            if (member := club.as_member(self._person))
        ]
        reply = CardReply(
            card=card,
            link=link,
            qr=() if link is None else private_qr_rows(link),
            has_results=await has_results(self._caller),
            peg_style=await peg_style_of(self._caller),
            language=await language_of(self._caller),
            member=memberships[0] if memberships else None,
            has_clubs=bool(clubs),
        )
        await self._send(reply)

    async def _list(self) -> None:
        matches, games = await self._items(MATCH), await self._items(GAME)
        full = await self._limits_reached(MATCH, GAME)
        lines = tuple(item.line for item in matches)
        buttons = lists.list_buttons(is_in_a_club=bool(self._caller.holder.club))
        reply = KeptList(
            matches=lines,
            games=tuple(item.line for item in games),
            edition=edition_of(lines),
            notes=(*full, *self._gaps(), lists.how_long_note(RECORD_LIMITS.of_a_kind)),
            buttons=buttons if await self._records.knows(self._person) else (),
        )
        await self._send(reply)

    async def _limits_reached(self, *kinds: str) -> list[Remark]:
        refusals = [
            await self._records.refusal(self._person, kind, self._peer.address) for kind in kinds
        ]
        return list({Remark(str(refusal), "bad"): None for refusal in refusals if refusal})

    async def _show_stats(self, command: card_commands.ShowStats) -> None:
        games = await own_games(self._caller)
        self._unreadable.update(games.uncounted)
        try:
            training = await training_progress(self._caller)
        except UnreadableRecord:
            training = None
            self._unreadable.add("training")
        notes = [*await self._limits_reached(GAME), *self._gaps()]

        def reply() -> Message:
            record = PlayerRecord.of(games.in_order_of_play, command.today, training)
            return stats_reply(record, games.page(command.page), notes)

        await self._send_made(reply)

    async def _replay(self, command: card_commands.ReplayKept) -> None:
        record = await self._record(command.key)
        line = heading_of(record.heading).outline.line(command.key, record.at)
        body = await self._paperwork(partial(body_of, record))
        _, result = board_at(body.export, round_number=1, place=1)
        reply = partial(replay_reply, line, result)
        await self._send(await made_from_comments(result.board, reply, self._caller.search))

    async def _open(self, command: card_commands.OpenKept) -> None:
        record = await self._graded_record(command.key)
        line = heading_of(record.heading).outline.line(command.key, record.at)
        await self._send_made(lambda: match_view(line, body_of(record).export, command.round))

    async def _review(self, command: card_commands.ReviewKept) -> None:
        title, board = await self._board(command)
        page = await made_from_comments(
            board, partial(review_page, title, board), self._caller.search
        )
        retry = card_commands.RetryKept(command.key, command.round, command.board)
        await self._send(PageReply(page, retry))

    async def _board(
        self, command: card_commands.ReviewKept | card_commands.RetryKept
    ) -> tuple[str, PlayedBoard]:
        """The title of its review, and the board."""
        record = await self._record(command.key)
        body = await self._paperwork(partial(body_of, record))
        title, result = board_at(body.export, command.round, command.board)
        return title, result.board

    async def _export(self, command: card_commands.ExportKept) -> None:
        players = command.players and command.format == "csv"
        record = await self._record(command.key)
        while record.unfinished and shows_accuracy(command.format, players=players):
            await self._caller.grade_all({record.id: heading_of(record.heading).boards})
            record = await self._record(command.key)
        await self._send_remarks(self._gaps())
        name = formats.file_stem(record) + ("-players" if players else "")

        def file() -> Message:
            content = file_of(body_of(record).export, command.format, players=players)
            return file_reply(name, command.format, content)

        await self._send_made(file)

    async def _export_all(self) -> None:
        items = [*await self._all_graded(MATCH), *await self._all_graded(GAME)]
        await self._send_remarks(self._gaps())
        bundle = Bundle()
        for start in range(0, len(items), _RECORDS_PER_JOB):
            if bundle.is_full:
                await self._send_made(bundle.next_part)
            ids = [item.id for item in items[start : start + _RECORDS_PER_JOB]]
            records = await self._records.read(ids)
            await self._paperwork(partial(bundle.add, list(records.values())))
        with speaking(ENGLISH):  # They are JSON, though some are made from views.
            files = [each async for each in other_files(self._caller)]
        for name, content in files:
            if bundle.is_full:
                await self._send_made(bundle.next_part)
            await self._paperwork(partial(bundle.add_file, name, content))
        await self._send_made(bundle.next_part)

    async def _show_league(self, command: card_commands.ShowLeague) -> None:
        items = await self._items(MATCH)
        keys = chosen_keys([item.line for item in items], command.choice)
        if command.format is None:
            items = await self._soon_graded([item for item in items if item.id.key in keys])
            summaries = [item.heading.summary for item in items]
            notes = self._gaps(ungraded=any(item.heading.ungraded for item in items))
            await self._send(
                await self._caller.search(partial(league_reply, summaries, command, notes))
            )
        else:
            summaries = [item.heading.summary for item in await self._all_graded(MATCH, keys)]
            await self._send_remarks(self._gaps())
            content = await self._caller.search(partial(league_file, summaries, command))
            await self._send(file_reply("mastermind-league", command.format, content))

    async def _list_performances(self) -> None:
        items = await self._all_graded(MATCH)
        await self._send_remarks(self._gaps())
        await send_performances(self._caller, [item.heading.summary for item in reversed(items)])

    async def _delete(self, command: card_commands.DeleteKept | card_commands.DeleteAll) -> None:
        if not self._is_complete:  # A round that is yet to be written would turn up afterwards.
            raise Refusal(
                "storage_failed",
                tr("Nothing was deleted, because results are still being saved. Try again soon."),
            )
        if isinstance(command, card_commands.DeleteAll):
            await asyncio.shield(delete_everything(self._caller))  # Even if they hang up.
        else:
            await self._records.delete(formats.id_of_key(self._person, command.key))

    async def _items(self, kind: str) -> list[_Item]:
        """Newest first."""
        items = []
        headings = await self._records.headings(self._person, kind)
        for count, (key, at, stored) in enumerate(headings, start=1):
            try:
                heading = heading_of(stored)
                line = heading.outline.line(key, at)
                items.append(_Item(RecordId(self._person, kind, key), line, heading))
            except UnreadableRecord:
                self._unreadable.add(key)
            if count % _LINES_PER_SLICE == 0:
                await give_way(self._peer.address)
        return items

    async def _chosen(self, kind: str, keys: Container[str] | None) -> list[_Item]:
        return [item for item in await self._items(kind) if keys is None or item.id.key in keys]

    async def _all_graded(self, kind: str, keys: Container[str] | None = None) -> list[_Item]:
        """For a file. It looks again, since a round may have ended meanwhile."""
        while True:
            items = await self._chosen(kind, keys)
            ungraded = {item.id: item.heading.boards for item in items if item.heading.ungraded}
            if not await self._caller.grade_all(ungraded):
                return items

    async def _soon_graded(self, items: list[_Item]) -> list[_Item]:
        """For a screen: matches, after a while in which the first of them are graded."""
        ids, boards = [], 0
        for item in items:
            if item.heading.ungraded and boards <= _MOST_BOARDS_TO_WAIT_FOR:
                ids.append(item.id)
                boards += item.heading.boards
        is_worth_it = 0 < boards <= _MOST_BOARDS_TO_WAIT_FOR
        seconds = _SECONDS_FOR_A_LEAGUE if is_worth_it else 0
        await self._caller.keeper.grading.hurry(ids, self._peer.address, seconds)
        return await self._chosen(MATCH, {item.id.key for item in items}) if is_worth_it else items

    async def _record(self, key: str) -> KeptRecord:
        id = formats.id_of_key(self._person, key)
        record = (await self._records.read([id])).get(id)
        if record is None:
            raise Refusal(
                "unknown_match",
                tr("Your card has no such match or game. It may have been deleted."),
            )
        return record

    async def _graded_record(self, key: str) -> KeptRecord:
        record = await self._record(key)
        if not record.unfinished:
            return record
        await self._caller.keeper.grading.hurry(
            [record.id], self._peer.address, _SECONDS_FOR_A_VIEW
        )
        return await self._record(key)

    def _gaps(self, *, ungraded: bool = False) -> tuple[Remark, ...]:
        """What an answer lacks."""
        notes = []
        if not self._is_complete:
            notes.append(lists.still_saving())
        if self._unreadable:
            notes.append(lists.unreadable_note(len(self._unreadable)))
        if ungraded:
            notes.append(lists.still_grading())
        return tuple(notes)

    async def _send_remarks(self, remarks: Sequence[Remark]) -> None:
        for remark in remarks:
            await self._send(RemarkReply(remark.text, remark.tone))


async def send_performances(caller: Caller, summaries: Sequence[Raw]) -> None:
    for start in range(0, len(summaries), _MATCHES_PER_FRAME):
        some = tuple(summaries[start : start + _MATCHES_PER_FRAME])
        await caller.send(PerformancesReply(matches=some))
        await give_way(caller.peer.address)
