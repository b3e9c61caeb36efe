"""Three room servers, each in its own process and on uvloop, behind one way of loading them."""

import asyncio
import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil
from websockets.asyncio.client import ClientConnection, connect

PEERS = Path(__file__).parent / "peers"
JOINS_AT_ONCE = 50
GUESSES = 99
RULES = {"pegs": 4, "colors": 12, "guesses": GUESSES, "repeats": False, "guess_repeats": True}
"""No secret repeats a color, so RRYY never wins and every round runs its full length."""


class Contender:
    """A running server, and how to speak to it. By default that is plain JSON."""

    name: str
    command: tuple[str, ...]
    path: str

    def __init__(self, *flags: str, home: Path | None = None) -> None:
        """`flags` are added to the command. Without a `home`, its data goes when it ends."""
        self._scratch = tempfile.TemporaryDirectory()
        self.home = home or Path(self._scratch.name)
        self._flags = flags
        self._codes = map(str, itertools.count())
        self._links: list[ClientConnection] = []
        self.launch()

    def launch(self, *more_flags: str) -> None:
        """Start the process, and wait until it listens."""
        environment = os.environ | {"MASTERMIND_HOME": str(self.home)}
        command = [*self.command, *self._flags, *more_flags]
        self.child = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment)
        listening_on = self.child.stdout.readline().decode()
        self.url = listening_on.split()[-1] + self.path
        self._process = psutil.Process(self.child.pid)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._of_each(psutil.Process.kill)
        self.child.wait()
        self._scratch.cleanup()
        for link in self._links:
            link.transport.abort()

    @property
    def processes(self) -> list[psutil.Process]:
        """The server's own, and all that it has started."""
        try:
            return [self._process, *self._process.children(recursive=True)]
        except psutil.NoSuchProcess:
            return []

    @property
    def cpu(self) -> float:
        """Seconds so far, in its processes and in the kernel for them. Those that ended count."""
        return sum(
            times.user + times.system + times.children_user + times.children_system
            for times in self._of_each(psutil.Process.cpu_times)
        )

    @property
    def memory(self) -> int:
        """The sum of its processes' RSS, in which a page counts for each that shares it."""
        return sum(each.rss for each in self._of_each(psutil.Process.memory_info))

    @property
    def proportional_memory(self) -> int:
        """The sum of their PSS, in which a page is split among those that share it. Linux only."""
        return sum(each.pss for each in self._of_each(psutil.Process.memory_full_info))

    def _of_each(self, ask: Callable[[psutil.Process], Any]) -> list[Any]:
        answers = []
        for process in self.processes:
            with suppress(psutil.NoSuchProcess):
                answers.append(ask(process))
        return answers

    async def dial(self) -> ClientConnection:
        options = {"compression": None, "proxy": None, "ping_interval": None, "max_queue": None}
        link = await connect(self.url, open_timeout=60, **options)
        self._links.append(link)
        return link

    async def send(self, link: ClientConnection, kind: str, **fields: Any) -> None:
        await link.send(json.dumps({"type": kind, **fields}))

    async def expect(self, link: ClientConnection, kind: str) -> str:
        """Read up to the next frame of this kind, and return it."""
        while True:
            frame = await link.recv()
            if f'"{kind}"' in frame:
                return frame
            await self.skip(link, frame)

    async def skip(self, link: ClientConnection, frame: str) -> None:
        """Deal with a frame that nobody waits for."""
        assert '"error"' not in frame, frame

    async def create(self) -> tuple[str, ClientConnection]:
        code = next(self._codes)
        return code, await self.join(code, "breaker")

    async def join(self, code: str, role: str) -> ClientConnection:
        link = await self.dial()
        await self.send(link, "join", room=code, name="Bo", role=role)
        await self.expect(link, "seated")
        return link

    async def start(self, owner: ClientConnection) -> None:
        """A bare server has no rounds."""


class Bare(Contender):
    name = "bare websockets"
    command = (sys.executable, str(PEERS / "bare_server.py"))
    path = "/"


class SocketIO(Contender):
    """Its wire format is spoken directly, so that all three get the same load."""

    name = "python-socketio"
    command = (sys.executable, str(PEERS / "socketio_server.py"))
    path = "/socket.io/?EIO=4&transport=websocket"

    PING = "2"
    PONG = "3"
    CONNECT = "40"
    EVENT = "42"

    async def dial(self) -> ClientConnection:
        link = await super().dial()
        await link.recv()
        await link.send(self.CONNECT)
        await link.recv()
        return link

    async def send(self, link: ClientConnection, kind: str, **fields: Any) -> None:
        await link.send(self.EVENT + json.dumps([kind, fields]))

    async def skip(self, link: ClientConnection, frame: str) -> None:
        if frame == self.PING:
            await link.send(self.PONG)


class Mastermind(Contender):
    name = "mastermind"
    command = (
        sys.executable,
        "-m",
        "mastermind",
        "serve",
        "--bind=127.0.0.1",
        "--port=0",
        "--max-rate=0",
        "--max-per-address=0",
    )
    path = "/v1"

    async def create(self) -> tuple[str, ClientConnection]:
        link = await self.dial()
        await self.send(link, "create", name="Ada", role="breaker", rules=RULES)
        return json.loads(await self.expect(link, "seated"))["room"], link

    async def start(self, owner: ClientConnection) -> None:
        await self.send(owner, "start")
        await self.expect(owner, "code_set")


class Room:
    """Breakers who race in turn. A guess is done when every connection has heard its clue."""

    def __init__(self, server: Contender, code: str, breakers: list[ClientConnection]) -> None:
        self.server = server
        self.code = code
        self.breakers = breakers
        self.spectators: list[ClientConnection] = []
        self._played = 0

    @classmethod
    async def open(cls, server: Contender, breakers: int) -> Self:
        code, owner = await server.create()
        others = [await server.join(code, "breaker") for _ in range(breakers - 1)]
        return cls(server, code, [owner, *others])

    async def fill(self, spectators: int) -> None:
        for _ in range(spectators // JOINS_AT_ONCE):
            joins = [self.server.join(self.code, "spectator") for _ in range(JOINS_AT_ONCE)]
            self.spectators += await asyncio.gather(*joins)

    async def play(self, guesses: int) -> None:
        for _ in range(guesses):
            rounds, in_this_round = divmod(self._played, GUESSES * len(self.breakers))
            turns, seat = divmod(in_this_round, len(self.breakers))
            if in_this_round == 0:
                await self.server.start(self.breakers[0])
            self._played += 1
            move = {"round": rounds + 1, "turn": turns + 1, "code": "RRYY"}
            await self.server.send(self.breakers[seat], "guess", **move)
            for link in self.breakers + self.spectators:
                await self.server.expect(link, "guess_scored")
