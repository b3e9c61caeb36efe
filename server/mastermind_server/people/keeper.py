"""Writing rooms' results to people's records, and healing those from the logs.

Invariants:
- The commit that changes a room's results also marks the room as unsettled, and an unsettled log is
  never pruned. The mark goes only when the records are written, so a crash loses nothing.
- A room's records and its progress are written in one step, so any node may do it, at any time.
"""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from msgspec.structs import replace

from mastermind_server.clock import Alarm, Clock
from mastermind_server.diagnostics import log_internal_error
from mastermind_server.monitor import Monitor
from mastermind_server.people import formats
from mastermind_server.people.clubs.stored import filed_under
from mastermind_server.people.dues import Dues, changes_records, recipients, stamp
from mastermind_server.people.grading import KeptGrading
from mastermind_server.presence.connections import Peer
from mastermind_server.referee.draft import State
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.records import LogStretch, Outdated, Records
from mastermind_server.storage.snapshots import slices_of_log
from mastermind_server.storage.store import AppendOutcome, Commit, DamagedLog, Store, Stored
from mastermind_server.work.queue import WorkQueues
from mastermind_shared.errors import ProtocolError, StorageError
from mastermind_shared.language import speaking
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import MOST_ROUNDS
from mastermind_shared.protocol.replies import Error
from mastermind_shared.room.table import Table

logger = logging.getLogger(__name__)

RETRY_AFTER = 5.0
LOOK_EVERY = 600.0
"""Seconds between looks for the rooms that another node has left unsettled."""
SEEN_EVERY = 600.0
"""A page may show its card every few seconds. That is stored once in so many."""
_SECONDS_TO_CATCH_UP = 10.0
_DELAY_PER_BOARD = 0.0005
"""A match is written whole, so a very long one gathers its rounds for a moment."""
_BOARDS_ON_THE_LOOP = 40
"""So many take about a millisecond to encode. More go to a thread."""

_Answer: TypeAlias = Callable[[AppendOutcome], None]
_Concerns: TypeAlias = Callable[[str, int], Awaitable[bool]]
"""Whether a room's log, up to an entry, may hold anything for the person who is asking."""


class _News(NamedTuple):
    """A commit of this server's that has changed a room's results."""

    before: State
    entries: Sequence[Entry]


@dataclass
class _Work:
    """What there is to do for one room. It lasts while any task is at it."""

    news: list[_News] = field(default_factory=list)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    settled: int = 0


class Keeper:
    def __init__(
        self, store: Store, records: Records, work: WorkQueues, clock: Clock, monitor: Monitor
    ) -> None:
        self.records = records
        self.grading = KeptGrading(records, work, clock, monitor)
        self._store = store
        self._clock = clock
        self._monitor = monitor
        self._work: WeakValueDictionary[str, _Work] = WeakValueDictionary()
        self._long_runs: dict[str, Table] = {}
        """By room, the runs of single rounds that have outgrown their tables."""
        self._given_up: set[tuple[str, int]] = set()
        self._seen: set[str] = set()
        self._seen_since = clock.now()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._alarm = Alarm(clock, self._look_for_unsettled)

    def start(self) -> None:
        self._look_for_unsettled()

    def stop(self) -> None:
        """Drop all work. What was under way stays unsettled, and `catch_up` still works."""
        self._alarm.stop()
        self.grading.stop()
        for task in self._tasks:
            task.cancel()

    def mark_results(
        self, before: State, after: State, commit: Commit, answer: _Answer
    ) -> tuple[Commit, _Answer]:
        """What a room must hand to its store, in place of a commit and its callback."""
        self.grading.commits += 1
        if not changes_records(before, after):
            return commit, answer

        def hear_and_answer(outcome: AppendOutcome) -> None:
            if isinstance(outcome, Stored):
                self._hear(before, commit.entries, after.table)
            answer(outcome)

        return replace(commit, has_results=True), hear_and_answer

    async def catch_up(
        self, seconds: float = _SECONDS_TO_CATCH_UP, concerns: _Concerns | None = None
    ) -> bool:
        """Write the results that any node has acknowledged. False if that fails, or takes long.

        With `concerns`, other people's rooms are not waited for.
        """
        done, _ = await asyncio.wait([self._begin(self._keep_unsettled(concerns))], timeout=seconds)
        return any(not task.cancelled() and task.result() for task in done)

    def see(self, person: str) -> None:
        """Note that a person has come with their card. Nobody waits for it."""
        now = self._clock.now()
        if now - self._seen_since >= SEEN_EVERY:
            self._seen, self._seen_since = set(), now
        if person not in self._seen:
            self._seen.add(person)
            self._begin(self._reporting(partial(self.records.see, person)))

    def warn_if_full(self, state: State, peer: Peer) -> None:
        """Tell the room's head, if a limit keeps new results out."""
        self._begin(self._reporting(partial(self._warn_if_full, state, peer)))

    async def _warn_if_full(self, state: State, peer: Peer) -> None:
        table = state.table
        person = state.vault.people_in(table).get(table.head)
        if state.vault.club is not None:
            person = filed_under(state.vault.club)
        if person is None:
            return
        # The last round may be the one that reaches it.
        await self._keep(table.room, self._work_on(table.room), seq=0)
        kind = formats.GAME if table.settings.solo else formats.MATCH
        address = recipients(state).get(person, peer.address)
        with speaking(peer.language):
            refusal = await self.records.refusal(person, kind, address)
        if refusal is not None:
            peer.write(encode(Error(refusal.code, str(refusal))))

    def _begin(self, job: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _reporting(self, job: Callable[[], Awaitable[None]]) -> None:
        try:
            await job()
        except StorageError as error:
            self._monitor.store_failed(error)

    def _look_for_unsettled(self) -> None:
        self._long_runs.clear()
        self.grading.wake()
        self._begin(self._keep_unsettled())
        self._alarm.ring_by(self._clock.now() + LOOK_EVERY)

    async def _keep_unsettled(self, concerns: _Concerns | None = None) -> bool:
        try:
            unsettled = await self._store.unsettled()
            rooms = [(code, self._work_on(code), seq) for code, seq in unsettled.items()]
            random.shuffle(rooms)  # Or one whose write always fails would block those after it.
            for code, work, seq in rooms:
                is_wanted = concerns is None or await concerns(code, seq)
                if is_wanted and not await self._keep(code, work, seq):
                    return False
        except StorageError as error:
            return self._try_later(error)
        return True

    def _work_on(self, code: str) -> _Work:
        return self._work.setdefault(code, _Work())

    def _hear(self, before: State, entries: Sequence[Entry], after: Table) -> None:
        work = self._work_on(after.room)
        work.news.append(_News(before, entries))
        if len(work.news) == 1:
            self._begin(self._keep_soon(after.room, work, _boards_so_far(after) * _DELAY_PER_BOARD))

    async def _keep_soon(self, code: str, work: _Work, delay: float) -> None:
        await asyncio.sleep(delay)
        await self._keep(code, work, seq=0)

    async def _keep(self, code: str, work: _Work, seq: int) -> bool:
        """Settle a room through its news, and this entry at least. False if a store has failed."""
        async with work.turn:
            news, work.news = work.news, []
            if news:
                seq = max(seq, news[-1].entries[-1].seq)
            if work.settled >= seq or (code, seq) in self._given_up:
                return True
            try:
                last_seq = await self._write(code, news, seq)
                await self._store.settle(code, max(seq, last_seq))
                work.settled = max(seq, last_seq)
            except (DamagedLog, ProtocolError):
                logger.warning("The results of room %s cannot be kept: its log is damaged.", code)
                self._given_up.add((code, seq))
            except StorageError as error:
                return self._try_later(error)
            except Exception as error:
                log_internal_error("Gave up keeping a room's results", error)
                self._given_up.add((code, seq))
            return True

    def _try_later(self, error: StorageError) -> bool:
        self._monitor.store_failed(error)
        self._alarm.ring_by(self._clock.now() + RETRY_AFTER)
        return False

    async def _write(self, code: str, news: list[_News], seq: int) -> int:
        """Returns the number of the last entry that the records now account for."""
        opening = await self._store.read(code, limit=1)
        if not opening:  # Another node has settled it, and it has been pruned.
            return seq
        room = f"{code}-{opening[0].event().at}"
        while True:
            progress = await self.records.progress(room)
            dues = self._dues_of_news(room, progress, news, seq)
            if dues is None:
                dues = await self._dues_of_log(code, progress)
            with suppress(Outdated):
                await self._pay(room, dues)
                break
        if dues.matches and len(dues.matches[-1].played) >= MOST_ROUNDS:
            self._long_runs[room] = dues.matches[-1]
        return dues.state.table.seq

    def _dues_of_news(self, room: str, progress: int, news: list[_News], seq: int) -> Dues | None:
        """The usual case: rounds have ended here, and all that came before them is written."""
        if not news or news[-1].entries[-1].seq < seq:
            return None
        table = news[0].before.table
        if progress != (stamp(table.played_until, table.results_seq) if table.last_ended else 0):
            return None
        may_have_dropped_rounds = table.match is None and len(table.played) == MOST_ROUNDS
        match = self._long_runs.get(room) if may_have_dropped_rounds else table
        if match is None or match.results_seq != table.results_seq:
            return None

        dues = Dues(progress, news[0].before, [match] if match.played else [])
        for before, entries in news:
            if changes_records(dues.state, before):  # That was another node's commit.
                return None
            dues.state = before
            for entry in entries:
                dues.follow(entry)
        return dues if dues.only_rounds_ended else None

    async def _dues_of_log(self, code: str, progress: int) -> Dues:
        dues = Dues(progress, State())
        async for entries in slices_of_log(self._store, code, after=0):
            for entry in entries:
                dues.follow(entry)
        return dues

    async def _pay(self, room: str, dues: Dues) -> None:
        if dues.up_to == dues.progress:
            return
        stored = await self.records.read(dues.ids())
        if dues.size() <= _BOARDS_ON_THE_LOOP:
            records = dues.records(stored)
        else:
            records = await asyncio.to_thread(dues.records, stored)
        refused = await self.records.write(records, LogStretch(room, dues.progress, dues.up_to))
        for record in records:
            if record.id in refused:
                self._monitor.refused(refused[record.id].code, record.address)
        self.grading.wake()


def _boards_so_far(table: Table) -> int:
    """About how many the room's latest match has, with any that its table has dropped."""
    if not table.played:
        return 0
    last = table.played[-1]
    rounds = len(table.played) if len(table.played) < MOST_ROUNDS else last.number
    return rounds * len(last.breakers)
