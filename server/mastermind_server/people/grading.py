"""Working out the accuracy of kept boards and the mistakes in people's own games, and storing them.

Grading takes the processor from every guess, so by itself it starts a board only in a lull. Boards
that somebody is waiting for take their turn with a worker at once.
"""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Mapping, Sequence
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
from mastermind_server.work.queue import Urgency, WorkQueues
from mastermind_shared.deduction.grading import final_grade
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.matches.accuracy import board_accuracy, with_accuracies
from mastermind_shared.room.results import Result
from mastermind_shared.view.analyst import BATCH_SECONDS
from mastermind_shared.view.waiting_sheet import BoardCount

LULL = 10.0
"""Seconds without a commit, in any room, after which the server counts as idle."""
_RECORDS_AT_ONCE = 50
_IN_A_LULL = "kept results"
"""It takes turns as an address does. It cannot be mistaken for a person either."""


class KeptGrading:
    def __init__(self, records: Records, work: WorkQueues, clock: Clock, monitor: Monitor) -> None:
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
        self._waiting: Counter[str] = Counter()
        """How many of each person's screens wait for their task."""

    def wake(self) -> None:
        """There may be boards to grade."""
        self._alarm.ring_by(self._clock.now() + LULL)

    def stop(self) -> None:
        self._alarm.stop()
        for task in self._tasks.values():
            task.cancel()

    async def hurry(self, ids: Sequence[RecordId], address: str, seconds: float) -> None:
        """Grade some of one person's records, and wait so long at most.

        The work then goes on, after everyone else's.
        """
        if not ids:
            return
        person = ids[0].person
        task = self._begin(person, partial(self._grade_each, ids, address))
        self._waiting[person] += 1
        try:
            await asyncio.wait([task], timeout=seconds)
        finally:
            self._waiting -= Counter([person])

    async def finish(self, boards: Mapping[RecordId, int], address: str, count: BoardCount) -> bool:
        """Grade these records, each of so many boards, for as long as the caller waits.

        Returns whether there was anything to do.
        """
        done, total, has_worked = 0, sum(boards.values()), False
        for id, size in boards.items():
            while (left := await self._grade_further(id, address, Urgency.SOON)) is not None:
                count.note(done + max(size - left, 0), total)
                has_worked = True
            done += size
        return has_worked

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
        except Refusal:  # Its worker has died twice.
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
            while may_go_on():
                urgency = Urgency.SOON if id.person in self._waiting else Urgency.LATER
                if await self._grade_further(id, address, urgency) is None:
                    break

    async def _grade_further(self, id: RecordId, address: str, urgency: Urgency) -> int | None:
        """Do one batch, and say how many boards are left. None means that there was none to do.

        The record is read afresh each time, since rounds may be added or all deleted.
        """
        record = (await self._records.read([id])).get(id)
        if record is None or not record.unfinished:
            return None
        graded, left = await self._searches.run(address, partial(_further_graded, record), urgency)
        with suppress(Outdated):
            await self._records.write([graded])
        return left


def _further_graded(record: KeptRecord) -> tuple[KeptRecord, int]:
    """The record after one batch of work, and how many of its boards are still to grade."""
    try:
        body = body_of(record)
    except UnreadableRecord:
        return replace(record, unfinished=False), 0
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
    left = sum(result.accuracy is UNSET for result in body.export.results)
    return record_of(record.id, body, revision=record.revision), left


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
