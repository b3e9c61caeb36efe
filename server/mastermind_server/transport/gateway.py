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
from mastermind_server.transport.occupancy import Occupancy, Visit
from mastermind_server.transport.proxies import TrustedProxies
from mastermind_server.transport.requests import Router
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
        self._visits: dict[asyncio.Task[None], Visit] = {}
        self._websockets: dict[Websocket, Visit] = {}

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
        visits = dict(self._visits)
        if not visits:
            return
        still_sending = set()
        for websocket, visit in self._websockets.items():
            if not websocket.say_goodbye(code):
                still_sending.add(visit)
        for visit in visits.values():
            if visit not in still_sending:
                visit.hang_up()
        _, unfinished = await asyncio.wait(visits, timeout=_GOODBYE_DEADLINE)
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)

    def _on_accept(self, client: socket.socket, address: str) -> None:
        visit = Visit(address, hang_up=lambda: task.cancel())
        task = asyncio.create_task(self._serve(client, visit))
        task.add_done_callback(self._on_visit_over)
        self._visits[task] = visit
        self._occupancy.arrive(visit)

    def _on_visit_over(self, task: asyncio.Task[None]) -> None:
        self._occupancy.leave(self._visits.pop(task))

    async def _serve(self, client: socket.socket, visit: Visit) -> None:
        websocket = Websocket()
        try:
            if await self._open(websocket, client, visit):
                self._websockets[websocket] = visit
                await self._converse(websocket, visit.address)
        finally:
            self._websockets.pop(websocket, None)
            websocket.abort()

    async def _open(self, websocket: Websocket, client: socket.socket, visit: Visit) -> bool:
        """Answer the socket's request, and return whether it has become a websocket."""

        async def answer(_websocket: object, request: Request) -> Response | None:
            on_unreadable = self._lobby.services.monitor.unreadable_forwarding
            address = self._proxies.client_address(request, visit.sender, on_unreadable)
            try:
                response = await self._router.answer(request, address)
            except Exception as error:
                log_internal_error("Failed a request", error)
                raise  # The library answers 500.
            if response is None:
                self._occupancy.admit(visit, address)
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
