"""Wrong passwords and cards, counted in the engine so that more nodes give a guesser no more."""

import itertools

from mastermind_server.clock import Clock
from mastermind_server.nodes.engine.link import EngineLink
from mastermind_server.nodes.engine.scripts import Script
from mastermind_server.rooms.attempts import MOST_REMEMBERED, SECONDS_PER_ATTEMPT, Tries


class SharedAttempts:
    def __init__(self, link: EngineLink, clock: Clock) -> None:
        self._link = link
        self._clock = clock
        self._nonces = itertools.count(1)

    async def spend(self, *allowances: Tries) -> bool:
        return await self._count("spend", allowances)

    async def refund(self, *allowances: Tries) -> None:
        await self._count("refund", allowances)

    async def has_left(self, allowance: Tries) -> bool:
        return await self._count("has_left", (allowance,))

    async def note_admission(self, admission: str) -> None:
        await self._run("note_admission", admission, MOST_REMEMBERED)

    async def knows_admission(self, admission: str) -> bool:
        return await self._run("knows_admission", admission)

    async def _count(self, action: str, allowances: tuple[Tries, ...]) -> bool:
        each_ms = round(SECONDS_PER_ATTEMPT * 1000)
        pairs = [part for name, free in allowances for part in (name, str(free))]
        return await self._run(action, each_ms, next(self._nonces), *pairs)

    async def _run(self, action: str, *arguments: str | int) -> bool:
        now_ms = round(self._clock.now() * 1000)
        return bool(await self._link.run(Script.ATTEMPT, action, now_ms, *arguments))
