"""A challenge on a server. Each request has its own link, since a player may think for days."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from mastermind_client.network.card_requests import reply_to
from mastermind_client.network.handshake import server_id
from mastermind_shared.activities.plain import PlainActivity
from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.language import tr
from mastermind_shared.protocol.activity_commands import Act
from mastermind_shared.protocol.challenge_commands import JoinChallenge, OpenTask, ShowChallenge
from mastermind_shared.protocol.link import Dialer, Link
from mastermind_shared.view.challenges.model import ChallengeReply
from mastermind_shared.view.prose import Remark


class RemoteChallenge(NamedTuple):
    dial: Dialer
    server: str
    """The id of the server whose card this is."""
    card: str
    id: str

    async def show(self, task: int = 1) -> ChallengeReply:
        async with self._link() as link:
            command = ShowChallenge(self.id, task, card=self.card)
            return await reply_to(link, command, ChallengeReply)

    async def join(self, name: str) -> ChallengeReply:
        async with self._link() as link:
            return await reply_to(
                link, JoinChallenge(self.id, name, card=self.card), ChallengeReply
            )

    async def open(self, task: int) -> PlainActivity:
        async with self._link() as link:
            return await self._open(link, task)

    async def act(self, task: int, shown: PlainActivity, move: Act) -> PlainActivity:
        """It is safe to try again: a move counts only on the board that it was meant for."""
        async with self._link() as link:
            latest = await self._open(link, task)
            if latest.view != shown.view:
                text = tr("Your board has moved on since it was drawn. This is how it stands.")
                return PlainActivity.of(latest.own_view, [Remark(text, "bad")])
            return await reply_to(link, move, PlainActivity)

    async def _open(self, link: Link, task: int) -> PlainActivity:
        command = OpenTask(self.id, task, plain=True, card=self.card)
        return await reply_to(link, command, PlainActivity)

    @asynccontextmanager
    async def _link(self) -> AsyncIterator[Link]:
        link = await self.dial()
        try:
            if await server_id(link) != self.server:
                raise ConnectionFailed(tr("Another server has taken this challenge's address."))
            yield link
        finally:
            await link.close()
