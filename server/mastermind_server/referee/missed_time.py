"""Time that the server missed, as when its laptop slept, costs nobody anything."""

from msgspec.structs import replace

from mastermind_server.referee.deadlines import full_length
from mastermind_server.referee.draft import Draft
from mastermind_shared.protocol import events


def restart_deadlines(draft: Draft) -> None:
    """Start the guess clock and every countdown afresh, in events that any client understands."""
    round = draft.table.live
    if round is None or round.paused or draft.deserted:  # No deadline is running.
        return
    if round.codes_set and round.settings.clock:
        draft.record(events.ClockRestarted(round.number))
    for countdown in round.countdowns.values():
        draft.record(replace(countdown, deadline=draft.situation.now + full_length(countdown)))
