"""The slow parts of a view, such as grades, worked out once and off the event loop.

A view never waits. It asks for a result, and does without one that is not ready. The analyst then
works on what was asked for, and says when the views are worth building again.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any, Protocol, TypeAlias, TypeVar

from mastermind_shared.errors import MastermindError, Refusal
from mastermind_shared.language import current_language, said_in

_T = TypeVar("_T")

_Job: TypeAlias = tuple[Callable[..., object], tuple[Hashable, ...]]
"""A pure function, and its arguments. They and its result must survive pickling."""

BATCH_SECONDS = 0.1
"""How long jobs are started for, before the views and other people get a turn."""
SECONDS_WANTED = 1.5
"""For how long an ask holds. It outlasts the pause before views are built again."""
SECONDS_BEFORE_RETRY = 1.0
MOST_IN_A_BATCH = 32
_RESULTS_KEPT = 4096


class OffLoop(Protocol):
    """Runs the solver somewhere other than on the event loop."""

    def __call__(self, job: Callable[[], _T], /) -> Awaitable[_T]: ...


class Analyst:
    """One serves a terminal, or all the browsers in a room.

    A result is kept under its arguments, so a view can get only what follows from its own table.
    """

    def __init__(
        self,
        off_loop: OffLoop,
        *,
        on_progress: Callable[[], object],
        on_fault: Callable[[Exception], None],
    ) -> None:
        """`on_progress` must have the views built again, since they say what is still wanted."""
        self.not_ready = 0
        """How often a result has been asked for too early."""
        self._off_loop = off_loop
        self._on_progress = on_progress
        self._on_fault = on_fault
        self._results: dict[_Job, Any] = {}
        self._wanted: dict[_Job, float] = {}
        """In the order of asking, each with when it was last asked for."""
        self._worker: asyncio.Task[None] | None = None
        self._stopped = False

    def ask(self, work: Callable[..., _T], *arguments: Hashable) -> _T | None:
        """The result of `work(*arguments)`. None means that it is not ready, but will be."""
        job = (work, arguments)
        if job in self._results:
            result: _T | None = self._results[job]
            return result
        self.not_ready += 1
        self._wanted[job] = time.monotonic()
        if self._worker is None and not self._stopped:
            self._worker = asyncio.create_task(self._work())
        return None

    def ask_for_words(self, work: Callable[..., _T], *arguments: Hashable) -> _T | None:
        """The same, for a result with words in it. It is worked out for each language."""
        return self.ask(said_in, current_language(), work, *arguments)

    async def catch_up(self, seconds: float | None = None) -> None:
        """Wait until nothing that has been asked for is outstanding, or for `seconds` at most."""
        if self._worker is not None:
            await asyncio.wait([self._worker], timeout=seconds)

    def stop(self) -> None:
        self._stopped = True
        if self._worker is not None:
            self._worker.cancel()

    async def _work(self) -> None:
        try:
            while self._wanted:
                await self._work_on_batch(list(self._wanted)[:MOST_IN_A_BATCH])
                # What no view asks for again, such as a count for an earlier row, is dropped.
                recently = time.monotonic() - SECONDS_WANTED
                self._wanted = {
                    job: asked
                    for job, asked in self._wanted.items()
                    if asked > recently and job not in self._results
                }
                self._on_progress()
        finally:
            self._worker = None

    async def _work_on_batch(self, jobs: Sequence[_Job]) -> None:
        try:
            outcomes = await self._off_loop(partial(_some_outcomes, jobs))
        except Refusal:  # Its worker has died twice.
            await asyncio.sleep(SECONDS_BEFORE_RETRY)
            return
        except Exception as error:
            outcomes = [error]
        for job, outcome in zip(jobs, outcomes, strict=False):
            if isinstance(outcome, Exception):
                self._results[job] = None  # Or it would be tried again for every view.
                if not isinstance(outcome, MastermindError):
                    self._on_fault(outcome)
            else:
                self._results[job] = outcome
        while len(self._results) > _RESULTS_KEPT:
            del self._results[next(iter(self._results))]


def next_batch(results: Iterator[_T]) -> list[_T]:
    """As many results of a slow iterator as come in `BATCH_SECONDS`, and at least one."""
    deadline = time.monotonic() + BATCH_SECONDS
    batch = []
    for result in results:
        batch.append(result)
        if time.monotonic() >= deadline:
            break
    return batch


def _some_outcomes(jobs: Sequence[_Job]) -> list[object]:
    return next_batch(map(_outcome, jobs))


def _outcome(job: _Job) -> object:
    """Its result, or the error that it raised."""
    work, arguments = job
    try:
        return work(*arguments)
    except Exception as error:
        return error
