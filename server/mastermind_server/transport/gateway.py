"""The websocket server: which requests become connections, and the life of each connection."""

import asyncio
import logging
import socket
import ssl
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from mastermind_server import limits
from mastermind_server.diagnostics import log_internal_error
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.site.browsers import has_foreign_origin, is_from_browser
from mastermind_server.site.routes import Site
from mastermind_server.transport.conversation import Conversation
from mastermind_server.transport.proactor_adapter import keep_accepting
from mastermind_server.transport.sockets import BACKLOG, connection_allowance
from mastermind_server.transport.websockets_adapter import SocketPeer, abort, address_of, when_lost
from mastermind_shared.protocol import PATH
from mastermind_shared.protocol.codec import encode
from mastermind_shared.wording import counted

_CLOSE_DEADLINE = 0.5
_PING_EVERY = 5.0
_PING_DEADLINE = 10.0

# At its debug level the library logs whole frames, and so secrets, tokens and passwords. At its
# error level it logs every stray request.
_library_log = logging.getLogger(f"{__name__}.websockets")
_library_log.setLevel(logging.CRITICAL)


class Gateway:
    def __init__(self, lobby: Lobby, site: Site | None = None) -> None:
        """Without a `site`, no page is served and no browser is let in."""
        self._lobby = lobby
        self._site = site
        self._most_connections = connection_allowance(lobby.limits.connections)
        self._connections = 0
        self._connections_from: Counter[str] = Counter()

    @asynccontextmanager
    async def serving(
        self, listeners: Sequence[socket.socket], tls: ssl.SSLContext | None = None
    ) -> AsyncIterator[None]:
        """Accept connections on these sockets. At the end, stop the lobby and hang up on all."""
        keep_accepting()
        servers = [await self._serve(listener, tls) for listener in listeners]
        try:
            yield
        finally:
            self._lobby.stop()  # First, or the rooms would record everyone's departure.
            await asyncio.gather(*(_shut_down(server) for server in servers))

    async def _serve(self, listener: socket.socket, tls: ssl.SSLContext | None) -> Server:
        return await serve(
            self._converse,
            sock=listener,
            ssl=tls,
            backlog=BACKLOG,
            process_request=self._on_request,
            compression=None,
            max_size=limits.LONGEST_MESSAGE,
            ping_interval=_PING_EVERY,
            ping_timeout=_PING_DEADLINE,
            close_timeout=_CLOSE_DEADLINE,
            server_header=None,
            logger=_library_log,
        )

    def _on_request(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answer a request that gets no websocket, or return None to let the handshake go on."""
        response = self._route(connection, request)
        if response is None:
            self._count_in(connection)
        elif request.method == "HEAD":
            response.body = b""
        return response

    def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        path, _, _query = request.path.partition("?")
        if path == "/health":
            return self._health(connection)
        if path != PATH:
            return self._page(connection, request, path)
        refusal = self._refusal_of_browser(request)
        if refusal is not None:
            return connection.respond(HTTPStatus.FORBIDDEN, f"{refusal}\n")
        return self._over_limit(connection)

    def _page(self, connection: ServerConnection, request: Request, path: str) -> Response:
        # A client tells by the 404 that its version of the protocol is not spoken here.
        is_handshake = "Sec-WebSocket-Key" in request.headers
        if self._site is not None and not is_handshake:
            response = self._site.answer(request, path)
            if response is not None:
                return response
        text = f"This is a Mastermind server. It speaks websocket at {PATH}.\n"
        return connection.respond(HTTPStatus.NOT_FOUND, text)

    def _refusal_of_browser(self, handshake: Request) -> str | None:
        if has_foreign_origin(handshake):
            return "Pages of other sites may not connect."
        if not is_from_browser(handshake):
            return None
        if self._site is None:
            return "Web pages may not connect: this server was started with --no-web."
        return self._site.host_names.refusal(handshake)

    def _health(self, connection: ServerConnection) -> Response:
        health = {"status": "ok", "rooms": len(self._lobby.rooms), "connections": self._connections}
        response = connection.respond(HTTPStatus.OK, encode(health).decode())
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "application/json"
        return response

    def _over_limit(self, connection: ServerConnection) -> Response | None:
        """The refusal, if one more connection would be too many."""
        if 0 < self._most_connections <= self._connections:
            most = counted(self._most_connections, "connection")
            text = f"The server is full: it takes {most}. Try later.\n"
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, text)
        per_address = self._lobby.limits.per_address
        if 0 < per_address <= self._connections_from[address_of(connection)]:
            most = counted(per_address, "connection")
            text = f"The server takes {most} from one address. Close one.\n"
            return connection.respond(HTTPStatus.TOO_MANY_REQUESTS, text)
        return None

    def _count_in(self, connection: ServerConnection) -> None:
        address = address_of(connection)
        self._connections += 1
        self._connections_from[address] += 1
        when_lost(connection, lambda: self._count_out(address))

    def _count_out(self, address: str) -> None:
        self._connections -= 1
        self._connections_from[address] -= 1
        if self._connections_from[address] == 0:
            del self._connections_from[address]

    async def _converse(self, connection: ServerConnection) -> None:
        conversation = Conversation(self._lobby, SocketPeer(connection))
        try:
            while True:
                await conversation.answer(await connection.recv(decode=False))
                await asyncio.sleep(0)  # Or a client that pipelines would hold the loop.
        except ConnectionClosed:
            pass
        except Exception as error:
            log_internal_error("Dropped a connection", error)
            await connection.close(CloseCode.INTERNAL_ERROR)
        finally:
            conversation.end()


async def _shut_down(server: Server) -> None:
    """Say goodbye, but do not wait long for a client that has frozen."""
    connections = server.connections
    server.close()
    with suppress(TimeoutError):
        async with asyncio.timeout(_CLOSE_DEADLINE):
            await server.wait_closed()
    for connection in connections:
        abort(connection)
