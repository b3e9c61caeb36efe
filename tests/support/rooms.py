"""A server whose clock the test winds, and clients that speak raw JSON to it."""

import asyncio
import contextlib
import heapq
import itertools
import json
import pickle

from websockets.asyncio.client import connect

from mastermind_client import PAGE_FOLDER
from mastermind_client.network.address import Address
from mastermind_client.network.session import RoomSession
from mastermind_client.network.socket_link import socket_dialer
from mastermind_server.clock import Clock
from mastermind_server.limits import NO_LIMITS
from mastermind_server.monitor import Monitor
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.rooms.passwords import new_hash
from mastermind_server.rooms.services import Services
from mastermind_server.site.routes import Site, SiteOptions
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_server.transport.gateway import Gateway
from mastermind_server.transport.memory import memory_dialer
from mastermind_server.transport.sockets import listen
from mastermind_server.work.queue import Worker, WorkQueue, WorkQueues, coach_busy
from tests.support.stores import LateStore, cut_copy

PATIENCE = 20


class Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class HandClock(Clock):
    def __init__(self):
        super().__init__()
        self.time = 1_000_000.0
        self._on_resume = None
        self.alarms = []
        self._order = itertools.count()

    def now(self):
        return self.time

    def call_later(self, delay, callback):
        alarm = Alarm(callback)
        heapq.heappush(self.alarms, (self.time + delay, next(self._order), alarm))
        return alarm

    def watch(self, on_resume):
        self._on_resume = on_resume

    def freeze(self, seconds):
        """Lose so many seconds as a sleeping laptop does: its timers stand still meanwhile."""
        self.time += seconds
        self.missed += seconds
        self.resumed_at = self.time
        self.alarms = [(due + seconds, order, alarm) for due, order, alarm in self.alarms]
        self.call_later(0.25, self._on_resume)

    def advance(self, seconds):
        for _ in self.ring_alarms(seconds):
            pass

    def ring_alarms(self, seconds):
        """Move on by so many seconds, and yield after each alarm on the way."""
        end = self.time + seconds
        while self.alarms and self.alarms[0][0] <= end:
            self.time, _, alarm = heapq.heappop(self.alarms)
            if alarm.callback:
                alarm.callback()
                yield
        self.time = end


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.002)


class BareLink:
    """A link whose websocket is open to the test. It sends binary frames, so any bytes will do."""

    def __init__(self, websocket):
        self.websocket = websocket
        self.send = websocket.send
        self.receive = websocket.recv
        self.close = websocket.close


class Wire:
    """A client with no logic of its own. It keeps every message that it has read."""

    def __init__(self, link):
        self.link = link
        self.messages = []
        self._ids = itertools.count(1)

    async def send(self, type, **fields):
        await self.link.send(json.dumps({"type": type, **fields}).encode())

    async def next(self, *types):
        async with asyncio.timeout(PATIENCE):
            while True:
                self.messages.append(json.loads(await self.link.receive()))
                if self.messages[-1]["type"] in types:
                    return self.messages[-1]

    async def attempt(self, type, **fields):
        """The code of the refusal, or None if the command was carried out."""
        await self.send(type, id=next(self._ids), **fields)
        return (await self.next("done", "error")).get("code")

    async def do(self, type, **fields):
        assert await self.attempt(type, **fields) is None, self.messages[-1]

    async def guess(self, turn, code, round=1):
        await self.do("guess", round=round, turn=turn, code=code)

    async def events(self, type=None):
        """Every event so far, including those still on their way."""
        await self.do("list")
        return [m for m in self.messages if "seq" in m and type in (None, m["type"])]

    async def last(self, type):
        return (await self.events(type))[-1]

    @property
    def seated(self):
        return next(message for message in self.messages if message["type"] == "seated")

    @property
    def card(self):
        return self.seated["card"]

    @property
    def room(self):
        return self.seated["room"]


class PicklingWorker(Worker):
    """A thread that takes and gives only what a process could, apart from a test's stand-ins."""

    def do(self, job):
        function = getattr(job.args[1], "func", job.args[1])
        if function.__module__.startswith("tests."):
            return job()
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job))()))


def dying(worker, job):
    """In place of `PicklingWorker.do`: as a process that dies each time."""
    raise coach_busy()


class Stage:
    """A server on `database`, which answers `late` if asked. The computer's code is `secret`.

    With `web` it serves the page, which browsers may also reach by the names in `allowed_hosts`.
    """

    def __init__(
        self,
        sockets,
        *,
        late=False,
        limits=NO_LIMITS,
        database=None,
        secret="RWGG",
        tls=None,
        web=False,
        allowed_hosts=("lan.test",),
        records=None,
        cards=Services.cards,
        password=None,
        public_url=None,
    ):
        self.password_hash = password and new_hash(password)
        self.public_url = public_url
        self.site = SiteOptions(PAGE_FOLDER, allowed_hosts) if web else None
        self.sockets, self.limits, self.secret, self.tls = sockets, limits, secret, tls
        self.clock = HandClock()
        self.database = database or SqliteStore()
        self.records = records or (SqliteRecords(now=self.clock.now) if web else None)
        self.cards = cards
        self.late = late
        self.store = LateStore(self.database) if late else self.database
        self.port = 0
        self._serving = contextlib.AsyncExitStack()
        self._clients = contextlib.AsyncExitStack()

    @contextlib.asynccontextmanager
    async def running(self):
        await self.start()
        try:
            yield self
        finally:
            await self._clients.aclose()
            await self._serving.aclose()
            await self.stored()

    async def start(self):
        services = Services(
            self.store,
            self.clock,
            lambda rules, round: self.secret,
            computer_pause=0,
            monitor=Monitor(),
            work=WorkQueues(WorkQueue([PicklingWorker()]), WorkQueue()),
            records=self.records,
            cards=self.cards,
            home_page="http://127.0.0.1/" if self.site else None,
            public_url=self.public_url,
            password_hash=self.password_hash,
        )
        self.lobby = Lobby(services, self.limits)
        await self.lobby.start()
        self._serving.callback(self.lobby.stop)
        self.dial = memory_dialer(self.lobby)
        if self.sockets:
            listeners = listen("127.0.0.1", self.port)
            self.port = listeners[0].getsockname()[1]
            self.address = Address("127.0.0.1", self.port)
            self.dial = socket_dialer(self.address)
            site = None
            if self.site:
                site = Site(self.site, self.lobby, port=self.port, secure=bool(self.tls))
            await self._serving.enter_async_context(
                Gateway(self.lobby, site).serving(listeners, self.tls)
            )

    async def restart(self, downtime=0, lose=None):
        """With `lose`, the log of each room in it comes back cut down to so many events."""
        await self._serving.aclose()
        await self.stored()
        if lose:
            self.database = await cut_copy(self.database, lose)
            self.store = LateStore(self.database) if self.late else self.database
        self.clock.advance(downtime)
        await self.start()

    async def stored(self):
        """Wait until the store has answered everything that it was asked."""
        await asyncio.sleep(0)
        while self.database.busy or (self.late and self.store.busy):
            await asyncio.sleep(0)

    async def wait(self, seconds):
        """Wind the clock, and let the server finish with each alarm before the next one rings."""
        for _ in self.clock.ring_alarms(seconds):
            await self.stored()

    async def connect(self):
        wire = Wire(await self.dial())
        self._clients.push_async_callback(wire.link.close)
        return wire

    async def connect_bare(self):
        """A wire on a `BareLink`."""
        wire = Wire(BareLink(await connect(self.address.url, proxy=None, close_timeout=0)))
        self._clients.push_async_callback(wire.link.close)
        return wire

    async def session(self, greeting, dial=None):
        session = RoomSession(dial or self.dial)
        self._clients.push_async_callback(session.close)
        await session.enter(greeting)
        return session

    async def create(self, name="Ada", role="maker", **fields):
        wire = await self.connect()
        await wire.do("create", name=name, role=role, **fields)
        return wire

    async def join(self, host, name="Bo", role="breaker", **fields):
        wire = await self.connect()
        await wire.do("join", room=host.room, name=name, role=role, **fields)
        return wire

    async def watch(self, host, **fields):
        return await self.join(host, None, "spectator", **fields)

    async def resume(self, wire, after=0, **fields):
        """With `after`, the client has the stored events up to that one."""
        seen = [message for message in wire.messages if message.get("seq") == after]
        if seen:
            fields["after_at"] = seen[-1]["at"]
        elif after:
            for entry in await self.store.read(wire.room, after - 1, limit=1):
                fields["after_at"] = entry.event().at
        return await self.join(wire, None, token=wire.seated["token"], after=after, **fields)

    async def drop(self, wire):
        await wire.link.close()
        players = self.lobby.rooms[wire.room].connections.players
        await eventually(lambda: wire.seated["seat"] not in players)
        await self.stored()

    async def race(self, *names, code="RWGG", **settings):
        """Ada has set a code for these breakers. Returns her, then them."""
        ada = await self.create(**settings)
        breakers = [await self.join(ada, name) for name in names]
        await ada.do("start")
        if code:
            await ada.do("set_code", round=1, code=code)
        return ada, *breakers
