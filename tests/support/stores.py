"""A store that answers late, as one across a network would."""

import asyncio
import contextlib

from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.store import Commit

TURNS_EACH_WAY = 2


class LateStore:
    """Puts a few turns of the event loop before and after everything that another store does."""

    def __init__(self, store):
        self.commits = []
        """Every commit that it was given."""
        self._store = store
        self._unanswered = 0
        self._appending = set()
        self._may_answer = asyncio.Event()
        self._may_answer.set()

    @property
    def busy(self):
        return bool(self._unanswered or self._appending)

    @contextlib.contextmanager
    def holding_answers(self):
        """Commits are stored meanwhile, but their answers wait for the end of the block."""
        self._may_answer.clear()
        try:
            yield
        finally:
            self._may_answer.set()

    def append(self, commit, answer):
        self.commits.append(commit)
        task = asyncio.create_task(self._append(commit, answer))
        self._appending.add(task)
        task.add_done_callback(self._appending.discard)

    async def read(self, room, after=0, limit=None):
        async with self._round_trip():
            return await self._store.read(room, after, limit)

    async def open_rooms(self):
        async with self._round_trip():
            return await self._store.open_rooms()

    async def unsettled(self):
        async with self._round_trip():
            return await self._store.unsettled()

    async def settle(self, room, seq):
        async with self._round_trip():
            await self._store.settle(room, seq)

    async def prune(self, before):
        async with self._round_trip():
            await self._store.prune(before)

    @property
    def reachable(self):
        return self._store.reachable

    async def try_writing(self):
        async with self._round_trip():
            await self._store.try_writing()

    def describe(self, summary):
        self._store.describe(summary)

    async def summary(self, room):
        async with self._round_trip():
            return await self._store.summary(room)

    async def summaries(self):
        async with self._round_trip():
            return await self._store.summaries()

    def follow_summaries(self, listener):
        self._store.follow_summaries(listener)

    async def save_snapshot(self, room, kind, snapshot):
        async with self._round_trip():
            await self._store.save_snapshot(room, kind, snapshot)

    async def snapshot(self, room, kind):
        async with self._round_trip():
            return await self._store.snapshot(room, kind)

    async def _append(self, commit, answer):
        async with self._round_trip():
            outcome = await append(self._store, commit)
        await self._may_answer.wait()
        answer(outcome)

    @contextlib.asynccontextmanager
    async def _round_trip(self):
        self._unanswered += 1
        try:
            await _travel()
            yield
            await _travel()
        finally:
            self._unanswered -= 1


async def append(store, commit):
    """Append to any store, and return the outcome."""
    outcome = asyncio.get_running_loop().create_future()
    store.append(commit, outcome.set_result)
    return await outcome


async def cut_copy(store, lengths):
    """A copy of a store's open rooms, as after a power cut. `lengths` says what some have kept."""
    copy = SqliteStore()
    for room in await store.open_rooms():
        await append(copy, Commit(room, 0, await store.read(room, limit=lengths.get(room))))
    store.close()
    return copy


async def _travel():
    for _ in range(TURNS_EACH_WAY):
        await asyncio.sleep(0)
