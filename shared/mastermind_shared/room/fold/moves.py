"""How events change the round that is being played."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.fold.lookups import require, without
from mastermind_shared.room.table import Round


def _maker_replaced(round: Round, event: events.MakerReplaced) -> Round:
    return replace(round, maker=None, maker_name="the computer", countdowns={})


def _code_set(round: Round, event: events.CodeSet) -> Round:
    return replace(
        _clock_restarted(round, event),
        commitment=event.commitment,
        secret=event.code,
        began=event.at,
        countdowns={},
    )


def _clock_restarted(round: Round, event: events.Event) -> Round:
    restarted = {seat: replace(round.boards[seat], since=event.at) for seat in round.guessing}
    return replace(round, boards={**round.boards, **restarted})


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
    board = round.boards[event.seat]
    if len(event.rows) != len(board.rows):
        raise LookupError("the rows do not fit the board")
    boards = {**round.boards, event.seat: replace(board, rows=event.rows)}
    return replace(round, boards=boards, peeks=round.peeks | {(event.by, event.seat)})


def _guess_missed(round: Round, event: events.GuessMissed) -> Round:
    return _with_row(round, Row(seat=event.seat, code=None, missed=True), event.at)


def _with_row(round: Round, row: Row, at: float) -> Round:
    """The round with a row added to its player's board or, if shared, to every open board."""
    boards = dict(round.boards)
    if boards[row.seat].outcome:
        raise LookupError("the board is closed")
    seats = round.guessing if round.shared else [row.seat]
    for seat in seats:
        rows = (*boards[seat].rows, row)
        outcome = None
        if row.exact == round.rules.pegs:
            outcome = "solved"
        elif len(rows) == round.rules.guesses:
            outcome = "exhausted"
        boards[seat] = replace(boards[seat], rows=rows, outcome=outcome, since=at)
    still_idle = row.missed and not boards[row.seat].outcome
    countdowns = round.countdowns if still_idle else without(round.countdowns, row.seat)
    return replace(round, boards=boards, countdowns=countdowns, proposed={})


def _turn_passed(round: Round, event: events.TurnPassed) -> Round:
    require(event.seat, among=round.boards)
    ran_out = {seat for seat, begun in round.countdowns.items() if begun.deadline <= event.at}
    return replace(
        _clock_restarted(round, event),
        turn_of=event.seat,
        countdowns={},
        passed_over=round.passed_over | ran_out,
    )


def _board_closed(round: Round, event: events.BoardClosed) -> Round:
    outcome = event.reason if event.reason else "ended"
    board = replace(round.boards[event.seat], outcome=outcome, since=event.at)
    countdowns = without(round.countdowns, event.seat)
    return replace(round, boards={**round.boards, event.seat: board}, countdowns=countdowns)


def _hint_taken(round: Round, event: events.HintTaken) -> Round:
    board = round.boards[event.seat]
    helped = replace(board, helps=(*board.helps, (board.turn, event.kind)))
    return replace(round, boards={**round.boards, event.seat: helped})


def _countdown_started(round: Round, event: events.CountdownStarted) -> Round:
    return replace(round, countdowns={**round.countdowns, event.seat: event})


def _countdown_stopped(round: Round, event: events.CountdownStopped) -> Round:
    return replace(round, countdowns=without(round.countdowns, event.seat))


def _row_proposed(round: Round, event: events.RowProposed) -> Round:
    require(event.seat, among=round.boards)
    if len(event.code) != round.rules.pegs or not set(event.code) <= set(round.rules.symbols):
        raise LookupError("the row does not fit the board")
    earlier = without(round.proposed, event.seat)
    return replace(round, proposed={**earlier, event.seat: event.code})


def _paused(round: Round, event: events.Paused) -> Round:
    return replace(round, paused_at=event.at, paused_by=event.seat)


def _resumed(round: Round, event: events.Resumed) -> Round:
    return after_pause(round, event.at)


def after_pause(round: Round, now: float) -> Round:
    """The round with the moves that are owed put off, so that a pause counts against nobody."""
    if round.paused_at is None:
        return round
    length = now - round.paused_at
    if round.commitment is None:
        return replace(round, started=round.started + length, paused_at=None)
    boards = dict(round.boards)
    for seat in round.guessing:
        board = boards[seat]
        since = min(board.since, round.paused_at) + length
        boards[seat] = replace(board, since=since, seconds_paused=board.seconds_paused + length)
    return replace(round, boards=boards, paused_at=None)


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
