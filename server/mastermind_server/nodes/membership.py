"""A node's lease and its two connections to the engine: one for requests, and one for news."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

from valkey.asyncio.connection import AbstractConnection
from valkey.exceptions import ValkeyError

from mastermind_server.nodes import formats
from mastermind_server.nodes.engine.fitness import Fitness, examine
from mastermind_server.nodes.engine.link import EngineCommand, call, subscribe
from mastermind_server.nodes.engine.scripts import Script
from mastermind_server.nodes.people import ValkeyRecords
from mastermind_server.nodes.sharing.cluster import ValkeyCluster
from mastermind_server.nodes.store import ValkeyStore
from mastermind_server.storage.store import DamagedLog
from mastermind_shared.errors import StorageError
from mastermind_shared.system.steady_time import steady_time

CONNECTION_FAILURES = (ValkeyError, OSError, StorageError)
"""A timeout is an `OSError` too."""

_ORPHANS_PER_PULSE = 100
_CONNECT_DEADLINE = 3.0
_LEAVE_DEADLINE = 0.5
_SILENT_PULSES = 3
"""How many pulses may go by without their echo, before the subscription counts as broken."""


class Timing(NamedTuple):
    """All in seconds."""

    lease: float = 5.0
    pulse: float = 1.0
    """How often the lease is renewed."""
    patience: float = 1.5
    """How long a pulse may go unanswered before the connections are made again."""


class Lapsed(Exception):
    """This node's identity is at an end. The text says why."""


class EngineConnections(NamedTuple):
    requests: AbstractConnection
    news: AbstractConnection
    fitness: Fitness


class Membership:
    def __init__(
        self, cluster: ValkeyCluster, store: ValkeyStore, people: ValkeyRecords, timing: Timing
    ) -> None:
        self.lease_ends = 0.0
        """By the event loop's clock. The engine's idea of it is never earlier."""
        self.takes_orphans = False
        self._cluster = cluster
        self._link = cluster.link
        self._store = store
        self._people = people
        self._timing = timing
        self._run = ""
        self._pulse_wanted = asyncio.Event()
        self._silent_pulses = 0

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[EngineConnections]:
        """Connect to the engine, see that it is fit, and give it the scripts."""
        address = self._link.address
        requests, news = address.connection(), address.connection()
        try:
            async with asyncio.timeout(_CONNECT_DEADLINE):
                fitness = await examine(requests, address)
                for script in Script:  # A restart of the engine forgets them.
                    await call(requests, "SCRIPT", "LOAD", script.source)
                await call(news, "PING")
            yield EngineConnections(requests, news, fitness)
        finally:
            await requests.disconnect(nowait=True)
            await news.disconnect(nowait=True)

    async def enter(self, connections: EngineConnections) -> None:
        """Take an identity if this node has none, subscribe, and renew the lease."""
        link, requests = self._link, connections.requests
        async with asyncio.timeout(_CONNECT_DEADLINE):
            if link.identity is None:
                await self._join(connections)
            elif connections.fitness.run != self._run:
                raise Lapsed("The engine has been restarted or replaced")
            names = (link.identity, "summaries", "departures")
            await subscribe(connections.news, [f"{link.channels}{name}" for name in names])
            self._silent_pulses = 0
            asked_at = _Instant.now()
            self._take_pulse(await call(requests, *self._pulse_command()), asked_at)

    async def keep_pulse(self, on_renewed: Callable[[], None]) -> None:
        """Renew the lease again and again, until that fails."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._timing.pulse):
                    await self._pulse_wanted.wait()
            self._pulse_wanted.clear()
            self._silent_pulses += 1
            if self._silent_pulses > _SILENT_PULSES:
                raise TimeoutError
            asked_at = _Instant.now()
            async with asyncio.timeout(self._timing.patience):
                reply = await self._link.ask(*self._pulse_command())
            self._take_pulse(reply, asked_at)
            on_renewed()

    async def listen(self, connection: AbstractConnection) -> None:
        """Pass on the news, until the connection fails."""
        summaries = f"{self._link.channels}summaries".encode()
        departures = f"{self._link.channels}departures".encode()
        while True:
            _kind, channel, message = await connection.read_response()
            self._silent_pulses = 0
            if channel == summaries:
                self._store.hear_summary(message)
            elif channel == departures:
                self._pulse_wanted.set()
            else:
                self._hear_of_rooms(message)

    async def leave(self) -> None:
        """End the lease at once, so that the other nodes need not wait for it to lapse."""
        with suppress(*CONNECTION_FAILURES):
            async with asyncio.timeout(_LEAVE_DEADLINE):
                await self._link.run(Script.LEAVE)

    async def _join(self, connections: EngineConnections) -> None:
        self._run = connections.fitness.run
        link, people = self._link, self._people
        arguments = (self._run, self._lease_ms, formats.FORMAT, people.card_key)
        asked_at = _Instant.now()
        reply = await call(connections.requests, *link.script(Script.JOIN, *arguments))
        link.identity, people.card_key = reply
        self.lease_ends = asked_at.loop + self._timing.lease

    @property
    def _lease_ms(self) -> int:
        return round(self._timing.lease * 1000)

    def _pulse_command(self) -> EngineCommand:
        orphans = _ORPHANS_PER_PULSE if self.takes_orphans else 0
        return self._link.script(Script.PULSE, self._lease_ms, orphans)

    def _take_pulse(self, reply: list[Any] | None, asked_at: "_Instant") -> None:
        if reply is None:
            raise Lapsed("This node's lease has lapsed")
        now, resumed_ms, newest, alive, orphans = reply
        self.lease_ends = asked_at.loop + self._timing.lease
        self._cluster.clock.adjust(now, asked_at=asked_at.steady)
        self._cluster.clock.note_resumed(resumed_ms)
        self._cluster.call_roll({int(node) for node in alive}, int(newest))
        for code in orphans:
            self._cluster.adopt(code.decode())

    def _hear_of_rooms(self, message: bytes) -> None:
        try:
            news = formats.read_news(message)
        except DamagedLog:
            self._cluster.fetch_missed()  # The room that it concerns then finds out.
        else:
            self._cluster.hear(news)


class _Instant(NamedTuple):
    """One moment, by the event loop's clock and by the steady one."""

    loop: float
    steady: float

    @classmethod
    def now(cls) -> "_Instant":
        return cls(asyncio.get_running_loop().time(), steady_time())
