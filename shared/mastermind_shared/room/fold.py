"""`apply`: the one state machine, run by the server and by every client.

Invariants:
- It is pure. It reads no clock and draws no random number.
- Events arrive in order with no gaps; one that does not fit the table is a `ProtocolError`.
- It decides nothing that a viewer could not: a table holds only what its events showed.
- The reveal fills in hidden pegs but never rewrites a clue, so `audit` checks what was seen.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from mastermind_shared.errors import InvalidRules, ProtocolError
from mastermind_shared.protocol import events as e
from mastermind_shared.protocol.fields import MOST_ROUNDS, Row, Seat
from mastermind_shared.room.table import Board, Player, Round, Table

CHAT_KEPT = 50

_T = TypeVar("_T")


def apply(table: Table, event: e.Event) -> Table:
    """The table after one more event."""
    if event.seq != table.seq + 1:
        raise ProtocolError(f"The server sent event {event.seq} after event {table.seq}.")
    try:
        if change_round := _ROUND_CHANGES.get(type(event)):
            round = change_round(_live(table), event)
            return replace(table, round=round, seq=event.seq, at=event.at)
        if change_table := _TABLE_CHANGES.get(type(event)):
            table = change_table(table, event)
    except (LookupError, InvalidRules) as error:
        raise ProtocolError(f"The server's event {event.seq} does not fit the room.") from error
    return replace(table, seq=event.seq, at=event.at or table.at)


def _live(table: Table) -> Round:
    if (round := table.live) is None:
        raise LookupError("no round is being played")
    return round


def _without(mapping: Mapping[Seat, _T], seat: Seat) -> Mapping[Seat, _T]:
    return {key: mapping[key] for key in mapping if key != seat} if seat in mapping else mapping


def _room_created(table: Table, event: e.RoomCreated) -> Table:
    return replace(table, room=event.room, rules=event.rules.rules(), settings=event.settings)


def _room_changed(table: Table, event: e.RoomChanged) -> Table:
    return replace(table, rules=event.rules.rules(), settings=event.settings)


def _player_joined(table: Table, event: e.PlayerJoined) -> Table:
    player = Player(event.seat, event.name, event.role, event.computer)
    return replace(
        table,
        players={**table.players, event.seat: player},
        last_seat=event.seat,
        owner=table.owner if table.last_seat else event.seat,
    )


def _player_left(table: Table, event: e.PlayerLeft) -> Table:
    owner = None if table.owner == event.seat else table.owner
    return replace(table, players=_without(table.players, event.seat), owner=owner)


def _role_changed(table: Table, event: e.RoleChanged) -> Table:
    player = replace(table.players[event.seat], role=event.role)
    return replace(table, players={**table.players, event.seat: player})


def _owner_changed(table: Table, event: e.OwnerChanged) -> Table:
    return replace(table, owner=table.players[event.seat].seat)


def _round_started(table: Table, event: e.RoundStarted) -> Table:
    if not event.breakers:
        raise LookupError("a round needs a breaker")
    if event.match or table.match_over:
        table = replace(table, match=event.match, match_over=False, played=())
    boards = {seat: Board(seat, table.players[seat].name) for seat in event.breakers}
    round = Round(
        event.round, table.rules, table.settings, event.maker, table.name(event.maker), boards
    )
    return replace(table, round=replace(round, turn_of=event.breakers[0]))


def _round_ended(table: Table, event: e.RoundEnded) -> Table:
    round = _live(table)
    boards = dict(round.boards)
    for revealed in event.boards:
        board = boards[revealed.seat]
        rows = list(board.rows)
        for index, row in enumerate(revealed.rows):
            rows[index] = replace(rows[index], code=rows[index].code or row.code)
        boards[revealed.seat] = replace(board, rows=tuple(rows))
    for seat in round.guessing:
        boards[seat] = replace(boards[seat], outcome="ended", since=event.at)
    round = replace(
        round,
        boards=boards,
        secret=round.secret or event.secret,
        salt=event.salt,
        winners=tuple(boards[seat].seat for seat in event.winners),
        countdowns={},
        over=True,
    )
    earlier = table.played if table.match else table.played[1 - MOST_ROUNDS :]
    return replace(table, round=round, played=(*earlier, round))


def _match_ended(table: Table, event: e.MatchEnded) -> Table:
    return replace(table, match_over=True)


def _chat_said(table: Table, event: e.ChatSaid) -> Table:
    return replace(table, chat=(*table.chat[1 - CHAT_KEPT :], event)) if event.text else table


def _maker_replaced(round: Round, event: e.MakerReplaced) -> Round:
    return replace(round, maker=None, maker_name="the computer", countdowns={})


def _code_set(round: Round, event: e.CodeSet) -> Round:
    return replace(
        _clock_restarted(round, event),
        commitment=event.commitment,
        secret=event.code,
        began=event.at,
        countdowns={},
    )


def _clock_restarted(round: Round, event: e.Event) -> Round:
    restarted = {seat: replace(round.boards[seat], since=event.at) for seat in round.guessing}
    return replace(round, boards={**round.boards, **restarted})


def _guess_scored(round: Round, event: e.GuessScored) -> Round:
    return _with_row(round, Row(event.seat, event.code, event.exact, event.partial), event.at)


def _guess_missed(round: Round, event: e.GuessMissed) -> Round:
    return _with_row(round, Row(event.seat, None, missed=True), event.at)


def _with_row(round: Round, row: Row, at: float) -> Round:
    boards = dict(round.boards)
    if boards[row.seat].outcome:
        raise LookupError("the board is closed")
    for seat in round.guessing if round.shared else [row.seat]:
        rows = (*boards[seat].rows, row)
        outcome = None
        if row.exact == round.rules.pegs:
            outcome = "solved"
        elif len(rows) == round.rules.guesses:
            outcome = "exhausted"
        boards[seat] = replace(boards[seat], rows=rows, outcome=outcome, since=at)
    still_idle = row.missed and not boards[row.seat].outcome
    countdowns = round.countdowns if still_idle else _without(round.countdowns, row.seat)
    return replace(round, boards=boards, countdowns=countdowns)


def _turn_passed(round: Round, event: e.TurnPassed) -> Round:
    seat = round.boards[event.seat].seat
    return replace(_clock_restarted(round, event), turn_of=seat, countdowns={})


def _board_closed(round: Round, event: e.BoardClosed) -> Round:
    board = replace(round.boards[event.seat], outcome=event.reason or "ended", since=event.at)
    countdowns = _without(round.countdowns, event.seat)
    return replace(round, boards={**round.boards, event.seat: board}, countdowns=countdowns)


def _hint_taken(round: Round, event: e.HintTaken) -> Round:
    board = round.boards[event.seat]
    return replace(
        round, boards={**round.boards, event.seat: replace(board, hints=board.hints + 1)}
    )


def _countdown_started(round: Round, event: e.CountdownStarted) -> Round:
    return replace(round, countdowns={**round.countdowns, event.seat: event})


def _countdown_stopped(round: Round, event: e.CountdownStopped) -> Round:
    reprieved = round.reprieved | {event.seat} if event.reason == "returned" else round.reprieved
    return replace(round, countdowns=_without(round.countdowns, event.seat), reprieved=reprieved)


_TABLE_CHANGES: dict[type[e.Event], Callable[[Table, Any], Table]] = {
    e.RoomCreated: _room_created,
    e.RoomChanged: _room_changed,
    e.PlayerJoined: _player_joined,
    e.PlayerLeft: _player_left,
    e.RoleChanged: _role_changed,
    e.OwnerChanged: _owner_changed,
    e.RoundStarted: _round_started,
    e.RoundEnded: _round_ended,
    e.MatchEnded: _match_ended,
    e.ChatSaid: _chat_said,
}
_ROUND_CHANGES: dict[type[e.Event], Callable[[Round, Any], Round]] = {
    e.MakerReplaced: _maker_replaced,
    e.CodeSet: _code_set,
    e.ClockRestarted: _clock_restarted,
    e.GuessScored: _guess_scored,
    e.GuessMissed: _guess_missed,
    e.TurnPassed: _turn_passed,
    e.BoardClosed: _board_closed,
    e.HintTaken: _hint_taken,
    e.CountdownStarted: _countdown_started,
    e.CountdownStopped: _countdown_stopped,
}
