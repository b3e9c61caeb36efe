"""A leader sees a racer's pegs only on request, since the leader's screen may be projected."""

from msgspec.structs import replace

from mastermind_shared.protocol.commands import Peek
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.permissions import Permission, refusal_for
from mastermind_shared.room.round import Board, Round
from mastermind_shared.view.room.viewpoint import Viewpoint


def may_open_pegs(viewpoint: Viewpoint) -> bool:
    round = viewpoint.table.live
    if round is None or not _hides_pegs(round):
        return False
    return refusal_for(viewpoint.asker, Permission.PEEK) is None


def peek_at(viewpoint: Viewpoint, seat: Seat) -> Peek | None:
    """The command that opens this racer's pegs, if they are there for the viewer to open."""
    round = viewpoint.table.live
    if round is None or not may_open_pegs(viewpoint):
        return None
    return Peek(round.number, seat)


def with_pegs_closed(viewpoint: Viewpoint, round: Round, board: Board) -> Board:
    """The board as it may be shown. A leader's table keeps the pegs of an earlier look."""
    is_open = viewpoint.pegs_open and viewpoint.is_leader and viewpoint.focus in board.members
    has_led = viewpoint.is_leader or viewpoint.seat in board.peeked_by
    if is_open or viewpoint.seat in board.members or not (has_led and _hides_pegs(round)):
        return board
    rows = tuple(replace(row, code=None, marks=None) for row in board.rows)
    return replace(board, rows=rows, proposed={})


def _hides_pegs(round: Round) -> bool:
    """Otherwise the pegs are public, or the room's settings have asked for all of them."""
    return round.hides_pegs and not round.over and not round.settings.show_pegs
