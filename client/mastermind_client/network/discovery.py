"""Finding rooms: mDNS names the servers, and each is then asked, so no dead one is listed."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mastermind_client.network.address import Address
from mastermind_client.network.handshake import list_rooms
from mastermind_client.network.socket_link import socket_dialer
from mastermind_shared.errors import MastermindError
from mastermind_shared.language import tr
from mastermind_shared.protocol import SERVICE_TYPE
from mastermind_shared.protocol.replies import RoomListing

if TYPE_CHECKING:
    from zeroconf import Zeroconf

_GATHERING_TIME = 0.4
"""How long answers are collected before a list counts as complete."""
_LONGEST_SEARCH = 2.0
"""How long to go on when nothing has turned up. Wi-Fi loses multicast, so it is sent twice."""
_POLL_INTERVAL = 0.01
_MOST_SERVERS = 64
_MOST_ADDRESSES_PER_SERVER = 8


class FoundRoom(NamedTuple):
    """A room, as its server lists it, and the address that reaches it."""

    address: Address
    listing: RoomListing

    @property
    def in_play(self) -> bool:
        """Whether a game is on, with somebody connected to play it."""
        return self.listing.playing and self.listing.players > 0

    @property
    def liveliness(self) -> tuple[bool, bool, int]:
        """A sort key. The best room to watch is in play, needs no password, and is the fullest."""
        return self.in_play, not self.listing.password, self.listing.players


class SearchResult(NamedTuple):
    rooms: list[FoundRoom]
    servers: list[Address]
    """Every server that answered, with rooms or without."""
    problems: list[str]
    """Why a server that announced itself could not be asked."""
    member_of: tuple[str, ...] = ()
    """The names of the clubs that the searcher's card belongs to."""


async def search_rooms(wanted: Address, trust: Path | None = None) -> SearchResult:
    """The rooms at an address. With no host it searches the LAN, and with no room it lists all."""
    if wanted.host:
        return await _ask_server(wanted, trust)
    search = _LanSearch(wanted.room, trust)
    async with _browsing(search.on_announcement):
        return await search.finish()


async def _ask_server(server: Address, trust: Path | None) -> SearchResult:
    listings = await list_rooms(socket_dialer(server, trust), server.room)
    rooms = [FoundRoom(server._replace(room=listing.room), listing) for listing in listings]
    return SearchResult(rooms=rooms, servers=[server._replace(room=None)], problems=[])


class _LanSearch:
    """Asks every server that announces itself. Servers are known by their mDNS names."""

    def __init__(self, room: str | None, trust: Path | None) -> None:
        self._room = room
        self._trust = trust
        self._announced: set[str] = set()
        self._answers: dict[str, SearchResult] = {}
        self._problems: dict[str, str] = {}
        self._tasks: list[asyncio.Task[None]] = []

    def on_announcement(self, zeroconf: "Zeroconf", name: str, **_: object) -> None:
        """Start asking a server that mDNS has named. zeroconf calls this with keywords."""
        if name not in self._announced and len(self._announced) < _MOST_SERVERS:
            self._announced.add(name)
            self._start_task(self._ask_at_every_address(zeroconf, name))

    async def finish(self) -> SearchResult:
        """Wait for enough answers, or until time is up, and return them as one."""
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_SEARCH):
                    if self._room:
                        await _poll_until(self._found_a_room)
                    else:
                        await self._wait_for_every_server()
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
        answers = [self._answers[name] for name in sorted(self._answers)]
        return SearchResult(
            rooms=[room for answer in answers for room in answer.rooms],
            servers=[server for answer in answers for server in answer.servers],
            problems=[text for name, text in self._problems.items() if name not in self._answers],
        )

    def _found_a_room(self) -> bool:
        return any(answer.rooms for answer in self._answers.values())

    async def _wait_for_every_server(self) -> None:
        """Once one server has answered, the slow ones get only a little longer."""
        await asyncio.sleep(_GATHERING_TIME)
        await _poll_until(lambda: len(self._answers) > 0)
        async with asyncio.timeout(_GATHERING_TIME):
            await _poll_until(lambda: self._announced.issubset(self._answers))

    def _start_task(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    async def _ask_at_every_address(self, zeroconf: "Zeroconf", name: str) -> None:
        from zeroconf.asyncio import AsyncServiceInfo

        service = AsyncServiceInfo(SERVICE_TYPE, name)
        resolved = await service.async_request(zeroconf, timeout=1000 * _LONGEST_SEARCH)
        if not resolved or not service.port:
            return
        secure = service.properties.get(b"tls") == b"1"
        for host in service.parsed_addresses()[:_MOST_ADDRESSES_PER_SERVER]:
            address = Address(host=host, port=service.port, room=self._room, secure=secure)
            self._start_task(self._ask_at(name, address))

    async def _ask_at(self, name: str, address: Address) -> None:
        # Noted in advance, because the search may end while this still waits.
        silent = tr(
            "A host announces itself but is silent. Its firewall may block {port}.",
            port=address.port,
        )
        self._problems.setdefault(name, silent)
        try:
            answer = await _ask_server(address, self._trust)
        except MastermindError as error:
            self._problems[name] = str(error)
        else:
            self._answers.setdefault(name, answer)  # The first address to answer is the one to use.


async def _poll_until(condition: Callable[[], bool]) -> None:
    while not condition():
        await asyncio.sleep(_POLL_INTERVAL)


@asynccontextmanager
async def _browsing(on_announcement: Callable[..., None]) -> AsyncIterator[None]:
    """Ask in both ways: a direct answer comes at once, and a multicast one passes firewalls."""
    from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

    async with AsyncExitStack() as stack:
        for unicast in (True, False):
            with suppress(OSError, RuntimeError):  # There is no network, or the port is taken.
                mdns = await stack.enter_async_context(AsyncZeroconf(unicast=unicast))
                browser = AsyncServiceBrowser(
                    mdns.zeroconf, SERVICE_TYPE, handlers=[on_announcement]
                )
                stack.push_async_callback(browser.async_cancel)
        yield
