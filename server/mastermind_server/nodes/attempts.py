"""Password attempts, counted in the engine so that more nodes give a guesser no more of them."""

import itertools

from mastermind_server.clock import Clock
from mastermind_server.nodes.engine import scripts
from mastermind_server.nodes.engine.link import Link
from mastermind_server.rooms.attempts import FREE_ATTEMPTS, SECONDS_PER_ATTEMPT


class SharedAttempts:
    def __init__(self, link: Link, clock: Clock) -> None:
        self._link = link
        self._clock = clock
        self._nonces = itertools.count(1)

    async def spend(self, address: str, room: str) -> bool:
        return await self._charge(address, room, cost=1)

    async def refund(self, address: str, room: str) -> None:
        await self._charge(address, room, cost=-1)

    async def _charge(self, address: str, room: str, cost: int) -> bool:
        now_ms = round(self._clock.now() * 1000)
        each_ms = round(SECONDS_PER_ATTEMPT * 1000)
        arguments = (room, address, now_ms, cost, each_ms, FREE_ATTEMPTS, next(self._nonces))
        return bool(await self._link.ask(*self._link.script(scripts.ATTEMPT, *arguments)))
