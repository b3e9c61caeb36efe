"""Everything that the server uses of websockets beyond its documented interface.

That is a connection's `transport`, `protocol`, `drain` and `connection_lost_waiter`. Writing to
the transport directly spares a queue and a task for each connection. pyproject.toml bounds the
library's version, and tests/server/transport/test_websockets_adapter.py fails if these change.
"""

import asyncio
import struct
from collections.abc import Callable
from functools import lru_cache

from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

from mastermind_server import limits

_DRAIN_DEADLINE = 10.0

# A frame's header, from RFC 6455, section 5.2.
_WHOLE_TEXT_MESSAGE = 0x81
_TWO_BYTE_LENGTH = 126
_EIGHT_BYTE_LENGTH = 127


class SocketPeer:
    """A websocket as a room's `Peer`."""

    __slots__ = ("_allowed_backlog", "_closing", "_connection", "address", "transport")

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None
        self._allowed_backlog = limits.WRITE_BUFFER
        self.transport = connection.transport
        self.address = address_of(connection)

    def write(self, message: bytes) -> None:
        transport = self.transport
        if self._connection.protocol.state is not State.OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._allowed_backlog:
            transport.abort()  # Keepalive never drops a reader whose buffer is full.
        else:
            transport.write(_text_frame(message))

    async def write_large(self, message: bytes) -> None:
        self._allowed_backlog += len(message)
        try:
            self.write(message)
            _text_frame.cache_clear()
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

    def close(self, code: int) -> None:
        # The event loop holds a task only weakly.
        self._closing = asyncio.create_task(self._connection.close(code))


def address_of(connection: ServerConnection) -> str:
    if not connection.remote_address:  # The client has gone already.
        return "unknown"
    host: str = connection.remote_address[0]
    return host


def when_lost(connection: ServerConnection, callback: Callable[[], None]) -> None:
    """Call back when the TCP connection ends, even if its handshake was never completed."""
    connection.connection_lost_waiter.add_done_callback(lambda _: callback())


def abort(connection: ServerConnection) -> None:
    """End a connection at once, without the closing handshake."""
    connection.transport.abort()


@lru_cache(maxsize=16)  # One frame serves every recipient of a broadcast.
def _text_frame(message: bytes) -> bytes:
    """A server's frame is neither masked nor compressed, so it is only a header and the message."""
    length = len(message)
    if length < _TWO_BYTE_LENGTH:
        return struct.pack("!BB", _WHOLE_TEXT_MESSAGE, length) + message
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT_MESSAGE, _TWO_BYTE_LENGTH, length) + message
    return struct.pack("!BBQ", _WHOLE_TEXT_MESSAGE, _EIGHT_BYTE_LENGTH, length) + message
