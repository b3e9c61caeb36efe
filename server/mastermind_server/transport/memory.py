"""A link to a lobby in this process, for solo play and for the host's own seat."""

import asyncio
from collections.abc import Sequence

from mastermind_server.addresses import IN_PROCESS
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.transport.conversation import Conversation
from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.language import ENGLISH
from mastermind_shared.protocol.link import Dialer, Link


class _Inbox:
    """The client as the server sees it."""

    address = IN_PROCESS
    language = ENGLISH

    def __init__(self, home_page: str | None) -> None:
        self._home_page = home_page
        self.messages: asyncio.Queue[bytes | None] = asyncio.Queue()
        """What the client has yet to read. None marks the end of the connection."""
        self.open = True

    def write(self, message: bytes) -> None:
        if self.open:
            self.messages.put_nowait(message)

    def write_all(self, messages: Sequence[bytes]) -> None:
        for message in messages:
            self.write(message)

    async def write_large(self, message: bytes) -> None:
        self.write(message)

    async def drain(self) -> bool:
        return self.open

    def home_page(self) -> str | None:
        return self._home_page

    def close(self, code: int = 0) -> None:
        self.open = False
        self.messages.put_nowait(None)


class MemoryLink:
    """The server as the client sees it. Sending returns once the command has been answered."""

    def __init__(self, lobby: Lobby) -> None:
        self._inbox = _Inbox(lobby.services.home_page)
        self._conversation = Conversation(lobby, self._inbox)

    async def send(self, frame: bytes) -> None:
        if not self._inbox.open:
            raise ConnectionFailed("The connection has ended.")
        await self._conversation.answer(frame)

    async def receive(self) -> bytes:
        message = await self._inbox.messages.get()
        if message is None:
            await self.close()
            raise ConnectionFailed("The connection has ended.")
        return message

    async def close(self) -> None:
        self._inbox.close()
        self._conversation.end()


def memory_dialer(lobby: Lobby) -> Dialer:
    async def dial() -> Link:
        return MemoryLink(lobby)

    return dial
