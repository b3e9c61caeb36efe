"""How events begin and end rounds and matches."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import MOST_ROUNDS, Seat
from mastermind_shared.room.fold.lookups import live_round, require
from mastermind_shared.room.fold.moves import after_pause
from mastermind_shared.room.modes import MODES
from mastermind_shared.room.round import Board, Round, Target
from mastermind_shared.room.table import PastMatch, Table
from mastermind_shared.room.teams import with_teams


def _round_started(table: Table, event: events.RoundStarted) -> Table:
    if not event.breakers:
        raise LookupError("a round needs a breaker")
    if event.match or table.match_over:
        table = _cleared_for_match(table, event.match)
    targets, boards = MODES[table.settings.mode](table, event)
    round = Round(
        number=event.round,
        rules=table.rules,
        settings=table.settings,
        targets=tuple(targets),
        boards=tuple(boards),
        breakers={seat: place for place, board in enumerate(boards) for seat in board.members},
        turn_to_make=event.maker if table.settings.local else _turn_to_make(table),
        started=event.at,
        people=event.people or {},
    )
    if table.match is None and table.played and _has_new_sides(table, round):
        table = _cleared_for_match(table, None)
    if table.settings.teams and event.teams:
        table = replace(with_teams(table, event.teams), teams_are_settled=True)
    return replace(table, round=round, presentation=None)


def _has_new_sides(table: Table, round: Round) -> bool:
    """Whether single rounds need new standings, since other sides are playing each other."""
    last = table.played[-1]
    if round.is_duel and last.is_duel:  # By name, since someone who comes back has a new seat.
        return set(map(table.name, round.breakers)) != set(map(table.name, last.breakers))
    return round.is_duel or last.is_duel or round.settings.teams != last.settings.teams


def _turn_to_make(table: Table) -> Seat | None:
    """Whose turn it is to make the round that is starting."""
    if table.match and table.match.rotation:
        return table.match.rotation[len(table.played) % len(table.match.rotation)]
    return table.maker.seat if table.maker else None


def _cleared_for_match(table: Table, match: events.MatchPlan | None) -> Table:
    """The table without the rounds so far, and with a note that the log has them."""
    past_matches = table.past_matches
    if table.played:
        past = PastMatch(number=len(past_matches) + 1, rounds=len(table.played))
        past_matches = (*past_matches, past)
    return replace(
        table,
        match=match,
        match_over=False,
        played=(),
        past_matches=past_matches,
        dealt_in=frozenset(),
        former_names={},
    )


def _round_ended(table: Table, event: events.RoundEnded) -> Table:
    round = after_pause(live_round(table), event.at)
    boards = [_finished(board, event.at) for board in round.boards]
    targets = list(round.targets)
    targets[0] = _with_secret(targets[0], event.secret, event.salt)
    for revealed in event.boards:
        place = round.breakers[revealed.seat]
        board = boards[place] = _with_pegs_revealed(boards[place], revealed, round.rules.pegs)
        if revealed.secret is not UNSET and revealed.salt is not UNSET:
            target = round.targets[board.target]
            targets[board.target] = _with_secret(target, revealed.secret, revealed.salt)
    for seat in event.winners:
        require(seat, among=round.breakers)
    round = replace(
        round,
        targets=tuple(targets),
        boards=tuple(boards),
        winners=event.winners,
        countdowns={},
        over=True,
        called_off=event.called_off,
    )
    played = (*table.played, round)
    if table.match is None:
        played = played[-MOST_ROUNDS:]
    table = replace(
        table,
        round=round,
        played=played,
        played_until=event.at,
        results_seq=event.seq,
        last_ended=round,
        final_standings=(),
    )
    if table.presentation and table.ended_round(table.presentation.round) is None:
        return replace(table, presentation=None)
    return table


def _finished(board: Board, at: float) -> Board:
    board = replace(board, proposed={}, peeked_by=frozenset())
    return board if board.outcome else replace(board, outcome="ended", since=at)


def _with_secret(target: Target, secret: str | None, salt: str | None) -> Target:
    """Its maker keeps the code that they saw set."""
    return replace(target, secret=target.secret or secret, salt=salt)


def _with_pegs_revealed(board: Board, revealed: events.RevealedBoard, pegs: int) -> Board:
    rows = list(board.rows)
    for index, revealed_row in enumerate(revealed.rows):
        if revealed_row.marks is not None and len(revealed_row.marks) != pegs:
            raise LookupError("the marks do not fit the board")
        if not rows[index].code:
            rows[index] = replace(rows[index], code=revealed_row.code, marks=revealed_row.marks)
    return replace(board, rows=tuple(rows))


def _match_ended(table: Table, event: events.MatchEnded) -> Table:
    departed = {}
    if table.led and table.head in table.departed:
        departed = {table.head: table.departed[table.head]}
    return replace(table, match_over=True, departed=departed, final_standings=event.standings)


def _dealt_in(table: Table, event: events.DealtIn) -> Table:
    require(event.seat, among=table.players)
    return replace(table, dealt_in=table.dealt_in | {event.seat})


def _teams_changed(table: Table, event: events.TeamsChanged) -> Table:
    if len(event.teams) != table.settings.teams:
        raise LookupError("the room has another number of teams")
    return replace(with_teams(table, event.teams), teams_are_settled=True)


CHANGES: dict[type[events.Event], Callable[[Table, Any], Table]] = {
    events.RoundStarted: _round_started,
    events.RoundEnded: _round_ended,
    events.MatchEnded: _match_ended,
    events.DealtIn: _dealt_in,
    events.TeamsChanged: _teams_changed,
}
