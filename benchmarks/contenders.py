"""Three room servers, each in its own process, behind one way of loading them."""

import asyncio
import itertools
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Self

import psutil
from websockets.asyncio.client import ClientConnection, connect

PEERS = Path(__file__).parent / "peers"
GUESSES = 99
RULES = {"pegs": 4, "colors": 12, "guesses": GUESSES, "repeats": False, "guess_repeats": True}
"""No secret repeats a color, so RRYY never wins and every round runs its full length."""


class Bare:
    name = "bare websockets"
    command = (sys.executable, str(PEERS / "bare_server.py"))
    path = "/"

    def __init__(self) -> None:
        self._home = tempfile.TemporaryDirectory()
        environment = os.environ | {"MASTERMIND_HOME": self._home.name}
        self._child = subprocess.Popen(self.command, stdout=subprocess.PIPE, env=environment)
        self.url = self._child.stdout.readline().split()[-1].decode() + self.path
        self._process = psutil.Process(self._child.pid)
        self._codes = map(str, itertools.count())
        self._links: list[ClientConnection] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.kill()
        self._child.wait()
        self._home.cleanup()
        for link in self._links:
            link.transport.abort()

    @property
    def cpu(self) -> float:
        return sum(self._process.cpu_times()[:2])

    @property
    def memory(self) -> int:
        return self._process.memory_info().rss

    async def dial(self) -> ClientConnection:
        options = {"compression": None, "proxy": None, "ping_interval": None, "max_queue": None}
        self._links.append(link := await connect(self.url, open_timeout=60, **options))
        return link

    async def send(self, link: ClientConnection, kind: str, **fields: Any) -> None:
        await link.send(json.dumps({"type": kind, **fields}))

    async def expect(self, link: ClientConnection, kind: str) -> str:
        while f'"{kind}"' not in (frame := await link.recv()):
            assert '"error"' not in frame, frame
        return frame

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


class BareOnUvloop(Bare):
    name = "bare websockets, on uvloop"
    command = (*Bare.command, "--uvloop")


class SocketIO(Bare):
    """Its wire format is spoken directly, so that all three get the same load."""

    name = "python-socketio"
    command = (sys.executable, str(PEERS / "socketio_server.py"))
    path = "/socket.io/?EIO=4&transport=websocket"

    async def dial(self) -> ClientConnection:
        link = await super().dial()
        await link.recv()
        await link.send("40")
        await link.recv()
        return link

    async def send(self, link: ClientConnection, kind: str, **fields: Any) -> None:
        await link.send("42" + json.dumps([kind, fields]))

    async def expect(self, link: ClientConnection, kind: str) -> str:
        while f'"{kind}"' not in (frame := await link.recv()):
            if frame == "2":
                await link.send("3")
        return frame


class Mastermind(Bare):
    name = "mastermind"
    command = (
        *(sys.executable, "-m", "mastermind", "serve", "--bind", "127.0.0.1", "--port", "0"),
        *("--max-rate", "0", "--max-per-address", "0"),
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

    def __init__(self, server: Bare, code: str, breakers: list[ClientConnection]) -> None:
        self.server, self.code, self.breakers = server, code, breakers
        self.spectators: list[ClientConnection] = []
        self._played = 0

    @classmethod
    async def open(cls, server: Bare, breakers: int) -> Self:
        code, owner = await server.create()
        others = [await server.join(code, "breaker") for _ in range(breakers - 1)]
        return cls(server, code, [owner, *others])

    async def fill(self, spectators: int) -> None:
        for _ in range(spectators // 50):
            joins = [self.server.join(self.code, "spectator") for _ in range(50)]
            self.spectators += await asyncio.gather(*joins)

    async def play(self, guesses: int) -> None:
        for _ in range(guesses):
            rounds, place = divmod(self._played, GUESSES * len(self.breakers))
            turns, seat = divmod(place, len(self.breakers))
            if not place:
                await self.server.start(self.breakers[0])
            self._played += 1
            move = {"round": rounds + 1, "turn": turns + 1, "code": "RRYY"}
            await self.server.send(self.breakers[seat], "guess", **move)
            for link in self.breakers + self.spectators:
                await self.server.expect(link, "guess_scored")
