"""Pausing a round, and playing on."""

from msgspec.structs import replace

from mastermind_server.referee import deadlines
from mastermind_server.referee.draft import Draft
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat


def pause(draft: Draft, seat: Seat, command: commands.Pause) -> None:
    draft.record(events.Paused(draft.live_round().number, seat))


def resume(draft: Draft, seat: Seat | None) -> None:
    """End the pause, and give each countdown the time that it had left.

    The fold does the same for the clocks.
    """
    paused = draft.live_round()
    assert paused.paused_at is not None
    draft.record(events.Resumed(paused.number, seat))
    for countdown in paused.countdowns.values():
        time_left = min(countdown.deadline - paused.paused_at, deadlines.full_length(countdown))
        draft.record(replace(countdown, deadline=draft.situation.now + time_left))
