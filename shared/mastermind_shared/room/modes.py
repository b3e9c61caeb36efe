"""How each mode groups a round's seats on boards, and picks the codes that they are after.

Once a round has begun, the fold, the referee and the views ask its boards and its targets.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from mastermind_shared.protocol.events import RoundStarted
from mastermind_shared.protocol.fields import Mode, Seat
from mastermind_shared.room.round import Board, Member, Target
from mastermind_shared.room.table import Table
from mastermind_shared.shown_names import TEAMS, THE_TEAM

TEAM = THE_TEAM.english

Seating: TypeAlias = tuple[list[Target], list[Board]]


def _new_target(table: Table, maker: Seat | None) -> Target:
    """For a computer's seat, the code is made as in a round with no maker."""
    is_computer = maker is not None and table.players[maker].computer
    return Target(None if is_computer else maker, table.name(maker))


def _new_board(table: Table, seats: Sequence[Seat], *, team: str = "", color: str = "") -> Board:
    """Its first seat begins. Several seats need a name for their team."""
    members = {}
    for seat in seats:
        player = table.players[seat]
        members[seat] = Member(seat, player.name, player.computer, extras=table.extras_of(seat))
    return Board(members, turn_of=seats[0], team=team, color=color)


def _race(table: Table, start: RoundStarted) -> Seating:
    return [_new_target(table, start.maker)], [_new_board(table, [seat]) for seat in start.breakers]


def _coop(table: Table, start: RoundStarted) -> Seating:
    return [_new_target(table, start.maker)], [_new_board(table, start.breakers, team=TEAM)]


def _duel(table: Table, start: RoundStarted) -> Seating:
    if len(start.breakers) == 1:  # The other has gone, so the computer's code is left to break.
        return _race(table, start)
    if len(start.breakers) > 2:
        raise LookupError("a duel has no more than two breakers")
    one, other = start.breakers
    boards = [_new_board(table, [one]), replace(_new_board(table, [other]), target=1)]
    return [_new_target(table, other), _new_target(table, one)], boards


def _teams(table: Table, start: RoundStarted) -> Seating:
    teams = start.teams or ()
    dealt = sorted(seat for seats in teams for seat in seats)
    if len(teams) != table.settings.teams or dealt != sorted(start.breakers):
        raise LookupError("each breaker needs one team")
    boards = [
        _new_board(table, seats, team=team.name, color=team.color)
        for team, seats in zip(TEAMS, teams, strict=False)
        if seats
    ]
    return [_new_target(table, start.maker)], boards


MODES: dict[Mode, Callable[[Table, RoundStarted], Seating]] = {
    "race": _race,
    "coop": _coop,
    "duel": _duel,
    "teams": _teams,
}
