"""The one way in which a room changes: rule, append, accept.

Invariants:
- A room has at most one commit in flight. What arrives meanwhile waits, and is ruled on together.
- Nobody hears of a ruling, even a refusal, until the store confirms the log that it rests on.
- Every request is finished exactly once, and in the order of arrival.
"""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Protocol

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.monitor import Monitor
from mastermind_server.referee.draft import Draft, State
from mastermind_server.rooms.closing import farewell_for
from mastermind_server.rooms.requests import Batch, Request
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.store import AppendOutcome, Commit, Conflict, Stored
from mastermind_shared.errors import StorageError
from mastermind_shared.language import current_language, speaking


class QueueOwner(Protocol):
    """The room, as its queue sees it. `Room` describes each method."""

    code: str
    state: State

    def begin_batch(self) -> Batch: ...

    def append(
        self, commit: Commit, batch: Batch, answer: Callable[[AppendOutcome], None]
    ) -> None: ...

    def accept(self, state: State, entries: Sequence[Entry]) -> None: ...

    def accept_missed(self, conflict: Conflict) -> None: ...

    def plan_ahead(self, draft: Draft) -> None: ...

    def retry_later(self) -> None: ...

    def accept_closing(self, why: str) -> None: ...


class CommitQueue:
    def __init__(self, room: QueueOwner, monitor: Monitor) -> None:
        self._room = room
        self._monitor = monitor
        self._waiting: deque[Request] = deque()
        self._in_flight: Batch | None = None
        self._asked_at = 0.0
        self._advancing = False
        self.stopped_by: Exception | None = None

    @property
    def is_empty(self) -> bool:
        """Whether nothing waits, and nothing is in flight."""
        return self._in_flight is None and not self._waiting

    def submit(self, request: Request) -> None:
        """Queue a request. With a store that answers at once, it is finished on return."""
        if self.stopped_by is not None:
            request.finish(self.stopped_by)
            return
        request.language = current_language()
        self._waiting.append(request)
        self._advance()

    def stop(self, error: Exception) -> None:
        """Answer every open or later request with `error`, and ignore the store from now on."""
        if self.stopped_by is not None:
            return
        self.stopped_by = error
        if self._in_flight is not None:
            self._fail(self._in_flight, error)
        while self._waiting:
            self._waiting.popleft().finish(error)

    def _advance(self) -> None:
        """Start the next commit, unless one is in flight."""
        if self._advancing:  # The store answered inside the loop below, which will go on.
            return
        self._advancing = True
        try:
            while self._waiting and self._in_flight is None:
                self._append(self._rule())
        finally:
            self._advancing = False

    def _rule(self) -> Batch:
        batch = self._room.begin_batch()
        while self._waiting and batch.closing is None:
            batch.rule_on(self._waiting.popleft())
        return batch

    def _append(self, batch: Batch) -> None:
        closes_at = None if batch.closing is None else batch.situation.now
        commit = Commit(self._room.code, self._room.state.table.seq, batch.entries, closes_at)
        self._in_flight = batch
        self._asked_at = time.perf_counter()
        try:
            self._room.append(commit, batch, self._on_answer)
        except Exception as error:  # A bug in the store must not leave the room waiting for ever.
            self._fail(batch, error)

    def _on_answer(self, outcome: AppendOutcome) -> None:
        batch = self._in_flight
        if batch is None:  # The room was stopped meanwhile.
            return
        self._monitor.committed(time.perf_counter() - self._asked_at)
        try:
            if isinstance(outcome, Stored):
                self._accept(batch)
            elif isinstance(outcome, Conflict):
                self._rule_again(batch, outcome)
            else:
                self._go_on_unstored(batch, outcome)
        except Exception as error:
            log_internal_error("Gave up on a commit", error)
            self._fail(batch, error)
        self._in_flight = None
        self._advance()

    def _accept(self, batch: Batch) -> None:
        """Entries are sent together, so that each of a hundred racers gets one write.

        Only a change of seats cannot wait, since the next ruling may be about that seat.
        """
        room = self._room
        last_draft = None
        table = room.state.table
        unsent: list[Entry] = []
        for request, ruling in batch.rulings:
            if not isinstance(ruling, Draft):
                request.finish(ruling)
                continue
            last_draft = ruling
            events = map(Entry.event, ruling.entries)  # Decoded only if they are looked at.
            self._monitor.ruling_stored(table, ruling.table, events)
            unsent += ruling.entries
            is_last_change = ruling.state is batch.state
            if is_last_change or ruling.table.players is not table.players:
                room.accept(ruling.state, unsent)
                unsent = []
            table = ruling.table
            if request.account is not None:
                request.account.charge(len(ruling.entries))
            _finish_with(request.accept, request, ruling.state)
        if batch.closing is not None:
            self._monitor.room_closed(self._room.code, farewell_for(batch.closing).english)
            self._room.accept_closing(batch.closing)
        elif last_draft is not None:
            self._room.plan_ahead(last_draft)

    def _rule_again(self, batch: Batch, conflict: Conflict) -> None:
        self._room.accept_missed(conflict)
        if self.stopped_by is None:
            unanswered = [request for request in batch.requests() if not request.is_finished]
            self._waiting.extendleft(reversed(unanswered))

    def _go_on_unstored(self, batch: Batch, failure: StorageError) -> None:
        self._monitor.store_failed(failure)
        for request in batch.requests():
            with speaking(request.language):
                _finish_with(request.not_stored, request, self._room.state)
        if batch.closing is None:
            self._room.retry_later()
        else:  # The room will come back after a restart, and expire then.
            self._room.accept_closing(batch.closing)

    def _fail(self, batch: Batch, error: Exception) -> None:
        self._in_flight = None
        for request in batch.requests():
            request.finish(error)


def _finish_with(last_step: Callable[[State], None], request: Request, state: State) -> None:
    try:
        last_step(state)
    except Exception as error:
        request.finish(error)
    else:
        request.finish(None)
