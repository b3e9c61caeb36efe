"""The fold: `apply` turns a room's events, one at a time, into its table.

It is the one state machine, run by the server and by every client.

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
from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import MOST_ROUNDS, Row, Seat
from mastermind_shared.room.table import Board, Player, Round, Table

CHAT_KEPT = 50

_T = TypeVar("_T")


def apply(table: Table, event: events.Event) -> Table:
    """The table after one more event."""
    if event.seq != table.seq + 1:
        raise ProtocolError(f"The server sent event {event.seq} after event {table.seq}.")
    try:
        if type(event) in _ROUND_CHANGES:
            round = _ROUND_CHANGES[type(event)](_live_round(table), event)
            return replace(table, round=round, seq=event.seq, at=event.at)
        if type(event) in _TABLE_CHANGES:
            table = _TABLE_CHANGES[type(event)](table, event)
    except (LookupError, InvalidRules) as error:
        raise ProtocolError(f"The server's event {event.seq} does not fit the room.") from error
    # An event of an unknown type has a number but no time.
    at = event.at if event.at else table.at
    return replace(table, seq=event.seq, at=at)


def _live_round(table: Table) -> Round:
    round = table.live
    if round is None:
        raise LookupError("no round is being played")
    return round


def _require(seat: Seat, among: Mapping[Seat, object]) -> None:
    if seat not in among:
        raise LookupError(f"there is no seat {seat}")


def _without(mapping: Mapping[Seat, _T], seat: Seat) -> Mapping[Seat, _T]:
    if seat not in mapping:
        return mapping
    return {key: value for key, value in mapping.items() if key != seat}


def _room_created(table: Table, event: events.RoomCreated) -> Table:
    return replace(table, room=event.room, rules=event.rules.rules(), settings=event.settings)


def _room_changed(table: Table, event: events.RoomChanged) -> Table:
    return replace(table, rules=event.rules.rules(), settings=event.settings)


def _player_joined(table: Table, event: events.PlayerJoined) -> Table:
    player = Player(seat=event.seat, name=event.name, role=event.role, computer=event.computer)
    is_first = table.last_seat == 0
    return replace(
        table,
        players={**table.players, event.seat: player},
        last_seat=max(table.last_seat, event.seat),
        departed=_without(table.departed, event.seat),
        owner=event.seat if is_first else table.owner,
    )


def _player_left(table: Table, event: events.PlayerLeft) -> Table:
    owner = None if table.owner == event.seat else table.owner
    departed = table.departed
    if table.is_in_match(event.seat) and not event.removed:
        departed = {**departed, event.seat: table.players[event.seat]}
    players = _without(table.players, event.seat)
    return replace(table, players=players, departed=departed, owner=owner)


def _role_changed(table: Table, event: events.RoleChanged) -> Table:
    player = replace(table.players[event.seat], role=event.role)
    return replace(table, players={**table.players, event.seat: player})


def _owner_changed(table: Table, event: events.OwnerChanged) -> Table:
    _require(event.seat, among=table.players)
    return replace(table, owner=event.seat)


def _round_started(table: Table, event: events.RoundStarted) -> Table:
    if not event.breakers:
        raise LookupError("a round needs a breaker")
    if event.match or table.match_over:
        table = replace(table, match=event.match, match_over=False, played=())
    round = Round(
        number=event.round,
        rules=table.rules,
        settings=table.settings,
        maker=event.maker,
        maker_name=table.name(event.maker),
        boards={seat: Board(seat, table.players[seat].name) for seat in event.breakers},
        started=event.at,
        turn_of=event.breakers[0],
    )
    return replace(table, round=round)


def _round_ended(table: Table, event: events.RoundEnded) -> Table:
    round = _live_round(table)
    boards = dict(round.boards)
    for revealed in event.boards:
        boards[revealed.seat] = _with_pegs_revealed(boards[revealed.seat], revealed)
    for seat in round.guessing:
        boards[seat] = replace(boards[seat], outcome="ended", since=event.at)
    for seat in event.winners:
        _require(seat, among=boards)
    round = replace(
        round,
        boards=boards,
        secret=round.secret or event.secret,  # The maker keeps the code that it saw set.
        salt=event.salt,
        winners=event.winners,
        countdowns={},
        over=True,
    )
    played = (*table.played, round)
    if table.match is None:
        played = played[-MOST_ROUNDS:]
    return replace(table, round=round, played=played)


def _with_pegs_revealed(board: Board, revealed: events.RevealedBoard) -> Board:
    rows = list(board.rows)
    for index, revealed_row in enumerate(revealed.rows):
        if not rows[index].code:
            rows[index] = replace(rows[index], code=revealed_row.code)
    return replace(board, rows=tuple(rows))


def _match_ended(table: Table, event: events.MatchEnded) -> Table:
    return replace(table, match_over=True, departed={})


def _chat_said(table: Table, event: events.ChatSaid) -> Table:
    if not event.text:  # An aside that is hidden from this viewer.
        return table
    chat = (*table.chat, event)
    return replace(table, chat=chat[-CHAT_KEPT:])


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
    row = Row(seat=event.seat, code=event.code, exact=event.exact, partial=event.partial)
    if round.reprieved or round.passed_over:  # A move wipes the slate clean.
        mover = {event.seat}
        round = replace(
            round, reprieved=round.reprieved - mover, passed_over=round.passed_over - mover
        )
    return _with_row(round, row, event.at)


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
    countdowns = round.countdowns if still_idle else _without(round.countdowns, row.seat)
    return replace(round, boards=boards, countdowns=countdowns)


def _turn_passed(round: Round, event: events.TurnPassed) -> Round:
    _require(event.seat, among=round.boards)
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
    countdowns = _without(round.countdowns, event.seat)
    return replace(round, boards={**round.boards, event.seat: board}, countdowns=countdowns)


def _hint_taken(round: Round, event: events.HintTaken) -> Round:
    board = round.boards[event.seat]
    helped = replace(board, hints=board.hints + 1)
    return replace(round, boards={**round.boards, event.seat: helped})


def _countdown_started(round: Round, event: events.CountdownStarted) -> Round:
    return replace(round, countdowns={**round.countdowns, event.seat: event})


def _countdown_stopped(round: Round, event: events.CountdownStopped) -> Round:
    reprieved = round.reprieved
    if event.reason == "returned":
        reprieved |= {event.seat}
    return replace(round, countdowns=_without(round.countdowns, event.seat), reprieved=reprieved)


_TABLE_CHANGES: dict[type[events.Event], Callable[[Table, Any], Table]] = {
    events.RoomCreated: _room_created,
    events.RoomChanged: _room_changed,
    events.PlayerJoined: _player_joined,
    events.PlayerLeft: _player_left,
    events.RoleChanged: _role_changed,
    events.OwnerChanged: _owner_changed,
    events.RoundStarted: _round_started,
    events.RoundEnded: _round_ended,
    events.MatchEnded: _match_ended,
    events.ChatSaid: _chat_said,
}
_ROUND_CHANGES: dict[type[events.Event], Callable[[Round, Any], Round]] = {
    events.MakerReplaced: _maker_replaced,
    events.CodeSet: _code_set,
    events.ClockRestarted: _clock_restarted,
    events.GuessScored: _guess_scored,
    events.GuessMissed: _guess_missed,
    events.TurnPassed: _turn_passed,
    events.BoardClosed: _board_closed,
    events.HintTaken: _hint_taken,
    events.CountdownStarted: _countdown_started,
    events.CountdownStopped: _countdown_stopped,
}
