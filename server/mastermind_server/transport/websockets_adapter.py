"""Everything that the server uses of websockets beyond its documented interface.

That is a connection that belongs to no `Server`, with its `handshake`, `transport`, `protocol`,
`paused`, `drain` and queue of messages, and the limit on a header's length. Writing to the
transport directly spares a queue and a task for each connection. pyproject.toml bounds the
library's version, and tests/server/transport/test_websockets_adapter.py fails if these change.
"""

import asyncio
import logging
import struct
from collections.abc import Callable, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import NamedTuple, cast

from websockets import http11
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import Server, ServerConnection
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from mastermind_server import limits
from mastermind_shared.language import ENGLISH

_CLOSE_DEADLINE = 0.5
_DRAIN_DEADLINE = 10.0

_LONGEST_REQUEST = 256 * 1024
"""A browser sends the cookies of every site on the same name, whatever its port, in one header."""
# The library's limit is on each line, and is 8 KiB. `data_received` limits their sum.
http11.MAX_LINE_LENGTH = _LONGEST_REQUEST

# A frame's header, from RFC 6455, section 5.2.
_WHOLE_TEXT_MESSAGE = 0x81
_EMPTY_PING = b"\x89\x00"
_CLOSE_WITH_CODE = b"\x88\x02"
_TWO_BYTE_LENGTH = 126
_EIGHT_BYTE_LENGTH = 127


# At its debug level the library logs whole frames, and so secrets, tokens and passwords. At its
# error level it logs every stray request.
_library_log = logging.getLogger(f"{__name__}.library")
_library_log.setLevel(logging.CRITICAL)

_ALWAYS_SERVING = cast(Server, SimpleNamespace(is_serving=lambda: True))
"""A handshake asks nothing else of its server."""


class Websocket(ServerConnection):
    """The server's end of a connection. The gateway runs its handshake and its keepalive."""

    def __init__(self) -> None:
        protocol = ServerProtocol(max_size=limits.LONGEST_MESSAGE, logger=_library_log)
        super().__init__(protocol, _ALWAYS_SERVING, close_timeout=_CLOSE_DEADLINE)
        self.silent_looks = 0
        """How often the keepalive has looked, since the client's last sign of life."""
        self.was_sent_away = False
        """Whether the server has said goodbye, which voids the commands that are still unread."""
        self._is_connected = False
        self._request_length = 0

    @property
    def is_open(self) -> bool:
        return self.protocol.state is State.OPEN

    @property
    def has_unread_messages(self) -> bool:
        return len(self.recv_messages.frames) > 0

    def send_ping(self) -> None:
        """Ask for a sign of life, without waiting for it."""
        if self.is_open and not self.transport.is_closing():
            self.transport.write(_EMPTY_PING)

    def say_goodbye(self, code: int) -> bool:
        """Send a closing frame, and hang up once it has gone out.

        True if that is done. Whoever waits on this websocket must then be cancelled.
        """
        self.was_sent_away = True
        if self.transport.is_closing():
            return True
        if self.is_open:
            self.transport.write(_CLOSE_WITH_CODE + code.to_bytes(2))
        if self.transport.get_write_buffer_size() == 0:
            self._is_connected = False  # Nobody is left to tell of the closing, which takes time.
            self.transport.abort()
            return True
        self.transport.close()
        return False

    def abort(self) -> None:
        """End the connection at once, without the closing handshake."""
        if self._is_connected:
            self.transport.abort()

    # The event loop calls these.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        Connection.connection_made(self, transport)  # `ServerConnection` would start a handler.
        self._is_connected = True

    def connection_lost(self, exc: Exception | None) -> None:
        if self._is_connected:
            self._is_connected = False
            super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self.paused:  # A client that only writes would pile up the answers to its pings.
            self.silent_looks = 0
        Connection.data_received(self, data)
        if self.request is None:
            self._request_length += len(data)
            if self._request_length > 2 * _LONGEST_REQUEST:  # One long line has had its 431 by now.
                self.transport.abort()

    def resume_writing(self) -> None:
        self.silent_looks = 0
        super().resume_writing()


class PeerServices(NamedTuple):
    """What every peer of a server may ask of it."""

    refused: Callable[[str, str], None]
    """Is told a limit, and the address that has met it."""
    home_page: Callable[[Request | None], str | None]


class SocketPeer:
    """A websocket as a room's `Peer`."""

    __slots__ = (
        "__weakref__",
        "_allowed_backlog",
        "_closing",
        "_connection",
        "_server",
        "address",
        "language",
        "transport",
    )

    def __init__(self, connection: Websocket, address: str, server: PeerServices) -> None:
        self._connection = connection
        self._server = server
        self._closing: asyncio.Task[None] | None = None
        self._allowed_backlog = limits.WRITE_BUFFER
        self.transport = connection.transport
        self.address = address
        self.language = ENGLISH

    def write(self, message: bytes) -> None:
        self._send(_shared_frame(message))

    def write_all(self, messages: Sequence[bytes]) -> None:
        self._send(b"".join(map(_text_frame, messages)))

    def _send(self, frames: bytes) -> None:
        transport = self.transport
        if self._connection.protocol.state is not State.OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._allowed_backlog:
            self._server.refused("slow_reader", self.address)
            transport.abort()
        else:
            transport.write(frames)

    async def write_large(self, message: bytes) -> None:
        self._allowed_backlog += len(message)
        try:
            self._send(_text_frame(message))
            await self.drain()
        finally:
            self._allowed_backlog -= len(message)

    async def drain(self) -> bool:
        if self.transport.get_write_buffer_size():
            try:
                async with asyncio.timeout(_DRAIN_DEADLINE):
                    await self._connection.drain()
            except OSError:  # A timeout is one too.
                self.transport.abort()
        return not self.transport.is_closing()

    def home_page(self) -> str | None:
        return self._server.home_page(self._connection.request)

    def close(self, code: int) -> None:
        # The event loop holds a task only weakly.
        self._closing = asyncio.create_task(self._connection.close(code))


def _text_frame(message: bytes) -> bytes:
    """A server's frame is neither masked nor compressed, so it is only a header and the message."""
    length = len(message)
    if length < _TWO_BYTE_LENGTH:
        return struct.pack("!BB", _WHOLE_TEXT_MESSAGE, length) + message
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT_MESSAGE, _TWO_BYTE_LENGTH, length) + message
    return struct.pack("!BBQ", _WHOLE_TEXT_MESSAGE, _EIGHT_BYTE_LENGTH, length) + message


_shared_frame = lru_cache(maxsize=16)(_text_frame)
"""One frame serves every recipient of a broadcast."""
