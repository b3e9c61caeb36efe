"""The server's one thread for hints, counts, reviews and exports, and the fair queue before it.

It is apart from the computer breakers' threads, so that neither can hold the other up.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from mastermind_server import limits
from mastermind_shared.errors import Refusal

_T = TypeVar("_T")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")


def coach_busy() -> Refusal:
    return Refusal("coach_busy", "The coach is busy. Try again in a moment.")


class CoachQueue:
    """Addresses take turns, so one with many jobs delays another by one job at most."""

    def __init__(self) -> None:
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        """For each address, in the order of their turns, the jobs that wait to start."""
        self._running = False

    def require_space(self, address: str) -> None:
        from_address = len(self._waiting.get(address, ()))
        in_all = sum(len(jobs) for jobs in self._waiting.values())
        if from_address >= limits.COACH_JOBS_PER_ADDRESS or in_all >= limits.COACH_JOBS:
            raise coach_busy()

    async def run(self, address: str, job: Callable[[], _T]) -> _T:
        """Wait for a turn, and return the job's result. One cancelled first is dropped."""
        self.require_space(address)
        if self._running:
            await self._wait_for_turn(address)
        self._running = True
        work = asyncio.get_running_loop().run_in_executor(_thread, job)
        work.add_done_callback(self._on_job_done)
        # A thread cannot be stopped, so the next job waits even if this one's caller has gone.
        return await asyncio.shield(work)

    async def _wait_for_turn(self, address: str) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(address, deque()).append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if turn.cancelled():
                self._withdraw(address, turn)
            else:  # The turn came in the same instant.
                self._start_next()
            raise

    def _withdraw(self, address: str, turn: asyncio.Future[None]) -> None:
        jobs = self._waiting.get(address)
        if jobs is not None and turn in jobs:
            jobs.remove(turn)
            if not jobs:
                del self._waiting[address]

    def _on_job_done(self, work: asyncio.Future[_T]) -> None:
        if not work.cancelled():
            work.exception()  # Its caller, if it is still there, deals with that.
        self._start_next()

    def _start_next(self) -> None:
        while self._waiting:
            address = next(iter(self._waiting))
            jobs = self._waiting.pop(address)
            turn = jobs.popleft()
            if jobs:
                self._waiting[address] = jobs  # To the back of the line.
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._running = False
