"""A player in a room of their own, whose moves show how a load elsewhere is felt.

It plays from another process, so that the load's own backlog is not counted.
"""

import asyncio
import json
import statistics
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, NamedTuple

from contenders import GUESSES, RULES
from websockets.sync.client import ClientConnection, connect

THINKING = 0.025
"""Seconds between moves, which keeps within the usual limit on commands."""


class Waits(NamedTuple):
    """Seconds from sending a move to its `done`."""

    median: float
    longest: float
    moves: int

    @classmethod
    def of(cls, waits: list[float]) -> "Waits":
        return cls(statistics.median(waits), max(waits), len(waits))


class Bystander:
    def __init__(self, url: str) -> None:
        self._url = url
        self._process = ProcessPoolExecutor(1, mp_context=get_context("spawn"))

    def __enter__(self) -> "Bystander":
        self._process.submit(_sit_down, self._url).result()
        return self

    def __exit__(self, *_: object) -> None:
        self._process.submit(_leave).result()
        self._process.shutdown()

    async def play(self, seconds: float) -> Waits:
        return Waits.of(await self._moves(seconds))

    async def play_beside(self, load: asyncio.Future[Any]) -> Waits:
        """Play until the load has ended."""
        waits: list[float] = []
        while not load.done():
            waits += await self._moves(1.0)
        load.result()
        return Waits.of(waits)

    async def _moves(self, seconds: float) -> list[float]:
        return await asyncio.wrap_future(self._process.submit(_play, seconds))

    async def compare(
        self, title: str, load: Callable[[], Awaitable[None]], seconds: float = 3.0
    ) -> None:
        """Play on the quiet server, then for as long beside a load, and print both.

        The load must last that long. It is cancelled if it has not ended by then.
        """
        quiet = await self.play(seconds)
        loading = asyncio.ensure_future(load())
        loaded = await self.play(seconds)
        ended_early = loading.done()
        if ended_early:
            loading.result()
        loading.cancel()
        report(title, quiet, loaded)
        if ended_early:
            print("  The load ended first, so some of these moves were quiet ones.")


def report(title: str, quiet: Waits, loaded: Waits) -> None:
    print(f"A bystander's move beside {title}")
    for name, waits in {"quiet": quiet, "loaded": loaded}.items():
        print(
            f"  {name:8}median {waits.median * 1e3:6.2f} ms {waits.median / quiet.median:6.2f}x"
            f"   longest {waits.longest * 1e3:7.1f} ms   {waits.moves} moves"
        )


class _Player:
    """The bystander, in its own process."""

    link: ClientConnection
    played = 0

    def do(self, kind: str, **fields: object) -> None:
        self.link.send(json.dumps({"type": kind, "id": 1, **fields}))
        while '"done"' not in (frame := str(self.link.recv(timeout=60))):
            assert '"error"' not in frame, frame

    def timed_move(self) -> float:
        rounds, turns = divmod(self.played, GUESSES)
        if turns == 0:
            self.do("start")
        self.played += 1
        began = time.perf_counter()
        self.do("guess", round=rounds + 1, turn=turns + 1, code="RRYY")
        return time.perf_counter() - began


_player = _Player()


def _sit_down(url: str) -> None:
    _player.link = connect(url, proxy=None, ping_interval=None).__enter__()
    _player.do("create", name="Ada", role="breaker", rules=RULES)


def _leave() -> None:
    _player.link.close()


def _play(seconds: float) -> list[float]:
    waits = []
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        waits.append(_player.timed_move())
        time.sleep(THINKING)
    return waits
