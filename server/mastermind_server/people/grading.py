"""Working out the accuracy of kept boards and the mistakes in people's own games, and storing them.

Grading takes the processor from every guess, so by itself it starts a board only in a lull. Boards
that somebody is waiting for take their turn on the coach's thread at once.
"""

import asyncio
import random
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from mastermind_server.clock import Alarm, Clock
from mastermind_server.diagnostics import log_internal_error
from mastermind_server.monitor import Monitor
from mastermind_server.people.formats import GAME, UnreadableRecord, body_of, record_of
from mastermind_server.storage.records import KeptRecord, Outdated, RecordId, Records
from mastermind_server.work.queue import Urgency, Work
from mastermind_shared.deduction.grading import final_grade
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.matches.accuracy import board_accuracy, with_accuracies
from mastermind_shared.room.results import Result
from mastermind_shared.view.analyst import BATCH_SECONDS

LULL = 10.0
"""Seconds without a commit, in any room, after which the server counts as idle."""
_RECORDS_AT_ONCE = 50
_IN_A_LULL = "kept results"
"""It takes turns as an address does. It cannot be mistaken for a person either."""


class KeptGrading:
    def __init__(self, records: Records, work: Work, clock: Clock, monitor: Monitor) -> None:
        self.commits = 0
        """Rooms count theirs here, so that a lull can be told."""
        self._records = records
        self._searches = work.searches
        self._clock = clock
        self._monitor = monitor
        self._alarm = Alarm(clock, self._look)
        self._commits_before = 0
        self._tasks: dict[str, asyncio.Task[None]] = {}
        """By the person who has asked."""

    def wake(self) -> None:
        """There may be boards to grade."""
        self._alarm.ring_by(self._clock.now() + LULL)

    def stop(self) -> None:
        self._alarm.stop()
        for task in self._tasks.values():
            task.cancel()

    async def hurry(self, ids: Sequence[RecordId], address: str, seconds: float) -> None:
        """Grade some of one person's records, and wait so long at most. The work then goes on."""
        if ids:
            task = self._begin(ids[0].person, partial(self._grade_each, ids, address))
            await asyncio.wait([task], timeout=seconds)

    def _begin(
        self, asker: str, job: Callable[[], Coroutine[Any, Any, None]]
    ) -> asyncio.Task[None]:
        """It takes the place of what the same asker wanted before."""
        if asker in self._tasks:
            self._tasks[asker].cancel()
        task = self._tasks[asker] = asyncio.create_task(self._run(asker, job))
        return task

    async def _run(self, asker: str, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            await job()
        except Refusal:  # The coach's queue is full.
            self.wake()
        except StorageError as error:
            self._monitor.store_failed(error)
            self.wake()
        except Exception as error:
            log_internal_error("Gave up grading kept boards", error)
        del self._tasks[asker]

    def _is_lull(self) -> bool:
        return self.commits == self._commits_before

    def _look(self) -> None:
        if _IN_A_LULL not in self._tasks and self._is_lull():
            self._begin(_IN_A_LULL, self._grade_in_lull)
            return
        if _IN_A_LULL not in self._tasks:
            self._commits_before = self.commits
        self.wake()

    async def _grade_in_lull(self) -> None:
        while self._is_lull():
            ids = await self._records.unfinished(_RECORDS_AT_ONCE)
            if not ids:
                return
            random.shuffle(ids)  # Or every node would grade the same ones.
            await self._grade_each(ids, _IN_A_LULL, self._is_lull)
        self.wake()

    async def _grade_each(
        self, ids: Sequence[RecordId], address: str, may_go_on: Callable[[], bool] = lambda: True
    ) -> None:
        for id in ids:
            await self._grade(id, address, may_go_on)

    async def _grade(self, id: RecordId, address: str, may_go_on: Callable[[], bool]) -> None:
        """The record is read afresh for each batch, since rounds may be added or all deleted."""
        while may_go_on():
            record = (await self._records.read([id])).get(id)
            if record is None or not record.unfinished:
                return
            urgency = Urgency.LATER if address == _IN_A_LULL else Urgency.SOON
            graded = await self._searches.run(address, partial(_further_graded, record), urgency)
            with suppress(Outdated):
                await self._records.write([graded])


def _further_graded(record: KeptRecord) -> KeptRecord:
    """The record after one batch of work."""
    try:
        body = body_of(record)
    except UnreadableRecord:
        return replace(record, unfinished=False)
    deadline = time.monotonic() + BATCH_SECONDS
    accuracies = {}
    for result in body.export.results:
        if result.accuracy is UNSET and result.board not in accuracies:
            accuracies[result.board] = _accuracy(result)
            if time.monotonic() >= deadline:
                break
    body = replace(body, export=with_accuracies(body.export, accuracies))
    if record.id.kind == GAME:
        body = replace(body, slips=_slips(body.export.results[0]))
    return record_of(record.id, body, revision=record.revision)


def _accuracy(result: Result) -> int | None:
    try:
        return board_accuracy(result)
    except Exception as error:  # Or this board would be tried for ever.
        log_internal_error("Skipped the accuracy of a kept board", error)
        return None


def _slips(result: Result) -> tuple[str, ...]:
    try:
        grade = final_grade(result.board)
    except Exception as error:  # As above.
        log_internal_error("Skipped the mistakes of a kept game", error)
        return ()
    return () if grade is None else grade.slips
