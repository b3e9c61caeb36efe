"""The websocket server: the life of each connection, from accept to hang-up."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.site.routes import Site
from mastermind_server.transport.accepting import keep_accepting
from mastermind_server.transport.conversation import Conversation
from mastermind_server.transport.keepalive import keep_alive
from mastermind_server.transport.occupancy import HeldSocket, Occupancy
from mastermind_server.transport.proxies import TrustedProxies
from mastermind_server.transport.router import Router
from mastermind_server.transport.sockets import connection_allowance
from mastermind_server.transport.websockets_adapter import PeerServices, SocketPeer, Websocket
from mastermind_shared.protocol.replies import ComeBack

_REQUEST_DEADLINE = 10.0
_GOODBYE_DEADLINE = 0.5


class Gateway:
    def __init__(
        self, lobby: Lobby, site: Site | None = None, proxies: TrustedProxies | None = None
    ) -> None:
        """Without a `site`, no page is served and no browser is let in."""
        self._lobby = lobby
        self._proxies = proxies or TrustedProxies()
        self._occupancy = Occupancy(
            most=connection_allowance(lobby.limits.connections),
            most_per_address=lobby.limits.per_address,
            proxies=self._proxies,
            monitor=lobby.services.monitor,
        )
        self._router = Router(lobby, site, self._occupancy)
        self._for_peers = PeerServices(lobby.services.monitor.refused, self._router.home_page)
        self._tls: ssl.SSLContext | None = None
        self._held: dict[asyncio.Task[None], HeldSocket] = {}
        self._websockets: dict[Websocket, HeldSocket] = {}

    @asynccontextmanager
    async def serving(
        self, listeners: Sequence[socket.socket], tls: ssl.SSLContext | None = None
    ) -> AsyncIterator[None]:
        """Accept connections on these sockets. At the end, stop the lobby and hang up on all."""
        self._tls = tls
        tasks = [asyncio.create_task(keep_alive(self._websockets))]
        for listener in listeners:
            tasks.append(asyncio.create_task(keep_accepting(listener, self._on_accept)))
        try:
            yield
        finally:
            self._lobby.stop()  # First, or the rooms would record everyone's departure.
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            for listener in listeners:
                listener.close()
            await self.hang_up_on_all(ComeBack.GOING_AWAY)

    async def hang_up_on_all(self, code: ComeBack = ComeBack.TRY_AGAIN) -> None:
        """Say goodbye, and return once every conversation has ended.

        It waits for no answers, and not long for a client that has frozen.
        """
        sockets = dict(self._held)
        if not sockets:
            return
        still_sending = set()
        for websocket, held in self._websockets.items():
            if not websocket.say_goodbye(code):
                still_sending.add(held)
        for held in sockets.values():
            if held not in still_sending:
                held.hang_up()
        _, unfinished = await asyncio.wait(sockets, timeout=_GOODBYE_DEADLINE)
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)

    def _on_accept(self, client: socket.socket, address: str) -> None:
        held = HeldSocket(address, hang_up=lambda: task.cancel())
        task = asyncio.create_task(self._serve(client, held))
        task.add_done_callback(self._on_socket_closed)
        self._held[task] = held
        self._occupancy.arrive(held)

    def _on_socket_closed(self, task: asyncio.Task[None]) -> None:
        self._occupancy.leave(self._held.pop(task))

    async def _serve(self, client: socket.socket, held: HeldSocket) -> None:
        websocket = Websocket()
        try:
            if await self._open(websocket, client, held):
                self._websockets[websocket] = held
                await self._converse(websocket, held.address)
        finally:
            self._websockets.pop(websocket, None)
            websocket.abort()

    async def _open(self, websocket: Websocket, client: socket.socket, held: HeldSocket) -> bool:
        """Answer the socket's request, and return whether it has become a websocket."""

        async def answer(_websocket: object, request: Request) -> Response | None:
            on_unreadable = self._lobby.services.monitor.unreadable_forwarding
            address = self._proxies.client_address(request, held.sender, on_unreadable)
            try:
                response = await self._router.answer(request, address)
            except Exception as error:
                log_internal_error("Failed a request", error)
                raise  # The library answers 500.
            if response is None:
                self._occupancy.admit(held, address)
            return response

        loop = asyncio.get_running_loop()
        with suppress(OSError, ConnectionClosed):  # A timeout and a TLS failure are `OSError`s.
            async with asyncio.timeout(_REQUEST_DEADLINE):
                await loop.connect_accepted_socket(lambda: websocket, client, ssl=self._tls)
                await websocket.handshake(answer, server_header=None)
        return websocket.is_open

    async def _converse(self, websocket: Websocket, address: str) -> None:
        conversation = Conversation(self._lobby, SocketPeer(websocket, address, self._for_peers))
        try:
            while True:
                frame = await websocket.recv(decode=False)
                if websocket.was_sent_away:
                    return
                await conversation.answer(frame)
                if websocket.has_unread_messages:
                    await asyncio.sleep(0)  # Or a client that pipelines would hold the loop.
        except ConnectionClosed:
            pass
        except Exception as error:
            log_internal_error("Dropped a connection", error)
            await websocket.close(CloseCode.INTERNAL_ERROR)
        finally:
            conversation.end()
