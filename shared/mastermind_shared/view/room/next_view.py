"""Most of a racer's views differ from the last only by rows and hints, so the rest is kept."""

from typing import NamedTuple

from msgspec.structs import replace

from mastermind_shared.language import Language, current_language
from mastermind_shared.room import capacity
from mastermind_shared.room.table import Table
from mastermind_shared.view.room.build import view_of, with_new_rows, with_next_turn
from mastermind_shared.view.room.model import RoomView
from mastermind_shared.view.room.offers.conditions import has_guess_to_hold
from mastermind_shared.view.room.viewpoint import Viewpoint


class BuiltView(NamedTuple):
    """A view, and what it was built from."""

    view: RoomView
    viewpoint: Viewpoint
    language: Language


def next_view(viewpoint: Viewpoint, last: BuiltView | None) -> BuiltView:
    """Its view equals `view_of(viewpoint)`. `last` is the same viewer's."""
    if last is not None and _is_busy_racing(viewpoint) and _has_only_new_moves(viewpoint, last):
        view = with_new_rows(last.view, viewpoint)
        if viewpoint.own_board != last.viewpoint.own_board:
            view = with_next_turn(view, viewpoint)
    else:
        view = view_of(viewpoint)
    return BuiltView(view, viewpoint, current_language())


def _is_busy_racing(viewpoint: Viewpoint) -> bool:
    """Nothing that such a player is asked or offered depends on rivals. An owner can hurry them."""
    table, board = viewpoint.table, viewpoint.own_board
    if board is None or board.team or not viewpoint.guessing or viewpoint.is_owner:
        return False
    return viewpoint.focus is None and table.presentation is None and table.seq < capacity.EVENTS


def _has_only_new_moves(viewpoint: Viewpoint, last: BuiltView) -> bool:
    """Whether nothing has happened, but that each new event was a row or a hint."""
    before, expires = last.viewpoint, last.view.expires
    if last.language != current_language() or (expires is not None and expires <= viewpoint.now):
        return False
    if replace(viewpoint, table=before.table, now=before.now) != before:
        return False
    new_events = viewpoint.table.seq - before.table.seq
    new_moves = _moves_made(viewpoint.table) - _moves_made(before.table)
    return new_moves == new_events and has_guess_to_hold(viewpoint) == has_guess_to_hold(before)


def _moves_made(table: Table) -> int:
    boards = table.round.boards if table.round else ()
    return sum(len(board.rows) + board.hints for board in boards)
