"""How soon a change has to reach those who are sent views.

Building a view for everyone after every event would cost many times what sending the event does.
So changes are gathered, and a pass sends everyone one view.
"""

import asyncio
from collections.abc import Awaitable, Callable

from mastermind_server.clock import Alarm, Clock
from mastermind_server.diagnostics import log_internal_error
from mastermind_shared.protocol import events
from mastermind_shared.view.room.crowd import MOST_RIVALS

# Seconds between passes.
_SHORTEST_GAP = 0.25
_GAP_PER_PLAYER = 0.01
_PROGRESS_GAP_PER_PLAYER = 0.1
_LONGEST_GAP = 3.0

_CHANGES_THE_QUESTION = (
    events.RoundStarted,
    events.CodeSet,
    events.TurnPassed,
    events.RoundEnded,
    events.Paused,
    events.Resumed,
    events.Presented,
    events.PresentationEnded,
)
_RIVALS_PROGRESS = (events.GuessScored, events.HintTaken)


def usual_gap(event: events.Event | None, players: int) -> float:
    """For spectators, whose one view grows with the room. None stands for a change of presence."""
    if isinstance(event, _CHANGES_THE_QUESTION):
        return _SHORTEST_GAP
    return max(_SHORTEST_GAP, _GAP_PER_PLAYER * players)


def gap_for_players(event: events.Event | None, players: int) -> float:
    """Each has a view of their own."""
    if event is None or isinstance(event, _RIVALS_PROGRESS):
        return progress_gap(players)
    return usual_gap(event, players)


def progress_gap(players: int) -> float:
    """In a crowd, players can wait longer to hear how their rivals get on, or come and go."""
    if players > MOST_RIVALS + 1:
        return min(_PROGRESS_GAP_PER_PLAYER * players, _LONGEST_GAP)
    return usual_gap(None, players)


class Pacer:
    """Runs one pass at a time, each no sooner than it has to."""

    def __init__(self, clock: Clock, send_to_all: Callable[[], Awaitable[None]]) -> None:
        self._clock = clock
        self._send_to_all = send_to_all
        self._alarm = Alarm(clock, self._on_alarm)
        self._running: asyncio.Task[None] | None = None
        self._last_began = 0.0

    def run_after_gap(self, gap: float) -> None:
        """Have a pass begin by so many seconds after the last one did."""
        self._alarm.ring_by(self._last_began + gap)

    def run_by(self, time: float) -> None:
        self._alarm.ring_by(time)

    def stop(self) -> None:
        self._alarm.stop()
        if self._running is not None:
            self._running.cancel()

    def _on_alarm(self) -> None:
        if self._running is not None:  # It is still going round a large crowd.
            self._alarm.ring_by(self._clock.now() + _SHORTEST_GAP)
            return
        self._last_began = self._clock.now()
        self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            await self._send_to_all()
        except Exception as error:
            log_internal_error("Skipped a room's views", error)
        finally:
            self._running = None
