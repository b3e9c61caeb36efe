"""Sending a room's views, at a pace that keeps their cost down.

Building a view for everyone after every event would cost many times what sending the event does.
So changes are gathered, and each pass sends everyone one view.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec

from mastermind_server.clock import Alarm, Clock
from mastermind_server.diagnostics import log_internal_error
from mastermind_server.presence.attendance import Attendance
from mastermind_server.presence.viewers import Viewer
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.store import Store
from mastermind_server.views.perspective import News, Perspective
from mastermind_shared.protocol import events
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import Presence
from mastermind_shared.view.coach import Coach
from mastermind_shared.view.replies import ViewReply
from mastermind_shared.view.room.build import view_of
from mastermind_shared.view.room.viewpoint import Viewpoint

SHORTEST_GAP = 0.25
"""Seconds between passes, in a small room."""
_GAP_PER_PLAYER = 0.01
_CHANGES_THE_QUESTION = (
    events.RoundStarted,
    events.CodeSet,
    events.TurnPassed,
    events.RoundEnded,
)
_WORK_PER_SLICE = 100
"""How much a pass does before other rooms get their turn. Sending a view counts 1."""
_WORK_OF_BUILDING = 10


class Subscriber:
    """One connection's place in the feed."""

    __slots__ = ("coach", "focus", "focus_round", "last_sent", "on_view", "perspective", "viewer")

    def __init__(self, viewer: Viewer, perspective: Perspective) -> None:
        self.viewer = viewer
        self.perspective = perspective
        self.focus: Seat | None = None
        self.focus_round = 0
        """The number of the round in which the focus was chosen."""
        self.coach: Coach | None = None
        self.on_view: Callable[[], None] | None = None
        """Called after each view that it is sent."""
        self.last_sent: _Picture | None = None


class _Picture(NamedTuple):
    """A view that is ready to send."""

    view: bytes
    message: bytes


class Feed:
    def __init__(self, room: str, attendance: Attendance, store: Store, clock: Clock) -> None:
        self._room = room
        self._attendance = attendance
        self._store = store
        self._clock = clock
        self._perspectives: dict[Seat | None, Perspective] = {}
        """A seat's is kept while it is away, since phones come and go all the time."""
        self._subscribers: set[Subscriber] = set()
        self._alarm = Alarm(clock, self._on_alarm)
        self._pass: asyncio.Task[None] | None = None
        self._last_pass = 0.0
        attendance.viewers.listener = self._hear

    async def subscribe(self, viewer: Viewer) -> Subscriber:
        """Start sending a viewer views. Its first is for the caller to ask for, with `send`."""
        perspective = self._perspectives.setdefault(viewer.seat, Perspective(viewer.seat))
        await perspective.load(self._store, self._room)
        subscriber = Subscriber(viewer, perspective)
        self._subscribers.add(subscriber)
        return subscriber

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.discard(subscriber)

    def viewpoint(self, subscriber: Subscriber, compact: bool = True) -> Viewpoint:
        table, coach = subscriber.perspective.table, subscriber.coach
        return Viewpoint(
            table=table,
            seat=subscriber.viewer.seat,
            presence=self._presence(),
            now=self._clock.now(),
            compact=compact,
            checks_fairness=False,
            focus=_focus_of(subscriber),
            counting=coach is not None and coach.counting,
            counts=coach.counts() if coach else (),
        )

    def send(self, subscriber: Subscriber) -> None:
        """Send one subscriber a view now, as the answer to its own command."""
        if subscriber.viewer in self._attendance.viewers:
            self._deliver(subscriber, self._picture(subscriber))

    def stop(self) -> None:
        self._alarm.stop()
        if self._pass is not None:
            self._pass.cancel()

    def _hear(self, items: Sequence[Entry | bytes]) -> None:
        """Note whatever the room has told its other viewers, and plan a pass."""
        gap = max(SHORTEST_GAP, _GAP_PER_PLAYER * len(self._attendance.viewers.players))
        for item in items:
            if isinstance(item, Entry):
                news = News(item)
                for perspective in self._perspectives.values():
                    perspective.hear(news)
                if isinstance(news.seen_by(None), _CHANGES_THE_QUESTION):
                    gap = SHORTEST_GAP
        self._alarm.ring_by(self._last_pass + gap)

    def _on_alarm(self) -> None:
        if self._pass is not None:  # The last pass is still going round a large crowd.
            self._alarm.ring_by(self._clock.now() + SHORTEST_GAP)
            return
        self._last_pass = self._clock.now()
        self._pass = asyncio.create_task(self._send_to_all())

    async def _send_to_all(self) -> None:
        try:
            self._tidy_perspectives()
            await self._send_in_slices()
        except Exception as error:
            log_internal_error("Skipped a room's views", error)
        finally:
            self._pass = None

    async def _send_in_slices(self) -> None:
        shared: dict[tuple[int, Seat | None], _Picture] = {}
        """Spectators' views, by how far the log has got and whose board they feature."""
        work = 0
        for subscriber in sorted(self._subscribers, key=lambda each: each.viewer.seat is None):
            if subscriber.viewer not in self._attendance.viewers:
                continue
            if subscriber.viewer.seat is None:
                key = (subscriber.perspective.table.seq, _focus_of(subscriber))
                if key not in shared:
                    shared[key] = self._picture(subscriber)
                    work += _WORK_OF_BUILDING
                self._deliver(subscriber, shared[key])
            else:
                self._deliver(subscriber, self._picture(subscriber))
                work += _WORK_OF_BUILDING
            work += 1
            if work >= _WORK_PER_SLICE:
                work = 0
                await asyncio.sleep(0)

    def _tidy_perspectives(self) -> None:
        """Keep those that nobody reads from piling up news, and drop those of seats now gone."""
        for seat, perspective in list(self._perspectives.items()):
            perspective.catch_up()
            is_here = seat in self._attendance.viewers.players or seat in self._attendance.away
            if seat is not None and not is_here:
                del self._perspectives[seat]

    def _picture(self, subscriber: Subscriber) -> _Picture:
        viewpoint = self.viewpoint(subscriber)
        view = view_of(viewpoint)
        if view.expires is not None:
            self._alarm.ring_by(view.expires)
        encoded = encode(view)
        return _Picture(encoded, encode(ViewReply(viewpoint.now, msgspec.Raw(encoded))))

    def _deliver(self, subscriber: Subscriber, picture: _Picture) -> None:
        if subscriber.last_sent is not None and subscriber.last_sent.view == picture.view:
            return
        subscriber.last_sent = picture
        subscriber.viewer.peer.write(picture.message)
        if subscriber.on_view is not None:
            subscriber.on_view()

    def _presence(self) -> Presence:
        attendance = self._attendance
        return Presence(tuple(attendance.away), len(attendance.viewers.spectators))


def _focus_of(subscriber: Subscriber) -> Seat | None:
    """A focus lasts only as long as its round is on show."""
    if subscriber.focus is None:
        return None
    round = subscriber.perspective.table.round
    return subscriber.focus if round and round.number == subscriber.focus_round else None
