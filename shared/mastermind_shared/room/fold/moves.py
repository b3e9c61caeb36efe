"""How events change the round that is being played."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Row, Seat
from mastermind_shared.room.fold.lookups import without
from mastermind_shared.room.played_board import GIVING_UP
from mastermind_shared.room.round import Round, Stop, Target
from mastermind_shared.shown_names import THE_COMPUTER


def _maker_replaced(round: Round, event: events.MakerReplaced) -> Round:
    place = round.target_to_set(event.seat)
    if place is None:
        raise LookupError("that seat owes no code")
    return _with_target(round, place, Target(maker=None, maker_name=THE_COMPUTER.english))


def _code_set(round: Round, event: events.CodeSet) -> Round:
    place = event.target or 0
    target = replace(round.targets[place], commitment=event.commitment, secret=event.code)
    round = _with_target(round, place, target)
    if any(each.commitment is None for each in round.targets):
        return round
    return replace(_clock_restarted(round, event), codes_set=True, began=event.at)


def _with_target(round: Round, place: int, target: Target) -> Round:
    """The round with a target changed, after which nobody waits for its maker."""
    targets = (*round.targets[:place], target, *round.targets[place + 1 :])
    return replace(_without_countdown(round, round.targets[place].maker), targets=targets)


def _clock_restarted(round: Round, event: events.Event) -> Round:
    boards = [board if board.outcome else replace(board, since=event.at) for board in round.boards]
    return replace(round, boards=tuple(boards))


def _guess_scored(round: Round, event: events.GuessScored) -> Round:
    if event.marks is not None and len(event.marks) != round.rules.pegs:
        raise LookupError("the marks do not fit the board")
    row = Row(
        seat=event.seat,
        code=event.code,
        exact=event.exact,
        partial=event.partial,
        marks=event.marks,
    )
    if round.passed_over:  # A move wipes the slate clean.
        round = replace(round, passed_over=round.passed_over - {event.seat})
    return _with_row(round, row, event.at)


def _peeked(round: Round, event: events.Peeked) -> Round:
    if event.by is None or event.seat is None:
        return round
    board = round.board(event.seat)
    if len(event.rows) > len(board.rows):
        raise LookupError("the rows do not fit the board")
    # A stored peek at a member who had stopped may have only the rows that they were there for.
    rows = event.rows + board.rows[len(event.rows) :]
    return round.with_board(replace(board, rows=rows, peeked_by=board.peeked_by | {event.by}))


def _guess_missed(round: Round, event: events.GuessMissed) -> Round:
    return _with_row(round, Row(seat=event.seat, code=None, missed=True), event.at)


def _with_row(round: Round, row: Row, at: float) -> Round:
    board = round.board(row.seat)
    if not board.is_open_to(row.seat):
        raise LookupError("the board is closed")
    rows = (*board.rows, row)
    outcome = None
    if row.exact == round.rules.pegs:
        outcome = "solved"
    elif len(rows) == round.rules.guesses:
        outcome = "exhausted"
    round = round.with_board(replace(board, rows=rows, outcome=outcome, since=at, proposed={}))
    still_idle = row.missed and not outcome
    return round if still_idle else _without_countdown(round, row.seat)


def _turn_passed(round: Round, event: events.TurnPassed) -> Round:
    board = round.board(event.seat)
    round = round.with_board(replace(board, turn_of=event.seat, since=event.at))
    for seat in round.countdowns.keys() & board.members.keys():
        if round.countdowns[seat].deadline <= event.at:
            round = replace(round, passed_over=round.passed_over | {seat})
        round = _without_countdown(round, seat)
    return round


def _board_closed(round: Round, event: events.BoardClosed) -> Round:
    """A member stops, and with the last of them the board."""
    board, member = round.board(event.seat), round.member(event.seat)
    reason = "removed" if member.removed else event.reason or "ended"
    stop = Stop(reason, len(board.rows), event.at, board.seconds_paused)
    board = board.with_member(replace(member, stop=stop))
    if not board.playing:
        stops = [each.stop for each in board.members.values() if each.stop]
        # One member's giving up is not the team's, if another stayed for as many rows.
        last = max(stops, key=lambda each: (each.rows, each.reason not in GIVING_UP, each.at))
        board = replace(board, outcome=last.reason, since=event.at)
    return _without_countdown(round.with_board(board), event.seat)


def _hint_taken(round: Round, event: events.HintTaken) -> Round:
    board, member = round.board(event.seat), round.member(event.seat)
    helped = replace(member, helps=(*member.helps, (board.turn, event.kind)))
    return round.with_board(board.with_member(helped))


def _countdown_started(round: Round, event: events.CountdownStarted) -> Round:
    return replace(round, countdowns={**round.countdowns, event.seat: event})


def _countdown_stopped(round: Round, event: events.CountdownStopped) -> Round:
    return _without_countdown(round, event.seat)


def _without_countdown(round: Round, seat: Seat | None) -> Round:
    if seat is None or seat not in round.countdowns:
        return round
    return replace(round, countdowns=without(round.countdowns, seat))


def _row_proposed(round: Round, event: events.RowProposed) -> Round:
    board = round.board(event.seat)
    if event.code is None:
        return round
    if len(event.code) != round.rules.pegs or not set(event.code) <= set(round.rules.symbols):
        raise LookupError("the row does not fit the board")
    earlier = without(board.proposed, event.seat)
    return round.with_board(replace(board, proposed={**earlier, event.seat: event.code}))


def _paused(round: Round, event: events.Paused) -> Round:
    return replace(round, paused_at=event.at, paused_by=event.seat)


def _resumed(round: Round, event: events.Resumed) -> Round:
    return after_pause(round, event.at)


def after_pause(round: Round, now: float) -> Round:
    """The round with the moves that are owed put off, so that a pause counts against nobody."""
    if round.paused_at is None:
        return round
    length = now - round.paused_at
    if not round.codes_set:
        return replace(round, started=round.started + length, paused_at=None)
    boards = []
    for board in round.boards:
        if not board.outcome:
            board = replace(
                board,
                since=min(board.since, round.paused_at) + length,
                time_changed_at=min(board.time_changed_at, round.paused_at) + length,
                seconds_paused=board.seconds_paused + length,
            )
        boards.append(board)
    return replace(round, boards=tuple(boards), paused_at=None)


CHANGES: dict[type[events.Event], Callable[[Round, Any], Round]] = {
    events.MakerReplaced: _maker_replaced,
    events.CodeSet: _code_set,
    events.ClockRestarted: _clock_restarted,
    events.GuessScored: _guess_scored,
    events.Peeked: _peeked,
    events.GuessMissed: _guess_missed,
    events.TurnPassed: _turn_passed,
    events.BoardClosed: _board_closed,
    events.HintTaken: _hint_taken,
    events.CountdownStarted: _countdown_started,
    events.CountdownStopped: _countdown_stopped,
    events.RowProposed: _row_proposed,
    events.Paused: _paused,
    events.Resumed: _resumed,
}
