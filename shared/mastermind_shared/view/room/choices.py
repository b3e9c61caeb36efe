"""What each action can be applied to, and the boards between which a viewer can move."""

from typing import get_args

from mastermind_shared.protocol import commands, view_commands
from mastermind_shared.protocol.fields import Level, Seat
from mastermind_shared.room.permissions import removable_seats, seats_to_hand_over
from mastermind_shared.room.table import Board
from mastermind_shared.view.room.model import Option
from mastermind_shared.view.room.viewpoint import Viewpoint

_NEWCOMERS_FOR_EACH_SEAT = 3


def levels(viewpoint: Viewpoint) -> list[Option]:
    return [Option(level.capitalize(), commands.AddComputer(level)) for level in get_args(Level)]


def formats(viewpoint: Viewpoint) -> list[Option]:
    return [
        Option("For a spreadsheet (CSV)", view_commands.Export("csv")),
        Option("With every guess (JSON)", view_commands.Export("json")),
    ]


def players_to_remove(viewpoint: Viewpoint) -> list[Option]:
    name = viewpoint.table.name
    return [Option(name(seat), commands.Remove(seat)) for seat in removable_seats(viewpoint.asker)]


def seats_to_hand(viewpoint: Viewpoint) -> list[Option]:
    """Each seat that is away, with the latest arrivals: one of them is most likely its player."""
    name = viewpoint.table.name
    return [
        Option(f"{name(seat)}'s seat to {name(to)}", commands.HandSeat(seat, to))
        for seat, newcomers in seats_to_hand_over(viewpoint.asker).items()
        for to in reversed(newcomers[-_NEWCOMERS_FOR_EACH_SEAT:])
    ]


def boards_to_show(viewpoint: Viewpoint) -> list[Option]:
    return [Option(board.name, view_commands.Look(board.seat)) for board in _boards(viewpoint)]


def boards_to_review(viewpoint: Viewpoint) -> list[Option]:
    """Those with a guess, the viewer's own first. A shared board needs listing only once."""
    played = [board for board in _boards(viewpoint) if board.rows]
    played.sort(key=lambda board: board.seat != viewpoint.seat)
    round = viewpoint.table.round
    if round and round.shared:
        played = played[:1]
    return [Option(board.name, view_commands.Review(board.seat)) for board in played]


def neighbor(viewpoint: Viewpoint, step: int) -> Seat | None:
    """The next board to show, or the one before. The usual view, None, follows the last."""
    stops = [None, *(board.seat for board in _boards(viewpoint))]
    here = stops.index(viewpoint.focus) if viewpoint.focus in stops else 0
    return stops[(here + step) % len(stops)]


def _boards(viewpoint: Viewpoint) -> list[Board]:
    round = viewpoint.table.round
    return list(round.boards.values()) if round else []
