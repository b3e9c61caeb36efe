"""How each mode groups a round's seats on boards, and picks the codes that they are after.

That is all that a mode does. The fold, the referee and the views ask the boards and the targets.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from mastermind_shared.protocol.events import RoundStarted
from mastermind_shared.protocol.fields import Mode, Seat
from mastermind_shared.room.round import Board, Member, Target
from mastermind_shared.room.table import Table

TEAM = "The team"

Seating: TypeAlias = tuple[list[Target], list[Board]]


def new_target(table: Table, maker: Seat | None) -> Target:
    return Target(maker, table.name(maker))


def new_board(table: Table, seats: Sequence[Seat], *, team: str = "", target: int = 0) -> Board:
    """Its first seat begins. Several seats need a name for their team."""
    players = [table.players[seat] for seat in seats]
    members = {each.seat: Member(each.seat, each.name, each.computer) for each in players}
    return Board(members, turn_of=seats[0], target=target, team=team)


def _race(table: Table, start: RoundStarted) -> Seating:
    return [new_target(table, start.maker)], [new_board(table, [seat]) for seat in start.breakers]


def _coop(table: Table, start: RoundStarted) -> Seating:
    return [new_target(table, start.maker)], [new_board(table, start.breakers, team=TEAM)]


MODES: dict[Mode, Callable[[Table, RoundStarted], Seating]] = {"race": _race, "coop": _coop}
