"""What an HTTP request gets: a websocket, a page, the server's health, its metrics or a refusal."""

from http import HTTPStatus

from websockets.http11 import Request, Response

from mastermind_server.rooms.lobby import Lobby
from mastermind_server.site.browsers import (
    accepted_language,
    has_foreign_origin,
    host_name,
    is_from_browser,
)
from mastermind_server.site.files import JSON_TYPE
from mastermind_server.site.responses import body_response, text_response
from mastermind_server.site.routes import Site
from mastermind_server.transport.health import OK, Health
from mastermind_server.transport.occupancy import Occupancy
from mastermind_shared.errors import StorageError
from mastermind_shared.language import speaking, tr, trn
from mastermind_shared.protocol import PATH
from mastermind_shared.protocol.codec import encode


class Router:
    def __init__(self, lobby: Lobby, site: Site | None, occupancy: Occupancy) -> None:
        self._lobby = lobby
        self._monitor = lobby.services.monitor
        self._health = Health(lobby.services)
        self._site = site
        self._occupancy = occupancy

    async def answer(self, request: Request, address: str) -> Response | None:
        """The response to a request that gets no websocket, or None if it gets one."""
        with speaking(accepted_language(request)):
            try:
                response = await self._route(request, address)
            except StorageError:
                response = _store_is_away()
        if response is not None and request.method == "HEAD":
            response.body = b""
        return response

    def home_page(self, handshake: Request | None) -> str | None:
        """Where the sender of a handshake would find the web page."""
        if self._site is None or handshake is None or host_name(handshake) is None:
            return None
        return self._site.address_for_guests(handshake, room="")

    async def _route(self, request: Request, address: str) -> Response | None:
        path, _, query = request.path.partition("?")
        if path == "/health":
            return await self._health_report(query)
        if path == "/metrics" and self._monitor.metrics is not None:
            body, content_type = self._monitor.metrics.page(
                rooms=self._lobby.room_count, connections=self._occupancy.open
            )
            return body_response(HTTPStatus.OK, body, content_type)
        if not self._lobby.services.store.reachable:
            return _store_is_away()
        if path != PATH:
            return await self._page(request, path)
        refusal = self._refusal_of_browser(request)
        if refusal is not None:
            return text_response(HTTPStatus.FORBIDDEN, refusal)
        return self._over_limit(address)

    async def _page(self, request: Request, path: str) -> Response:
        # A client tells by the 404 that its version of the protocol is not spoken here.
        is_handshake = "Sec-WebSocket-Key" in request.headers
        if self._site is not None and not is_handshake:
            response = await self._site.answer(request, path)
            if response is not None:
                return response
        text = tr("This is a Mastermind server. It speaks websocket at {path}.", path=PATH)
        return text_response(HTTPStatus.NOT_FOUND, text)

    def _refusal_of_browser(self, handshake: Request) -> str | None:
        if has_foreign_origin(handshake, self._lobby.services.public_url):
            return "Pages of other sites may not connect."
        if not is_from_browser(handshake):
            return None
        if self._site is None:
            return "Web pages may not connect: this server was started with --no-web."
        return self._site.host_names.refusal(handshake)

    async def _health_report(self, query: str) -> Response:
        # A full engine still lets players back into their seats, so a balancer may ask for less.
        if query == "only=reachable" and self._lobby.services.store.reachable:
            word = OK
        else:
            word = await self._health.status()
        status = HTTPStatus.OK if word == OK else HTTPStatus.SERVICE_UNAVAILABLE
        rooms = self._lobby.room_count
        health = {"status": word, "rooms": rooms, "connections": self._occupancy.open}
        return body_response(status, encode(health), JSON_TYPE)

    def _over_limit(self, address: str) -> Response | None:
        """The refusal, if one more connection would be too many."""
        if self._occupancy.is_full:
            self._monitor.refused("too_many_connections", address)
            text = trn(
                "The server is full: it takes {count} connection. Try later.",
                "The server is full: it takes {count} connections. Try later.",
                self._occupancy.most,
            )
            return text_response(HTTPStatus.SERVICE_UNAVAILABLE, text)
        if self._occupancy.is_full_for(address):
            self._monitor.refused("too_many_from_address", address)
            text = trn(
                "The server takes {count} connection from one address. Close one.",
                "The server takes {count} connections from one address. Close one.",
                self._occupancy.most_per_address,
            )
            return text_response(HTTPStatus.TOO_MANY_REQUESTS, text)
        return None


def _store_is_away() -> Response:
    """Never a 404, which would end a client that should come back."""
    text = tr("The server cannot reach its store. Try again in a moment.")
    return text_response(HTTPStatus.SERVICE_UNAVAILABLE, text)
