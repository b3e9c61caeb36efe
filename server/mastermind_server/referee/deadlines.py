"""Countdowns, the clock and the owner's grace: why no round can be stalled."""

import math

from msgspec.structs import replace

from mastermind_server import limits
from mastermind_server.referee.draft import Draft
from mastermind_server.referee.moves import pass_turn
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.permissions import seats_to_hurry
from mastermind_shared.room.round import Round


def hurry(draft: Draft, seat: Seat, command: commands.Hurry) -> None:
    """Put the others who owe a move on a countdown. One that is running can only get shorter."""
    round = draft.live_round()
    for idle_seat in seats_to_hurry(draft.asker(seat)):
        deadline = draft.situation.now + limits.COUNTDOWN
        if idle_seat in round.countdowns:
            deadline = min(deadline, round.countdowns[idle_seat].deadline)
        draft.record(events.CountdownStarted(round.number, idle_seat, deadline, "idle"))


def welcome_back(draft: Draft, seat: Seat, after_restart: bool) -> None:
    """Any return ends a countdown for being away. Only a move ends one for being idle."""
    round = draft.table.live
    if round is None or seat not in round.countdowns:
        return
    if after_restart:
        draft.record(events.CountdownStopped(round.number, seat, "restarted"))
    elif round.countdowns[seat].reason == "away":
        draft.record(events.CountdownStopped(round.number, seat, "returned"))


def full_length(countdown: events.CountdownStarted) -> float:
    return limits.AWAY_COUNTDOWN if countdown.reason == "away" else limits.COUNTDOWN


def restart_clock(draft: Draft) -> None:
    """Give a whole turn to the first who returns to a deserted room, as after a restart."""
    round = draft.table.live
    if round is None or round.paused:
        return
    if round.codes_set and round.settings.clock and draft.deserted:
        draft.record(events.ClockRestarted(round.number))


def restart_deadlines(draft: Draft) -> None:
    """Start the clock and every countdown afresh, so that time the server missed costs nothing."""
    round = draft.table.live
    if round is None or round.paused or draft.deserted:  # No deadline is running.
        return
    if round.codes_set and round.settings.clock:
        draft.record(events.ClockRestarted(round.number))
    for countdown in round.countdowns.values():
        draft.record(replace(countdown, deadline=draft.situation.now + full_length(countdown)))


def mind_absences(draft: Draft, round: Round) -> None:
    """Start a countdown for whoever is away while others wait; stop those that serve nobody."""
    situation = draft.situation
    if not situation.away and not round.countdowns:
        return
    awaited, gone = round.awaited, situation.gone
    # After an outage, a countdown must not run out for the sake of someone who is not back yet.
    not_waiting = (
        situation.away if situation.now < situation.resumed_at + limits.RETURN_GRACE else gone
    )
    here = [player for player in draft.table.people if player.seat not in not_waiting]
    someone_waits = any(
        player.role != "spectator" and player.seat not in awaited for player in here
    )
    for seat, countdown in round.countdowns.items():
        if countdown.reason == "away":
            serves_someone = someone_waits
        else:
            serves_someone = any(player.seat != seat for player in here)
        if not serves_someone:
            draft.record(events.CountdownStopped(round.number, seat, "nobody_waiting"))
    if someone_waits:
        for seat in awaited:
            if seat in gone and seat not in draft.live_round().countdowns:
                deadline = situation.now + limits.AWAY_COUNTDOWN
                draft.record(events.CountdownStarted(round.number, seat, deadline, "away"))


def enforce(draft: Draft, round: Round) -> None:
    """Act on the first deadline that has passed."""
    if not round.has_deadlines:
        return
    now = draft.situation.now
    for seat, countdown in round.countdowns.items():
        if countdown.deadline <= now:
            _end_countdown(draft, round, seat)
            return
    for seat, deadline in _clock_deadlines(draft, round).items():
        if deadline <= now:
            draft.record(events.GuessMissed(round.number, seat, round.board(seat).turn))
            pass_turn(draft, seat)
            return


def mind_owner(draft: Draft) -> None:
    """Pass the room on when its owner is gone, and back when its head returns. A led room waits."""
    table = draft.table
    owner, head = table.owner, table.head
    if owner != head and head in table.players and (table.led or draft.present(head)):
        draft.record(events.OwnerChanged(head))
        return
    if table.led:
        return
    if owner is not None and draft.situation.now < _owner_deadline(draft):
        return
    people = [player.seat for player in draft.table.people]
    gone = draft.situation.gone
    here = [seat for seat in people if seat not in gone]
    if here and not draft.deserted:
        draft.record(events.OwnerChanged(here[0]))
    elif people and owner is None:
        draft.record(events.OwnerChanged(people[0]))


def next_deadline(draft: Draft) -> float:
    """When time alone will next change something."""
    round = draft.table.live
    if not draft.situation.away and not (round and round.has_deadlines):
        return math.inf
    deadlines = [math.inf]
    owner_deadline = _owner_deadline(draft)
    if owner_deadline > draft.situation.now:
        deadlines.append(owner_deadline)
    if round and not round.paused:
        if round.has_deadlines:
            deadlines += [countdown.deadline for countdown in round.countdowns.values()]
            deadlines += _clock_deadlines(draft, round).values()
        deadlines += [draft.situation.gone_at(seat) for seat in draft.situation.just_left]
    return min(deadlines)


def _clock_deadlines(draft: Draft, round: Round) -> dict[Seat, float]:
    """When each guess that is owed times out. No clock runs in a deserted room."""
    if not round.settings.clock or draft.deserted:
        return {}
    deadlines = {seat: round.deadline(seat) for seat in round.awaited}
    return {seat: deadline for seat, deadline in deadlines.items() if deadline is not None}


def _owner_deadline(draft: Draft) -> float:
    """When an owner who is away loses the room: never while their absence does not count."""
    owner, away = draft.table.owner, draft.situation.away
    if owner is None or owner not in away or draft.table.led:
        return math.inf
    return max(away[owner] + limits.OWNER_GRACE, draft.situation.gone_at(owner))


def _end_countdown(draft: Draft, round: Round, seat: Seat) -> None:
    """A maker is replaced, and a breaker's board is closed.

    On a shared board the breaker only loses the turn, unless that has happened since their last
    move. Otherwise two idle teammates could hand it back and forth for ever.
    """
    if round.target_to_set(seat) is not None:
        draft.record(events.MakerReplaced(round.number, seat))
        return
    passed = seat not in round.passed_over and pass_turn(draft, seat)
    if not passed:
        draft.record(events.BoardClosed(round.number, seat, "timed_out"))
