"""One room's tie to its copies on other nodes. No node owns a room: the append picks the winner.

News of other nodes' commits is taken on only between this node's own. While one is in flight the
news waits, since the room's state must stay what that commit was ruled on.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.nodes.appends import Appends, EngineOutcome, Missed, Reserved
from mastermind_server.nodes.engine.link import EngineFull
from mastermind_server.nodes.formats import Mark, NodeMessage, StreamedCommit
from mastermind_server.nodes.sharing.computer_duty import ComputerDuty
from mastermind_server.nodes.sharing.crowds import Crowds
from mastermind_server.nodes.sharing.roster import Roster
from mastermind_server.nodes.sharing.tail import Tail
from mastermind_server.referee.draft import Draft, Situation
from mastermind_server.rooms.arrivals import ResumeSeat, TakeSeat
from mastermind_server.rooms.changes import ComputerCommand, ConnectionCommand
from mastermind_server.rooms.requests import Batch, Request, storage_failed
from mastermind_server.rooms.room import Room
from mastermind_server.storage.store import AppendOutcome, Commit, Conflict, DamagedLog, Stored

_LOSSES_TO_RESERVE = 2

_Answer: TypeAlias = Callable[[AppendOutcome], None]


class _Yielding(NamedTuple):
    """A commit that waits, because another node has reserved the next one."""

    answer: _Answer
    timer: asyncio.TimerHandle


class SharedRoom:
    def __init__(
        self,
        room: Room,
        appends: Appends,
        *,
        node: int,
        is_dead: Callable[[int], bool],
        on_moved: Callable[["SharedRoom"], None],
        on_stop: Callable[["SharedRoom"], None],
    ) -> None:
        """`on_moved` is called when other nodes' commits may have set deadlines."""
        self.code = room.code
        self._room = room
        self._appends = appends
        self._node = node
        self._is_dead = is_dead
        self._on_moved = on_moved
        self._on_stop = on_stop
        self._roster = Roster(room, node=node, is_dead=is_dead)
        self._crowds = Crowds(room, appends.link, appends.clock, node=node)
        self._tail = Tail(room, self._roster, self._crowds, is_dead)
        self._duty = ComputerDuty(room, appends.clock, is_mine=self._plays_computers)
        self._in_flight = False
        self._losses = 0
        """How often in a row another node has come first."""
        self._yielding: _Yielding | None = None
        self._stopped = False

    @property
    def has_people_here(self) -> bool:
        """Whether the other nodes believe that some of the room's people are on this one."""
        has_people = self._node in self._roster.holders() or self._crowds.has_reported_some
        return has_people and not self._room.closed

    # What the room asks for. `Sharing` describes each method.

    def before_ruling(self) -> None:
        if self._tail.news:
            self._take_on()
        if self._roster.needs_review:
            self._roster.review()

    def adjust(self, situation: Situation) -> Situation:
        # Another node's clock may be a millisecond ahead.
        now = max(situation.now, self._room.table.at)
        # To lose a node is to this room what a restart is to a lone server's.
        cut_off_at = now if self._roster.has_unstored_cut_off else self._roster.cut_off_at
        if now == situation.now and cut_off_at <= situation.resumed_at:
            return situation
        return replace(situation, now=now, resumed_at=max(situation.resumed_at, cut_off_at))

    def append(self, commit: Commit, batch: Batch, answer: _Answer) -> None:
        if self._stopped:  # The news before the ruling was that the room has closed.
            return
        self._in_flight = True
        appends = self._appends
        if self._tail.is_behind:
            # The batch was ruled on without knowing who is there. The answer has it ruled again.
            self._tail.is_behind = False
            appends.fetch(commit.room, commit.after, partial(self._on_result, batch, [], answer))
            return
        marks = self._roster.marks_for(batch)
        appends.submit(
            commit,
            partial(self._on_result, batch, marks, answer),
            version=self._tail.version,
            marks=marks,
            closing=batch.closing,
            reserves=self._losses + 1 >= _LOSSES_TO_RESERVE,
            is_urgent=_resumes_a_seat(batch) and not _requests_for_space(batch),
        )

    def note_attendance(self) -> None:
        self._roster.needs_review = True
        self._crowds.note_attendance()

    def plan_ahead(self) -> None:
        self._tail.has_moved = False
        self._duty.mind()

    def stop(self) -> None:
        if self._stopped:
            return
        self._stopped = True
        self._duty.stop()
        self._crowds.stop()
        if self._yielding is not None:
            self._yielding.timer.cancel()
        if not self.has_people_here:
            self._crowds.leave()
        self._on_stop(self)

    # What the cluster tells it.

    def hear(self, news: NodeMessage) -> None:
        """Take another node's commit, or its report of spectators."""
        self._tail.news.append(news)
        if not self._in_flight:
            self._follow_up()
        elif self._yielding is not None and isinstance(news, StreamedCommit):
            self._stop_yielding()

    def set_alarm(self) -> None:
        """Look at the deadlines that other nodes' commits have set."""
        if self._tail.has_moved and not self._stopped:
            self._room.plan_ahead(Draft(self._room.state, self._room.situation()))

    def fetch_missed(self) -> None:
        """Ask the store for everything, since news may have been lost."""
        if self._room.opened:
            self._tail.is_behind = True
            self._room.recheck()

    def look_for_deaths(self) -> None:
        """Count out whoever was on a node whose lease has ended."""
        is_dead = self._is_dead
        self._crowds.forget([node for node in self._crowds.nodes() if is_dead(node)])
        if any(map(is_dead, self._roster.holders())):
            self._roster.needs_review = True
            self._room.recheck()

    # The store's answers.

    def _on_result(
        self, batch: Batch, marks: list[Mark], answer: _Answer, result: EngineOutcome
    ) -> None:
        if self._stopped:
            return
        if isinstance(result, Stored):
            self._losses = 0
            if marks:
                self._tail.note_stored(marks)
            self._answer(answer, result)
        elif isinstance(result, Missed):
            self._rule_again(answer, result)
        elif isinstance(result, Reserved):
            self._yield(answer, result.seconds)
        elif isinstance(result, EngineFull):
            self._on_full(batch, answer, result)
        else:
            self._room.give_up(result)  # A refusal would promise that nothing was stored.

    def _on_full(self, batch: Batch, answer: _Answer, failure: EngineFull) -> None:
        """A seat is resumed only with its mark, so a resume goes again without the rest."""
        if not _resumes_a_seat(batch):
            self._answer(answer, failure)
            return
        for request in _requests_for_space(batch):
            request.finish(storage_failed())
        self._rule_again(answer, missed=None)

    def _answer(self, answer: _Answer, outcome: AppendOutcome) -> None:
        self._in_flight = False
        answer(outcome)  # It starts the next commit, if anything waits.
        if self._tail.news or self._tail.has_moved or self._roster.needs_review:
            self._follow_up()

    def _rule_again(self, answer: _Answer, missed: Missed | None) -> None:
        if self._room.opened:  # Otherwise what it missed is another room with the same code.
            self._take_on(missed)
        if missed is None or missed.company is None:
            self._losses += 1
        if not self._stopped:
            # The tail has given the room what it missed, each commit with its marks.
            self._answer(answer, Conflict(missed=()))

    def _yield(self, answer: _Answer, seconds: float) -> None:
        """Wait for the commit of the node that has reserved it, or for the reservation's end."""
        timer = asyncio.get_running_loop().call_later(seconds, self._stop_yielding)
        self._yielding = _Yielding(answer, timer)
        if any(isinstance(news, StreamedCommit) for news in self._tail.news):
            self._stop_yielding()

    def _stop_yielding(self) -> None:
        assert self._yielding is not None
        answer, timer = self._yielding
        self._yielding = None
        timer.cancel()
        self._rule_again(answer, missed=None)

    # Between commits.

    def _follow_up(self) -> None:
        """Take on the news, and do whatever it calls for. A commit in flight will do so itself."""
        if self._in_flight or self._stopped:
            return
        self._take_on()
        if self._stopped:
            return
        if self._tail.is_behind or self._has_found_departures():
            self._room.recheck()
        elif self._tail.has_moved:
            self._duty.mind()
            self._on_moved(self)

    def _has_found_departures(self) -> bool:
        """A new mark may name a node that is known to be dead, or a client that has hung up."""
        if not self._roster.needs_review:
            return False
        self._roster.review()
        return self._roster.has_unstored_departures

    def _take_on(self, missed: Missed | None = None) -> None:
        try:
            self._tail.take(missed)
        except DamagedLog as damage:
            self._room.give_up(DamagedLog(f"Cannot follow room {self._room.code}. {damage}"))
        except Exception as error:
            log_internal_error("Let go of a room", error)
            self._room.give_up()

    def _plays_computers(self) -> bool:
        """It falls to the oldest node that has a player or, failing that, a spectator."""
        nodes = self._roster.holders() or self._crowds.nodes()
        return min(nodes, default=self._node) == self._node


def _resumes_a_seat(batch: Batch) -> bool:
    for place in batch.arrived.values():
        request, _draft = batch.rulings[place]
        if isinstance(request, ResumeSeat):
            return True
    return False


def _requests_for_space(batch: Batch) -> list[Request]:
    """The commands and newcomers whose rulings add events."""
    requests: list[Request] = []
    for request, ruling in batch.rulings:
        is_request = isinstance(request, ConnectionCommand | ComputerCommand | TakeSeat)
        if is_request and isinstance(ruling, Draft) and ruling.entries:
            requests.append(request)
    return requests
