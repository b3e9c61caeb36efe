"""Who gets the next free worker.

- The more urgent job goes first. The first worker is kept for the most urgent, and only the last
  does what nobody waits for.
- Addresses take turns. A connection waits for each job before it asks for the next, so the people
  at one address take turns too, and need no limit.
- A job whose asker has gone is dropped. One that has begun cannot be stopped, so jobs are small.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple, TypeVar

from mastermind_shared.errors import Refusal
from mastermind_shared.language import Phrase, current_language, said_in

_T = TypeVar("_T")

ALL_ROOMS = "the rooms"
"""Their own jobs count as one address's. Or ten classes would get ten turns for a pupil's one."""


class Urgency(IntEnum):
    AT_ONCE = 0
    """A hint, or a move."""
    SOON = 1
    """A part of something long that a person waits for, such as a review or a file."""
    LATER = 2
    """Nobody waits."""


def coach_busy() -> Refusal:
    """It is worded when it is read, since a worker's thread speaks nobody's language."""
    return Refusal("coach_busy", Phrase("The coach is busy. Try again in a moment."))


class Worker:
    """Does one job at a time, on a thread of its own."""

    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="work")

    def do(self, job: Callable[[], _T]) -> _T:
        return job()

    def stop(self) -> None:
        self.thread.shutdown(wait=False)


class _Waiting(NamedTuple):
    job: Callable[[], Any]
    answer: asyncio.Future[Any]


class WorkQueue:
    def __init__(self, workers: Sequence[Worker] = ()) -> None:
        self._workers = list(workers) or [Worker()]
        self._busy: set[Worker] = set()
        self._lines: dict[Urgency, dict[str, deque[_Waiting]]] = {each: {} for each in Urgency}
        """The jobs of each address, with the address whose turn it is first."""

    async def run(
        self, address: str, job: Callable[[], _T], urgency: Urgency = Urgency.AT_ONCE
    ) -> _T:
        """Wait for a turn, and return the job's result. It speaks its caller's language."""
        answer: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        waiting = _Waiting(partial(said_in, current_language(), job), answer)
        self._lines[urgency].setdefault(address, deque()).append(waiting)
        self._hand_out()
        return await answer

    def stop(self) -> None:
        for worker in self._workers:
            worker.stop()
        self._workers = []

    def _hand_out(self) -> None:
        for worker in self._workers:
            if worker in self._busy:
                continue
            waiting = self._next(self._least_urgent_for(worker))
            if waiting is not None:
                self._busy.add(worker)
                loop = asyncio.get_running_loop()
                work = loop.run_in_executor(worker.thread, worker.do, waiting.job)
                work.add_done_callback(partial(self._finish, worker, waiting.answer))

    def _least_urgent_for(self, worker: Worker) -> Urgency:
        if worker is self._workers[-1]:
            return Urgency.LATER
        return Urgency.AT_ONCE if worker is self._workers[0] else Urgency.SOON

    def _next(self, least_urgent: Urgency) -> _Waiting | None:
        for urgency, lines in self._lines.items():
            while lines and urgency <= least_urgent:
                address = next(iter(lines))
                line = lines.pop(address)
                waiting = line.popleft()
                if line:
                    lines[address] = line
                if not waiting.answer.cancelled():
                    return waiting
        return None

    def _finish(
        self, worker: Worker, answer: asyncio.Future[Any], work: asyncio.Future[Any]
    ) -> None:
        self._busy.remove(worker)
        error = work.exception()
        if not answer.cancelled():
            if error is None:
                answer.set_result(work.result())
            else:
                answer.set_exception(error)
        self._hand_out()


class WorkQueues(NamedTuple):
    """A server's two queues."""

    searches: WorkQueue
    """For whatever can be pickled, with its result. A real server gives these to processes."""
    paperwork: WorkQueue
    """For jobs that use the server's own objects. Their thread shares the interpreter's lock."""

    @classmethod
    def on_threads(cls) -> "WorkQueues":
        return cls(WorkQueue(), WorkQueue())

    def stop(self) -> None:
        self.searches.stop()
        self.paperwork.stop()
