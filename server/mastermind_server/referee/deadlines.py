"""Countdowns, the clock and the owner's grace: why no round can be stalled."""

from mastermind_server import limits
from mastermind_server.referee.draft import CREATOR, Draft
from mastermind_server.referee.moves import pass_turn
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Round


def hurry(draft: Draft, seat: Seat, command: commands.Hurry) -> None:
    """Put everyone who owes a move on a countdown."""
    round = draft.live_round()
    awaited = round.awaited
    if draft.table.owner not in awaited or seat in awaited:
        draft.require_owner(seat, "hurry the others")
    idle = [
        other
        for other in awaited
        if other not in (seat, *round.countdowns) and not draft.table.players[other].computer
    ]
    if not idle:
        raise Refusal("nobody_idle", "Nobody else owes a move, or their countdown has begun.")
    for other in idle:
        _count_down(draft, round, other, "idle")


def welcome_back(draft: Draft, seat: Seat, after_restart: bool) -> None:
    """Reconnecting ends a countdown, but only once a round, so that flapping buys no time."""
    round = draft.table.live
    if round and seat in round.countdowns and (after_restart or seat not in round.reprieved):
        reason = "restarted" if after_restart else "returned"
        draft.record(events.CountdownStopped(round.number, seat, reason))


def restart_clock(draft: Draft) -> None:
    """For the first to return to a deserted room, as after a restart of the server."""
    round = draft.table.live
    if round and round.commitment and round.settings.clock and draft.deserted:
        draft.record(events.ClockRestarted(round.number))


def mind_absences(draft: Draft, round: Round) -> None:
    """Start a countdown for whoever is away while others wait; stop those that serve nobody."""
    away = draft.moment.away
    if not away and not round.countdowns:
        return
    awaited = round.awaited
    here = [player for player in draft.table.people if player.seat not in away]
    waiting = any(player.role != "spectator" and player.seat not in awaited for player in here)
    for seat, countdown in round.countdowns.items():
        watched = any(player.seat != seat for player in here)
        if not (waiting if countdown.reason == "away" else watched):
            draft.record(events.CountdownStopped(round.number, seat, "nobody_waiting"))
    for seat in awaited:
        if waiting and seat in away and seat not in draft.live_round().countdowns:
            _count_down(draft, round, seat, "away")


def enforce(draft: Draft, round: Round) -> None:
    """Act on the first deadline that has passed."""
    now = draft.moment.now
    for seat, countdown in round.countdowns.items():
        if countdown.deadline <= now:
            if seat == round.maker:
                draft.record(events.MakerReplaced(round.number, seat))
            elif not pass_turn(draft):
                draft.record(events.BoardClosed(round.number, seat, "timed_out"))
            return
    for seat in round.awaited if round.settings.clock and not draft.deserted else ():
        deadline = round.deadline(seat)
        if deadline is not None and deadline <= now:
            draft.record(events.GuessMissed(round.number, seat, round.boards[seat].turn))
            pass_turn(draft)
            return


def mind_owner(draft: Draft) -> None:
    """Pass the room on when its owner is gone, and back when its creator returns."""
    owner = draft.table.owner
    if owner != CREATOR and draft.present(CREATOR):
        draft.record(events.OwnerChanged(CREATOR))
    elif owner is None or _owner_deadline(draft) <= draft.moment.now:
        people = [player.seat for player in draft.table.people]
        here = [seat for seat in people if draft.present(seat)]
        if heirs := here or (people if owner is None else []):
            draft.record(events.OwnerChanged(heirs[0]))


def next_deadline(draft: Draft) -> float:
    """When time alone will next change something."""
    deadlines = [float("inf")]
    if (owners := _owner_deadline(draft)) > draft.moment.now:
        deadlines.append(owners)
    if round := draft.table.live:
        deadlines += [countdown.deadline for countdown in round.countdowns.values()]
        if round.settings.clock and not draft.deserted:
            deadlines += filter(None, map(round.deadline, round.awaited))
    return min(deadlines)


def _owner_deadline(draft: Draft) -> float:
    return draft.moment.away.get(draft.table.owner or 0, float("inf")) + limits.OWNER_GRACE


def _count_down(draft: Draft, round: Round, seat: Seat, reason: str) -> None:
    deadline = draft.moment.now + limits.COUNTDOWN
    draft.record(events.CountdownStarted(round.number, seat, deadline, reason))
