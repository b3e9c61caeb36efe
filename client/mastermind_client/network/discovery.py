"""Finding rooms: mDNS names the servers, and each is then asked, so no dead one is listed."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mastermind_client.network.address import Address
from mastermind_client.network.session import list_rooms
from mastermind_client.network.socket_link import socket_dialer
from mastermind_shared.errors import MastermindError
from mastermind_shared.protocol import SERVICE_TYPE
from mastermind_shared.protocol.replies import RoomListing

if TYPE_CHECKING:
    from zeroconf import Zeroconf

_GATHERING = 0.4
"""How long answers are collected before a list counts as complete."""
_PATIENCE = 2.0
"""How long to go on when nothing has turned up. Wi-Fi loses multicast, so it is sent twice."""
_MOST_SERVERS = 64


class FoundRoom(NamedTuple):
    address: Address
    listing: RoomListing

    @property
    def in_play(self) -> bool:
        return self.listing.playing and self.listing.players > 0

    @property
    def liveliness(self) -> tuple[bool, bool, int]:
        return self.in_play, not self.listing.password, self.listing.players


class SearchResult(NamedTuple):
    rooms: list[FoundRoom]
    servers: list[Address]
    """Every server that answered, with rooms or without."""
    problems: list[str]
    """Why a server that announced itself could not be asked."""


async def search_rooms(wanted: Address, trust: Path | None = None) -> SearchResult:
    """The rooms at an address. With no host it searches the LAN, and with no room it lists all."""
    if wanted.host:
        return await _ask(wanted, trust)
    search = _Search(wanted.room, trust)
    async with _browsing(search.meet):
        return await search.outcome()


async def _ask(server: Address, trust: Path | None) -> SearchResult:
    listings = await list_rooms(socket_dialer(server, trust), server.room)
    rooms = [FoundRoom(server._replace(room=listing.room), listing) for listing in listings]
    return SearchResult(rooms, [server._replace(room=None)], [])


class _Search:
    def __init__(self, room: str | None, trust: Path | None) -> None:
        self._room = room
        self._trust = trust
        self._answers: dict[str, SearchResult] = {}
        self._problems: dict[str, str] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self._met: set[str] = set()

    def meet(self, zeroconf: "Zeroconf", name: str, **_: object) -> None:
        if name not in self._met and len(self._met) < _MOST_SERVERS:
            self._met.add(name)
            self._begin(self._locate(zeroconf, name))

    async def outcome(self) -> SearchResult:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    await asyncio.sleep(0 if self._room else _GATHERING)
                    while not any(answer.rooms or not self._room for answer in self._answered()):
                        await asyncio.sleep(0.01)
                    async with asyncio.timeout(0 if self._room else _GATHERING):
                        while self._met - self._answers.keys():
                            await asyncio.sleep(0.01)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
        return SearchResult(
            [room for answer in self._answered() for room in answer.rooms],
            [server for answer in self._answered() for server in answer.servers],
            [problem for name, problem in self._problems.items() if name not in self._answers],
        )

    def _answered(self) -> list[SearchResult]:
        return [self._answers[name] for name in sorted(self._answers)]

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    async def _locate(self, zeroconf: "Zeroconf", name: str) -> None:
        from zeroconf.asyncio import AsyncServiceInfo

        info = AsyncServiceInfo(SERVICE_TYPE, name)
        if await info.async_request(zeroconf, 1000 * _PATIENCE) and info.port:
            for host in info.parsed_addresses()[:8]:
                secure = info.properties.get(b"tls") == b"1"
                self._begin(self._probe(name, Address(host, info.port, self._room, secure)))

    async def _probe(self, name: str, server: Address) -> None:
        """A server may have several addresses. The first to answer is the one to use."""
        self._problems.setdefault(
            name, f"A host announces itself but is silent. Its firewall may block {server.port}."
        )
        try:
            self._answers.setdefault(name, await _ask(server, self._trust))
        except MastermindError as error:
            self._problems[name] = str(error)


@asynccontextmanager
async def _browsing(meet: Callable[..., None]) -> AsyncIterator[None]:
    """Ask in both ways: a direct answer comes at once, and a multicast one passes firewalls."""
    from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

    async with AsyncExitStack() as stack:
        for unicast in (True, False):
            with suppress(OSError, RuntimeError):  # There is no network, or the port is taken.
                mdns = await stack.enter_async_context(AsyncZeroconf(unicast=unicast))
                browser = AsyncServiceBrowser(mdns.zeroconf, SERVICE_TYPE, handlers=[meet])
                stack.push_async_callback(browser.async_cancel)
        yield
