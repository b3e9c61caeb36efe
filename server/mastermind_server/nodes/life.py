"""A node's life: it joins, serves, loses the engine or its lease, lets go of everyone, and rejoins.

A broken connection alone costs nothing: what was asked is asked again on a new one. But once the
lease has lapsed, other nodes may have counted this one's players out, and after a change of the
engine's run ID its rooms may hold events that are lost. Then nothing that it holds can be trusted.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, Self

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.nodes.appends import Appends
from mastermind_server.nodes.attempts import SharedAttempts
from mastermind_server.nodes.clock import EngineClock
from mastermind_server.nodes.engine.address import EngineAddress
from mastermind_server.nodes.engine.fitness import Fitness
from mastermind_server.nodes.engine.link import EngineLink
from mastermind_server.nodes.engine.troubles import explain
from mastermind_server.nodes.membership import (
    CONNECTION_FAILURES,
    EngineConnections,
    Lapsed,
    Membership,
    Timing,
)
from mastermind_server.nodes.people import ValkeyRecords
from mastermind_server.nodes.sharing.cluster import ValkeyCluster
from mastermind_server.nodes.store import ValkeyStore
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.storage.failures import StoreFailure
from mastermind_shared.errors import StorageError

logger = logging.getLogger(__name__)

_RETRY_AFTER = 0.1
_USUAL_TIMING = Timing()


class Node:
    """Its `store`, `records`, `clock`, `attempts` and `cluster` are for one lobby."""

    def __init__(
        self, url: str, clock: EngineClock | None = None, timing: Timing = _USUAL_TIMING
    ) -> None:
        self._link = EngineLink(EngineAddress(url))
        self.where = str(self._link.address)
        """The engine's URL without its credentials."""
        self.clock = clock or EngineClock()
        appends = Appends(self._link, self.clock, on_lapsed=self._lapse_now)
        self.store = ValkeyStore(self._link, appends)
        self.records = ValkeyRecords(self._link, self.clock.now)
        self.attempts = SharedAttempts(self._link, self.clock)
        self.cluster = ValkeyCluster(appends, wake=self._wake)
        self._membership = Membership(self.cluster, self.store, self.records, timing)
        self._lobby: Lobby | None = None
        self._hang_up: Callable[[], Awaitable[None]] | None = None
        self._started: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._lease: asyncio.Timeout | None = None
        self._warning: str | None = None

    def attach(self, lobby: Lobby, hang_up: Callable[[], Awaitable[None]]) -> None:
        """`hang_up` closes every client's connection, and returns once none has a command open."""
        self._lobby = lobby
        self._hang_up = hang_up
        self._membership.takes_orphans = True

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        """Raises a `StorageError` if the engine cannot be used at the start."""
        living = asyncio.create_task(self._live())
        try:
            await self._started
            yield self
        finally:
            self._lobby = None
            self._membership.takes_orphans = False
            if self._link.reachable:
                await self._membership.leave()
            living.cancel()
            await asyncio.wait([living])
            self._link.reachable = False
            self._link.forget_identity()

    async def _live(self) -> None:
        while True:
            try:
                async with asyncio.timeout(None) as self._lease:
                    await self._stay_connected()
            except TimeoutError:
                why = "This node's lease has lapsed"
            except Lapsed as lapse:
                why = str(lapse)
            self._lease = None
            if self._lobby is not None:
                logger.warning("%s, so its clients must connect again.", why)
                self._link.trouble = self._link.trouble or StoreFailure("store_unreachable", why)
            await self._let_go()

    async def _stay_connected(self) -> None:
        while True:
            try:
                async with self._membership.connected() as connections:
                    await self._serve_on(connections)
            except Lapsed:
                raise
            except Exception as error:
                self._link.reachable = False
                self._report(error)
            self._extend_lease()
            await asyncio.sleep(_RETRY_AFTER)

    async def _serve_on(self, connections: EngineConnections) -> None:
        """Work over a pair of connections, until one of them fails."""
        membership = self._membership
        if self._link.identity is None:
            self._heed(connections.fitness)
        await membership.enter(connections)
        self._extend_lease()
        await _until_one_fails(
            self._link.carry(connections.requests),
            membership.listen(connections.news),
            membership.keep_pulse(on_renewed=self._extend_lease),
            self._catch_up(),
        )

    async def _catch_up(self) -> None:
        """Fetch what was told while there was no subscription, and only then take clients."""
        self.cluster.fetch_missed()
        if self._lobby is not None:
            await self._lobby.reload()
        self._link.reachable = True
        if not self._started.done():
            self._started.set_result(None)
        if self._link.trouble is not None:
            logger.warning("The engine at %s answers again.", self.where)
            self._link.trouble = None

    async def _let_go(self) -> None:
        """Drop every room and client, so that no command from before runs under a new identity."""
        self._link.reachable = False
        if self._lobby is not None and self._hang_up is not None:
            self._lobby.drop_rooms()
            await self._hang_up()
        self._link.forget_identity()
        if self._lobby is not None:
            self._lobby.drop_rooms()  # Those that the last commands began.

    def _heed(self, fitness: Fitness) -> None:
        """A hazard stops a node from starting. Later, to stop would only add to the harm."""
        if fitness.hazard is not None and not self._started.done():
            raise StorageError(fitness.hazard)
        if self._started.done() and fitness.card_key not in (None, self.records.card_key):
            raise StorageError(
                f"The engine at {self.where} holds other people than when this node started. "
                "Restart this node, so that it knows their cards."
            )
        warning = fitness.hazard or fitness.advice
        if warning is not None and warning != self._warning:
            logger.warning("%s", warning)
        self._warning = warning

    def _report(self, error: Exception) -> None:
        trouble = explain(error, self._link.address)
        if not self._started.done():
            self._started.set_exception(trouble)
        elif str(trouble) != str(self._link.trouble):
            if isinstance(error, CONNECTION_FAILURES):
                logger.warning("%s", trouble)
            else:
                log_internal_error("Dropped the connection to the engine", error)
        self._link.trouble = trouble

    def _extend_lease(self) -> None:
        if self._link.identity is not None:
            self._end_lease_at(self._membership.lease_ends)

    def _lapse_now(self) -> None:
        self._link.reachable = False
        self._membership.lease_ends = 0
        self._end_lease_at(0)

    def _end_lease_at(self, when: float) -> None:
        if self._lease is not None and not self._lease.expired():
            self._lease.reschedule(when)

    def _wake(self, code: str) -> None:
        if self._lobby is not None and self._link.identity is not None:
            self._lobby.wake(code)


async def _until_one_fails(*coroutines: Coroutine[Any, Any, None]) -> None:
    """Run them side by side, and raise the first error once the others are cancelled."""
    # A `TaskGroup` loses a cancellation that comes together with an error, as after a freeze.
    tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
    try:
        done, _running = await asyncio.wait(tasks, return_when=asyncio.FIRST_EXCEPTION)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
