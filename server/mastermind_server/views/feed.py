"""Building a room's views, and sending them to the connections that asked for them."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import msgspec

from mastermind_server.clock import Clock
from mastermind_server.diagnostics import log_internal_error
from mastermind_server.presence.attendance import Attendance
from mastermind_server.presence.connections import SLICE, Connection
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.store import Store
from mastermind_server.views.coach_queue import CoachQueue
from mastermind_server.views.pacing import Pacer, gap_for_players, progress_gap, usual_gap
from mastermind_server.views.perspective import News, Perspective
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.view.analyst import Analyst
from mastermind_shared.view.coach import Coach
from mastermind_shared.view.replies import ViewReply
from mastermind_shared.view.room.build import view_of
from mastermind_shared.view.room.viewpoint import Viewpoint

_BUILDS_PER_SLICE = 10
"""How many views are built before other rooms get their turn."""


class Subscriber:
    """One connection's place in the feed."""

    __slots__ = (
        "coach",
        "connection",
        "focus",
        "focus_round",
        "last_sent",
        "on_view",
        "pegs_open",
        "perspective",
    )

    def __init__(self, connection: Connection, perspective: Perspective) -> None:
        self.connection = connection
        self.perspective = perspective
        self.focus: Seat | None = None
        self.focus_round = 0
        """The number of the round in which the focus was chosen."""
        self.pegs_open = False
        """Whether a leader asked for that board's pegs. A new connection starts without."""
        self.coach: Coach | None = None
        self.on_view: Callable[[], None] | None = None
        """Called after each view that it is sent."""
        self.last_sent: _Picture | None = None


class _Picture(NamedTuple):
    """A view that is ready to send."""

    seq: int
    view: bytes
    message: bytes


class Feed:
    def __init__(self, room: str, attendance: Attendance, store: Store, clock: Clock) -> None:
        self._room = room
        self._attendance = attendance
        self.store = store
        self._clock = clock
        self._perspectives: dict[Seat | None, Perspective] = {}
        """A seat's is kept while it is away, since phones come and go all the time."""
        self._players: set[Subscriber] = set()
        self._spectators: set[Subscriber] = set()
        self._player_pacer = Pacer(clock, self._send_to_players)
        self._spectator_pacer = Pacer(clock, self._send_to_spectators)
        self._awaiting_findings: set[Subscriber] = set()
        """The players whose last view lacked a grade or a count. Often that is only the owner."""
        self._findings_pacer = Pacer(clock, self._send_findings)
        self._analyst: Analyst | None = None
        attendance.connections.listener = self._hear

    def start_analyst(self, queue: CoachQueue) -> None:
        """Have grades and counts worked out, once for all viewers. A second call does nothing."""
        if self._analyst is None:
            self._analyst = Analyst(
                partial(queue.run, f"room {self._room}"),  # It takes turns as an address does.
                on_progress=self._on_findings,
                on_fault=partial(log_internal_error, "Skipped a grade or a count"),
            )

    async def subscribe(self, connection: Connection) -> Subscriber:
        """Start sending a connection views. Its first is for the caller to ask for, with `send`."""
        perspective = self._perspectives.setdefault(connection.seat, Perspective(connection.seat))
        await perspective.load(self.store, self._room)
        subscriber = Subscriber(connection, perspective)
        if connection.seat is None:
            self._spectators.add(subscriber)
        else:
            self._players.add(subscriber)
        return subscriber

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._players.discard(subscriber)
        self._spectators.discard(subscriber)
        self._awaiting_findings.discard(subscriber)

    def viewpoint(self, subscriber: Subscriber, compact: bool = True) -> Viewpoint:
        table, coach = subscriber.perspective.table, subscriber.coach
        return Viewpoint(
            table=table,
            seat=subscriber.connection.seat,
            presence=self._attendance.presence(),
            now=self._clock.now(),
            compact=compact,
            checks_fairness=False,
            focus=_focus_of(subscriber),
            pegs_open=subscriber.pegs_open,
            findings=self._analyst,
            counting=coach is not None and coach.counting,
            counts=coach.counts() if coach else (),
            facts=coach.grid() if coach else None,
            cited_rows=coach.cited_rows() if coach else (),
        )

    def send(self, subscriber: Subscriber) -> None:
        """Send one subscriber a view now, unless it would be the same as its last."""
        self._deliver(subscriber, self._picture(subscriber))

    def stop(self) -> None:
        self._player_pacer.stop()
        self._spectator_pacer.stop()
        self._findings_pacer.stop()
        if self._analyst is not None:
            self._analyst.stop()

    def _hear(self, items: Sequence[Entry | bytes]) -> None:
        """Note whatever the room has told its other connections, and plan the passes."""
        players = self._attendance.player_count
        for item in items:
            event = None
            if isinstance(item, Entry):
                news = News(item)
                event = news.seen_by(None)
                for perspective in self._perspectives.values():
                    perspective.hear(news)
            self._player_pacer.run_after_gap(gap_for_players(event, players))
            if self._spectators:
                self._spectator_pacer.run_after_gap(usual_gap(event, players))

    def _on_findings(self) -> None:
        """During a round they are only the rivals' bars, which are no more urgent than guesses."""
        players = self._attendance.player_count
        gap = usual_gap(None, players)
        if self._spectators:
            self._spectator_pacer.run_after_gap(gap)
        if any(player.perspective.table.live for player in self._players):
            gap = progress_gap(players)
        self._findings_pacer.run_after_gap(gap)

    async def _send_to_players(self) -> None:
        self._tidy_perspectives()
        await self._send_each(list(self._players))

    async def _send_findings(self) -> None:
        waiting, self._awaiting_findings = self._awaiting_findings, set()
        await self._send_each(list(waiting))

    async def _send_each(self, subscribers: list[Subscriber]) -> None:
        for count, subscriber in enumerate(subscribers, 1):
            self.send(subscriber)
            if count % _BUILDS_PER_SLICE == 0:
                await asyncio.sleep(0)

    async def _send_to_spectators(self) -> None:
        """All who feature the same board share one view."""
        by_focus: dict[Seat | None, _Picture] = {}
        for count, subscriber in enumerate(list(self._spectators), 1):
            focus = _focus_of(subscriber)
            is_built = focus in by_focus
            if not is_built:
                by_focus[focus] = self._picture(subscriber)
            self._deliver(subscriber, by_focus[focus])
            if count % SLICE == 0 or not is_built:
                await asyncio.sleep(0)

    def _tidy_perspectives(self) -> None:
        """Keep those that nobody reads from piling up news, and drop those of seats now gone."""
        for seat, perspective in list(self._perspectives.items()):
            perspective.catch_up()
            is_here = seat in self._attendance.connections.players or seat in self._attendance.away
            if seat is not None and not is_here:
                del self._perspectives[seat]

    def _picture(self, subscriber: Subscriber) -> _Picture:
        viewpoint = self.viewpoint(subscriber)
        not_ready = self._findings_not_ready()
        view = view_of(viewpoint)
        if self._findings_not_ready() > not_ready and subscriber in self._players:
            self._awaiting_findings.add(subscriber)
        if view.expires is not None:
            pacer = self._spectator_pacer if viewpoint.seat is None else self._player_pacer
            pacer.run_by(view.expires)
        encoded = encode(view)
        message = encode(ViewReply(viewpoint.now, msgspec.Raw(encoded)))
        return _Picture(viewpoint.table.seq, encoded, message)

    def _findings_not_ready(self) -> int:
        return 0 if self._analyst is None else self._analyst.not_ready

    def _deliver(self, subscriber: Subscriber, picture: _Picture) -> None:
        if subscriber.connection not in self._attendance.connections:
            return
        last = subscriber.last_sent
        # The answer to a spectator's own command may have overtaken a pass.
        if last is not None and (picture.seq < last.seq or picture.view == last.view):
            return
        subscriber.last_sent = picture
        subscriber.connection.peer.write(picture.message)
        if subscriber.on_view is not None:
            subscriber.on_view()


def _focus_of(subscriber: Subscriber) -> Seat | None:
    """A focus lasts only as long as its round is on show."""
    if subscriber.focus is None:
        return None
    round = subscriber.perspective.table.round
    return subscriber.focus if round and round.number == subscriber.focus_round else None
