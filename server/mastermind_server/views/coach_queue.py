"""The server's one thread for hints, counts, reviews and exports, and the fair queue before it.

It is apart from the computer breakers' threads, so that neither can hold the other up.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar
from weakref import WeakValueDictionary

from mastermind_server import limits
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr

_T = TypeVar("_T")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")


def coach_busy() -> Refusal:
    return Refusal("coach_busy", tr("The coach is busy. Try again in a moment."))


class CoachQueue:
    """Addresses take turns, so one with many jobs delays another by one job at most."""

    def __init__(self) -> None:
        self._waiting: Counter[str] = Counter()
        """How many jobs of each address wait to start."""
        self._places: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        """Each address has one place in the queue for the thread."""
        self._thread_in_use = asyncio.Lock()

    def require_space(self, address: str) -> None:
        from_address, in_all = self._waiting[address], self._waiting.total()
        if from_address >= limits.COACH_JOBS_PER_ADDRESS or in_all >= limits.COACH_JOBS:
            raise coach_busy()

    async def run(self, address: str, job: Callable[[], _T]) -> _T:
        """Wait for a turn, and return the job's result. One cancelled first is dropped.

        The job speaks its caller's language.
        """
        self.require_space(address)
        self._waiting[address] += 1
        try:
            async with self._places.setdefault(address, asyncio.Lock()):
                await self._thread_in_use.acquire()
        finally:
            self._waiting -= Counter([address])  # This forgets an address that has none left.
        work = asyncio.get_running_loop().run_in_executor(_thread, copy_context().run, job)
        work.add_done_callback(self._on_job_done)
        # A thread cannot be stopped, so the next job waits even if this one's caller has gone.
        return await asyncio.shield(work)

    def _on_job_done(self, work: asyncio.Future[_T]) -> None:
        if not work.cancelled():
            work.exception()  # Its caller, if it is still there, deals with that.
        self._thread_in_use.release()
