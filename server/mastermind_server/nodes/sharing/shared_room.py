"""One room's tie to its copies on other nodes. No node owns a room: the append picks the winner.

Invariants:
- News of other nodes' commits is taken on only between this node's own, and in the stream's order.
- News that does not follow on from what is known is never guessed at. The next commit fetches all.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.nodes.appends import Company, Missed, Reserved, Result
from mastermind_server.nodes.engine.link import EngineFull
from mastermind_server.nodes.records import ANY, FRESH, Mark, News, Record, entries_after
from mastermind_server.nodes.sharing.computer_duty import ComputerDuty
from mastermind_server.nodes.sharing.crowds import Crowds
from mastermind_server.nodes.sharing.roster import Roster
from mastermind_server.referee.draft import Draft, Moment
from mastermind_server.rooms.proposals import Batch
from mastermind_server.rooms.recovery import folded
from mastermind_server.rooms.room import Room
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.store import Commit, Conflict, DamagedLog, Outcome, Stored

if TYPE_CHECKING:
    from mastermind_server.nodes.sharing.cluster import ValkeyCluster

logger = logging.getLogger(__name__)

_LOSSES_TO_RESERVE = 2
_RULE_AGAIN = Conflict(missed=())
"""What was missed has been taken on already, with its marks in their places."""


class SharedRoom:
    def __init__(self, room: Room, cluster: "ValkeyCluster", *, node: int) -> None:
        self._room = room
        self._cluster = cluster
        self._node = node
        self._roster = Roster(room, node=node, is_dead=cluster.is_dead)
        self._crowds = Crowds(room, cluster.link, cluster.clock, node=node)
        self._duty = ComputerDuty(room, cluster.clock, is_mine=self._plays_computers)
        self._version = 0
        self._is_behind = room.opened
        """Whether there may be commits or marks that no news will tell of."""
        self._is_new_here = room.opened
        self._news: deque[News] = deque()
        self._in_flight = False
        self._needs_plan = False
        """Whether another node's commit has yet to be looked at for deadlines and computers."""
        self._losses = 0
        self._yielding: tuple[asyncio.TimerHandle, Callable[[], None]] | None = None
        """While another node has reserved the next commit: a timer, and how to go on."""
        self._stopped = False

    # What the room asks for. `Sharing` describes each method.

    def before_ruling(self) -> None:
        if self._news:
            self._take_news(None)
        if self._roster.needs_review:
            self._roster.review()

    def adjust(self, moment: Moment) -> Moment:
        # Another node's clock may be a millisecond ahead.
        now = max(moment.now, self._room.table.at)
        # To lose a node is to this room what a restart is to a lone server's.
        cut_off_at = now if self._roster.owes_a_cut_off else self._roster.cut_off_at
        if now == moment.now and cut_off_at <= moment.resumed_at:
            return moment
        return replace(moment, now=now, resumed_at=max(moment.resumed_at, cut_off_at))

    def append(self, commit: Commit, batch: Batch, answer: Callable[[Outcome], None]) -> None:
        if self._stopped:  # The news before the ruling was that the room has closed.
            return
        if self._is_behind:
            self._is_behind = False
            commit, version, marks = Commit(commit.room, commit.after), FRESH, []
        else:
            version, marks = self._version, self._roster.marks_for(batch)
        self._in_flight = True
        self._cluster.appends.submit(
            commit,
            partial(self._on_result, batch, marks, answer),
            version=version,
            marks=marks,
            closing=batch.closing,
            reserves=self._losses + 1 >= _LOSSES_TO_RESERVE,
        )

    def note_attendance(self) -> None:
        self._roster.needs_review = True
        self._crowds.note_attendance()

    def plan_ahead(self) -> None:
        self._needs_plan = False
        self._duty.mind()

    def stop(self) -> None:
        if self._stopped:
            return
        self._stopped = True
        self._duty.stop()
        self._crowds.stop()
        if self._yielding is not None:
            timer, _go_on = self._yielding
            timer.cancel()
        has_people = self._node in self._roster.holders() or self._crowds.has_reported_some
        if self._room.closed or not has_people:
            self._crowds.leave()
            self._cluster.let_go(self._room.code, self)
        else:
            self._cluster.let_go_for_now(self._room.code, self)

    # What the cluster tells it.

    def hear(self, news: News) -> None:
        """Take another node's commit, or its report of spectators."""
        self._news.append(news)
        if not self._in_flight:
            self._take_news_and_plan()
        elif self._yielding is not None and isinstance(news, Record):
            self._stop_yielding()

    def set_alarm(self) -> None:
        """Look at the deadlines that other nodes' commits have set."""
        if self._needs_plan and not self._stopped:
            self._room.plan_ahead(Draft(self._room.state, self._room.moment()))

    def fetch_missed(self) -> None:
        """Ask the store for everything, since news may have been lost."""
        if self._room.opened:
            self._is_behind = True
            self._room.recheck()

    def look_for_deaths(self) -> None:
        """Count out whoever was on a node whose lease has ended."""
        is_dead = self._cluster.is_dead
        self._crowds.forget([node for node in self._crowds.nodes() if is_dead(node)])
        if any(map(is_dead, self._roster.holders())):
            self._roster.needs_review = True
            self._room.recheck()

    # The store's answers.

    def _on_result(
        self, batch: Batch, marks: list[Mark], answer: Callable[[Outcome], None], result: Result
    ) -> None:
        if self._stopped:
            return
        if isinstance(result, Stored):
            self._on_stored(marks, answer, result)
        elif isinstance(result, Missed):
            self._rule_again(answer, result)
        elif isinstance(result, Reserved):
            self._yield(answer, result.seconds)
        elif isinstance(result, EngineFull) and not batch.arrived:
            self._in_flight = False
            answer(result)
            if self._news:
                self._take_news_and_plan()
        else:
            # A refusal would promise that nothing was stored, or seat someone without a mark.
            self._give_up(str(result))

    def _on_stored(
        self, marks: list[Mark], answer: Callable[[Outcome], None], stored: Stored
    ) -> None:
        self._losses = 0
        if marks:
            self._version += 1
            self._roster.note_stored(marks)
        self._in_flight = False
        answer(stored)
        if self._news or self._needs_plan or marks:
            self._take_news_and_plan()

    def _rule_again(self, answer: Callable[[Outcome], None], missed: Missed | None) -> None:
        room = self._room
        if room.opened:
            self._losses += 1
            self._take_news(missed)
        if missed is not None and missed.closed and room.opened and not self._stopped:
            room.accept_closing("The room has closed.")
        if not self._stopped:
            self._in_flight = False
            answer(_RULE_AGAIN)

    def _yield(self, answer: Callable[[Outcome], None], seconds: float) -> None:
        """Wait for the commit of the node that has reserved it, or for the reservation's end."""
        timer = asyncio.get_running_loop().call_later(seconds, self._stop_yielding)
        self._yielding = (timer, partial(self._rule_again, answer, None))
        if any(isinstance(news, Record) for news in self._news):
            self._stop_yielding()

    def _stop_yielding(self) -> None:
        assert self._yielding is not None
        timer, go_on = self._yielding
        self._yielding = None
        timer.cancel()
        go_on()

    # Taking on what others have stored.

    def _take_news_and_plan(self) -> None:
        if self._in_flight or self._stopped:
            return
        self._take_news(None)
        if self._stopped:
            return
        if self._is_behind:
            self._room.recheck()
            return
        if self._roster.needs_review:
            # A mark may name a node that is known to be dead, or a client that has hung up.
            self._roster.review()
            if self._roster.owes_marks:
                self._room.recheck()
                return
        if self._needs_plan:
            self._duty.mind()
            self._cluster.set_alarm_soon(self)

    def _take_news(self, missed: Missed | None) -> None:
        try:
            if missed is not None and missed.company is not None:
                self._take_everything(missed.records, missed.company)
            elif missed is not None:
                self._news.extendleft(reversed(missed.records))
            while self._news and not self._stopped:
                news = self._news.popleft()
                if isinstance(news, Record):
                    self._take_record(news)
                elif not self._cluster.is_dead(news.node):
                    self._crowds.hear(news)
        except DamagedLog as damage:
            self._give_up(f"Cannot follow room {self._room.code}. {damage}")
        except Exception as error:
            log_internal_error("Let go of a room", error)
            self._room.give_up()

    def _take_record(self, record: Record) -> None:
        seq = self._room.table.seq
        is_older_version = record.version != ANY and record.version < self._version
        if record.after < seq or is_older_version:
            return  # It came as news and in an answer too.
        if record.after > seq or record.version != self._version:
            self._is_behind = True
            return
        self._needs_plan = True
        if record.entries:
            self._take_entries(record.entries)
        if record.marks:
            self._version += 1
            self._roster.hear(record.marks)
        if record.closing is not None:
            self._room.accept_closing(record.closing)

    def _take_everything(self, records: Sequence[Record], company: Company) -> None:
        room, is_dead = self._room, self._cluster.is_dead
        self._losses = 0
        self._take_entries(entries_after(room.table.seq, records))
        if self._is_new_here:
            self._is_new_here = False
            self._judge_history(company.opened_by)
        self._version = company.version
        self._roster.hear(company.marks)
        self._crowds.hear_all(crowd for crowd in company.crowds if not is_dead(crowd.node))
        if records and records[-1].closing is not None:
            room.accept_closing(records[-1].closing)

    def _take_entries(self, entries: Sequence[Entry]) -> None:
        self._room.accept(folded(self._room.state, entries), entries)

    def _judge_history(self, opened_by: int) -> None:
        """A room from before this run of the engine may have lost events that clients saw."""
        first_of_run = self._cluster.first_of_run
        may_have_lost_events = opened_by < first_of_run
        self._room.positions.set_doubt(may_have_lost_events)
        if may_have_lost_events:
            self._roster.doubt_nodes_before(first_of_run)

    def _plays_computers(self) -> bool:
        """It falls to the oldest node that has a player or, failing that, a spectator."""
        nodes = self._roster.holders() or self._crowds.nodes()
        return min(nodes, default=self._node) == self._node

    def _give_up(self, why: str) -> None:
        logger.error("%s", why)
        self._room.give_up()
