"""A browser's tab, as the server sees it, and a note of how long its questions took."""

import asyncio
import itertools
import json
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from loads import UsualServer
from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection

SILENCE_BEFORE_A_PING = 4.0
LONGEST_ANSWER = 300.0


class Refused(Exception):
    pass


class Tally:
    def __init__(self) -> None:
        self.waits: defaultdict[str, list[float]] = defaultdict(list)
        """By the command's type, the seconds until each `done`. Opening a socket is "connect"."""
        self.refusals: Counter[str] = Counter()


class Tab:
    """One connection. It reads all that it is sent, but decodes only what is looked at."""

    def __init__(self, link: ClientConnection, tally: Tally) -> None:
        self.link = link
        self._tally = tally
        self._ids = itertools.count(1)
        self._outcomes: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self._latest: dict[str, bytes] = {}
        self._arrivals: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)

    def latest(self, kind: str) -> dict[str, Any]:
        return json.loads(self._latest[kind])

    @property
    def view(self) -> dict[str, Any]:
        return self.latest("view")["view"]

    async def next(self, kind: str) -> None:
        """Wait for another message of this type."""
        self._arrivals[kind].clear()
        await asyncio.wait_for(self._arrivals[kind].wait(), LONGEST_ANSWER)

    async def do(self, type: str, **fields: object) -> float:
        """Returns the seconds that it took."""
        id, began = next(self._ids), time.perf_counter()
        self._outcomes[id] = asyncio.get_running_loop().create_future()
        await self.link.send(json.dumps({"type": type, "id": id, **fields}))
        outcome = await asyncio.wait_for(self._outcomes[id], LONGEST_ANSWER)
        if outcome["type"] == "error":
            self._tally.refusals[f"{outcome['code']} ({type})"] += 1
            raise Refused(outcome)
        took = time.perf_counter() - began
        self._tally.waits[type].append(took)
        return took

    async def attempt(self, type: str, **fields: object) -> bool:
        """Returns whether it was accepted. A refusal is only counted."""
        try:
            await self.do(type, **fields)
        except Refused:
            return False
        return True

    async def enter(self, type: str, **fields: object) -> str:
        """Create or join a room, to be sent views. Returns its code."""
        await self.do(type, features=["view"], **fields)
        return self.latest("seated")["room"]

    async def read(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                try:
                    async with asyncio.timeout(SILENCE_BEFORE_A_PING):
                        self._note(await self.link.recv(decode=False))
                except TimeoutError:
                    await self.link.send('{"type":"ping"}')

    def _note(self, frame: bytes) -> None:
        kind = frame[:50].split(b'"')[3].decode()  # The type comes first.
        self._latest[kind] = frame
        self._arrivals[kind].set()
        if kind in ("done", "error"):
            outcome = json.loads(frame)
            awaited = self._outcomes.pop(outcome.get("id"), None)
            if awaited is not None and not awaited.done():
                awaited.set_result(outcome)


class SchoolServer(UsualServer):
    """All its tabs come from one address."""

    def __init__(self) -> None:
        super().__init__("--log-level=warning")
        self.tally = Tally()
        self._readers: list[asyncio.Task[None]] = []

    async def open_tab(self, language: str = "en") -> Tab:
        began = time.perf_counter()
        tab = Tab(await self.dial(), self.tally)
        self.tally.waits["connect"].append(time.perf_counter() - began)
        self._readers.append(asyncio.create_task(tab.read()))
        await tab.do("hello", language=language)
        return tab

    @asynccontextmanager
    async def screen(self, language: str = "en") -> AsyncIterator[Tab]:
        """Each screen of the page has a connection of its own."""
        tab = await self.open_tab(language)
        try:
            yield tab
        finally:
            await tab.link.close()
