"""Having a server read a roster, and make a club of it.

Each step has a link of its own, so that a person may take their time between two of them.
"""

import asyncio
import secrets
from contextlib import suppress
from typing import TypeVar

from mastermind_client.network.card_requests import replies_to, reply_to
from mastermind_client.network.handshake import server_id
from mastermind_shared.clubs.replies import ClubMade, RosterReply
from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.language import tr
from mastermind_shared.protocol.club_commands import (
    UPLOAD_PIECE,
    MakeClub,
    PrintCards,
    ReadRoster,
    Upload,
)
from mastermind_shared.protocol.commands import BaseCommand
from mastermind_shared.protocol.link import Dialer, Link
from mastermind_shared.protocol.replies import Done
from mastermind_shared.view.replies import WorksheetReply

_Reply = TypeVar("_Reply")

_SECONDS_BETWEEN_PIECES = 0.02
"""A server takes only so many commands a second."""


class NewClub:
    """A roster on its way to being a club, which `card` is to lead on the server of this id."""

    def __init__(self, dial: Dialer, server: str, card: str, roster: bytes) -> None:
        self._dial = dial
        self._server = server
        self._card = card
        self._roster = roster
        self._key = secrets.token_hex(16)

    async def read(self, column: str) -> RosterReply:
        """Who would be made."""
        return await self._with_roster(ReadRoster(column, card=self._card), RosterReply)

    async def make(self, name: str, leader: str, column: str, password: str | None) -> ClubMade:
        command = MakeClub(name, leader, column, password, self._key, card=self._card)
        with suppress(ConnectionFailed):  # With the same key, a second try makes no second club.
            return await self._with_roster(command, ClubMade)
        return await self._with_roster(command, ClubMade)

    async def sheet(self, club: str) -> bytes:
        """Everyone's cards, as a page to print."""
        link = await self._open_link()
        try:
            command = PrintCards(club=club, card=self._card)
            return (await reply_to(link, command, WorksheetReply, verbatim=True)).file.text.encode()
        finally:
            await link.close()

    async def _with_roster(self, command: BaseCommand, kind: type[_Reply]) -> _Reply:
        link = await self._open_link()
        try:
            for offset in range(0, len(self._roster), UPLOAD_PIECE):
                piece = Upload(self._roster[offset : offset + UPLOAD_PIECE], offset)
                await anext(replies_to(link, piece, Done), None)
                await asyncio.sleep(_SECONDS_BETWEEN_PIECES)
            return await reply_to(link, command, kind)
        finally:
            await link.close()

    async def _open_link(self) -> Link:
        link = await self._dial()
        try:
            if await server_id(link) != self._server:
                raise ConnectionFailed(tr("Another server has taken over that address. Try again."))
        except BaseException:
            await link.close()
            raise
        return link
