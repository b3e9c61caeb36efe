"""Several nodes in this process, on a real engine, with one clock that the test winds."""

import asyncio
import contextlib
import itertools
import json

from mastermind_server.nodes.clock import EngineClock
from mastermind_server.nodes.formats import STATE_KEY
from mastermind_server.nodes.life import Node
from mastermind_server.nodes.membership import Timing
from mastermind_server.people.cards import Cards
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.rooms.services import Services
from mastermind_server.storage.store import Commit
from mastermind_server.transport.memory import MemoryLink
from mastermind_server.work.queue import WorkQueue, WorkQueues
from mastermind_shared.errors import ConnectionFailed
from tests.support.rooms import HandClock, PicklingWorker, Stage, eventually
from tests.support.stores import append

UNHURRIED = Timing(lease=600, pulse=0.25, patience=30)
"""No lease lapses unless the test ends it, however busy the machine is."""


class WoundClock(EngineClock):
    """One node's reading of the stage's hand-wound clock."""

    def __init__(self, hand):
        super().__init__()
        self.now = hand.now
        self.call_later = hand.call_later

    def adjust(self, engine_ms, *, asked_at):
        pass

    def time_of(self, engine_ms):
        return self.now()


class NodeLink(MemoryLink):
    """If the stage is in step, a command or a hang-up returns once all nodes have heard of it."""

    def __init__(self, member):
        super().__init__(member.lobby)
        self._inbox.address = member.address
        self._stage = member.stage
        self._commands = set()

    async def send(self, frame):
        command = asyncio.create_task(super().send(frame))
        self._commands.add(command)
        try:
            await command
        except asyncio.CancelledError:
            if asyncio.current_task().cancelling():
                raise
            raise ConnectionFailed("The node hung up.") from None
        finally:
            self._commands.discard(command)
        if self._stage.in_step:
            await self._stage.stored()

    async def close(self):
        await super().close()
        if self._stage.in_step:
            await self._stage.stored()

    async def hang_up(self):
        """As a gateway does, which also cancels the command that is open."""
        await super().close()
        commands = list(self._commands)
        for command in commands:
            command.cancel()
        await asyncio.gather(*commands, return_exceptions=True)


class Member:
    """One node with its lobby. It has a stage's ways to enter a room, all through this node."""

    def __init__(self, stage, url):
        self.stage = stage
        self.url = url
        self.is_up = False
        self.address = "10.0.0.1"
        """Where its next clients come from."""
        self._links = []
        self._running = contextlib.AsyncExitStack()

    async def start(self):
        stage = self.stage
        self.node = Node(self.url, WoundClock(stage.clock), stage.timing)
        await self._running.enter_async_context(self.node.running())
        services = Services(
            self.node.store,
            self.node.clock,
            lambda rules, round: stage.secret,
            computer_pause=0,
            work=WorkQueues(WorkQueue([PicklingWorker()]), WorkQueue()),
            attempts=self.node.attempts,
            cards=Cards(self.node.records.card_key),
            records=self.node.records,
        )
        self.lobby = Lobby(services, stage.limits, self.node.cluster)
        await self.lobby.start()
        self.node.attach(self.lobby, self.hang_up)
        self.is_up = True

    async def stop(self):
        """As on SIGTERM."""
        if self.is_up:
            self.is_up = False
            self.lobby.stop()
            await self.hang_up()
            await self._running.aclose()

    async def hang_up(self):
        links, self._links = self._links, []
        for link in links:
            await link.hang_up()

    @property
    def identity(self):
        return self.node.cluster.link.identity

    @property
    def is_serving(self):
        return self.is_up and self.node.store.reachable

    async def dial(self):
        if not self.is_serving:
            await asyncio.sleep(0.001)
            raise ConnectionFailed("This node answers 503.")
        self._links.append(NodeLink(self))
        return self._links[-1]

    def __getattr__(self, name):
        if name not in ("connect", "create", "join", "watch", "resume", "session"):
            raise AttributeError(name)

        async def through_this_node(*arguments, **options):
            self.stage.next_member = self
            return await getattr(self.stage, name)(*arguments, **options)

        return through_this_node


class NodeStage(Stage):
    """A `Stage` whose clients are dealt to its nodes in turn. `lobby` is the first node's.

    While it is `in_step`, a scenario sees what it would on one server. `urls` lets each node reach
    the engine by a way of its own.
    """

    def __init__(self, engine, nodes=3, *, in_step=True, timing=UNHURRIED, urls=None, **options):
        super().__init__(sockets=False, **options)
        self.database.close()
        self.engine = engine
        self.in_step = in_step
        self.timing = timing
        self.clock = HandClock()
        self.members = [Member(self, url) for url in urls or [engine.url] * nodes]
        self.next_member = None

    async def start(self):
        for member in self.members:
            await member.start()
            self._serving.push_async_callback(member.stop)
        self._turns = itertools.cycle(self.members)
        self.lobby = self.members[0].lobby
        self.database = self.store = self.members[0].node.store

    async def dial(self):
        member = self.next_member or next(self._turns)
        self.next_member = None
        return await member.dial()

    async def restart(self, downtime=0, lose=None):
        """Stop every node, and start them again on what looks like another run of the engine."""
        await self.stored()
        for member in self.members:
            member.lobby.stop()
        await self._serving.aclose()
        if lose:
            await self._cut_logs(lose)
        self.engine.do("HSET", STATE_KEY, "run", "an earlier run")
        self.clock.advance(downtime)
        await self.start()

    async def stored(self):
        """Wait until the engine is asked nothing more, and every node has had its news."""
        before = None
        while (work := await self._work_done()) != before:
            before = work

    async def drop(self, wire):
        await wire.link.close()
        await self.stored()

    async def stored_types(self, room):
        return [json.loads(entry.public)["type"] for entry in await self.store.read(room)]

    async def end_lease(self, member):
        """As if the node had been frozen for too long. Returns once all nodes have noticed."""
        former = member.identity
        self.engine.do("ZADD", "mastermind:leases", 0, former)
        await eventually(lambda: member.is_serving and member.identity != former)
        await self.until_known_dead(former)

    async def until_known_dead(self, identity):
        clusters = [member.node.cluster for member in self.members if member.is_up]
        await eventually(lambda: all(cluster.is_dead(identity) for cluster in clusters))
        await self.stored()

    async def _work_done(self):
        """How many scripts and reads the engine has run, once each node has had a round trip."""
        for _ in range(3):
            await asyncio.sleep(0)
        links = [member.node.cluster.link for member in self.members if member.is_serving]
        asks = [link.ask("INFO", "commandstats") for link in links]
        replies = await asyncio.gather(*asks, return_exceptions=True)
        counts = set()
        for reply in replies:
            if isinstance(reply, bytes):
                lines = [line for line in reply.split() if not line.startswith(b"cmdstat_info")]
                counts.add(tuple(line.partition(b",")[0] for line in lines))
        return counts

    async def _cut_logs(self, lengths):
        async with Node(self.engine.url, timing=self.timing).running() as node:
            logs = {}
            for room in await node.store.open_rooms():
                logs[room] = await node.store.read(room, limit=lengths.get(room))
            self.engine.do("DEL", "mastermind:summaries", *self.engine.client.keys("*:room:*"))
            for room, entries in logs.items():
                await append(node.store, Commit(room, 0, entries))
