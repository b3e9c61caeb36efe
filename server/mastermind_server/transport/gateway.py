"""The websocket server: who gets in, and how bytes get out."""

import asyncio
import logging
import socket
import ssl
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State

from mastermind_server import limits
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.transport.conversation import Conversation
from mastermind_server.transport.sockets import connection_allowance
from mastermind_shared.protocol import PATH
from mastermind_shared.protocol.codec import encode
from mastermind_shared.wording import counted

_CLOSE_DEADLINE = 0.5
_KEEPALIVE = 5.0

# At its debug level the library logs whole frames, and so secrets, tokens and passwords. At its
# error level it logs every stray request.
_library_log = logging.getLogger(f"{__name__}.websockets")
_library_log.setLevel(logging.CRITICAL)
logger = logging.getLogger(__name__)


@lru_cache(maxsize=16)
def _framed(message: bytes) -> bytes:
    """A server's frames are neither masked nor compressed, so one serves every recipient."""
    return Frame(Opcode.TEXT, message).serialize(mask=False)


class _SocketPeer:
    __slots__ = ("_closing", "_connection", "address")

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None
        self.address: str = (connection.remote_address or ["unknown"])[0]

    def write(self, message: bytes) -> None:
        transport = self._connection.transport
        if self._connection.protocol.state is not State.OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.WRITE_BUFFER:
            transport.abort()  # Keepalive never drops a reader whose buffer is full.
        else:
            transport.write(_framed(message))

    async def drain(self) -> bool:
        transport = self._connection.transport
        if transport.get_write_buffer_size():
            try:
                async with asyncio.timeout(2 * _KEEPALIVE):
                    await self._connection.drain()
            except OSError:
                transport.abort()
        return not transport.is_closing()

    def close(self, code: int) -> None:
        self._closing = asyncio.create_task(self._connection.close(code))


class Gateway:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._most = connection_allowance(lobby.limits.connections)
        self._admitted: Counter[str] = Counter()
        self._connections = 0

    @asynccontextmanager
    async def serving(
        self, listeners: Sequence[socket.socket], tls: ssl.SSLContext | None = None
    ) -> AsyncIterator[None]:
        servers = [
            await serve(
                self._converse,
                sock=listener,
                ssl=tls,
                backlog=1024,
                process_request=self._screen,
                compression=None,
                max_size=limits.LONGEST_MESSAGE,
                ping_interval=_KEEPALIVE,
                ping_timeout=2 * _KEEPALIVE,
                close_timeout=_CLOSE_DEADLINE,
                server_header=None,
                logger=_library_log,
            )
            for listener in listeners
        ]
        try:
            yield
        finally:
            self._lobby.stop()
            await asyncio.gather(*map(_shut_down, servers))

    def _screen(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answer a request that gets no websocket, or let the handshake go on."""
        path = request.path.partition("?")[0]
        if path == "/health":
            counts = {"rooms": len(self._lobby.rooms), "connections": self._connections}
            response = connection.respond(HTTPStatus.OK, encode({"status": "ok"} | counts).decode())
            del response.headers["Content-Type"]
            response.headers["Content-Type"] = "application/json"
        elif path != PATH:
            response = connection.respond(
                HTTPStatus.NOT_FOUND,
                f"This is a Mastermind server. It speaks websocket at {PATH}.\n",
            )
        elif _from_web_page(request):
            response = connection.respond(HTTPStatus.FORBIDDEN, "Web pages may not connect.\n")
        elif refusal := self._admit(connection):
            response = connection.respond(*refusal)
        else:
            return None
        if request.method == "HEAD":
            response.body = b""
        return response

    def _admit(self, connection: ServerConnection) -> tuple[HTTPStatus, str] | None:
        address, most = _SocketPeer(connection).address, self._lobby.limits.per_address
        if 0 < self._most <= self._connections:
            return (
                HTTPStatus.SERVICE_UNAVAILABLE,
                f"The server is full: it takes {counted(self._most, 'connection')}. Try later.\n",
            )
        if 0 < most <= self._admitted[address]:
            return (
                HTTPStatus.TOO_MANY_REQUESTS,
                f"The server takes {counted(most, 'connection')} from one address. Close one.\n",
            )
        self._count(address, 1)
        connection.connection_lost_waiter.add_done_callback(lambda _: self._count(address, -1))
        return None

    def _count(self, address: str, change: int) -> None:
        self._connections += change
        self._admitted[address] += change
        if not self._admitted[address]:
            del self._admitted[address]

    async def _converse(self, connection: ServerConnection) -> None:
        conversation = Conversation(self._lobby, _SocketPeer(connection))
        try:
            while True:
                await conversation.hear(await connection.recv(decode=False))
                await asyncio.sleep(0)  # Or a client that pipelines would hold the loop.
        except ConnectionClosed:
            pass
        except Exception as error:
            # Only the type is logged: a message or a traceback could quote a secret.
            logger.error("Dropped a connection after an internal %s.", type(error).__name__)
            await connection.close(CloseCode.INTERNAL_ERROR)
        finally:
            conversation.end()


def _from_web_page(request: Request) -> bool:
    """Browsers name the page that connects. Other clients name nothing, or the server itself."""
    hosts = [host.lower() for host in request.headers.get_all("Host")]
    try:
        origins = [urlsplit(origin).netloc.lower() for origin in request.headers.get_all("Origin")]
    except ValueError:
        return True
    return any(origin not in hosts for origin in origins)


async def _shut_down(server: Server) -> None:
    """Say goodbye, but do not wait long for a client that has frozen."""
    connections = server.connections
    server.close()
    with suppress(TimeoutError):
        async with asyncio.timeout(_CLOSE_DEADLINE):
            await server.wait_closed()
    for connection in connections:
        connection.transport.abort()
