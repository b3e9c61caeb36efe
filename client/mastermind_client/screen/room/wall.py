"""Every board of a round at once, for the maker, for spectators and for a projector."""

import math
from typing import NamedTuple

from mastermind_client.screen.drawing.blocks import (
    BOX_ENDS,
    BOX_SIDES,
    beside,
    box,
    centered,
    widest,
)
from mastermind_client.screen.drawing.pegs import HIDDEN, wide_pegs
from mastermind_client.screen.drawing.spans import Block, Line, Size, Span, gap
from mastermind_client.screen.panels.board import BoardContent, draw_board, frame_style
from mastermind_client.screen.room.invitation import draw_banner, draw_small_qr
from mastermind_client.screen.room.leaderboard import draw_leaderboard
from mastermind_client.screen.room.players import status_span
from mastermind_client.screen.room.secret import secret_symbols
from mastermind_client.screen.room.standings import draw_standings_line
from mastermind_shared.view.room.model import BoardView, CodeView, RoomView, RoundView
from mastermind_shared.view.rules import RulesView

CROWD = 12
"""More boards than this get a line each, and not a tile."""

_TILE_WIDTH_WITHOUT_PEGS = 11
"""The box, the row's number, and the gap before the clue."""
_WIDEST_TILE = 52
_LOWEST_TILE = 8
_COMFORTABLE_TILE_HEIGHT = 11
_COMFORTABLE_LINE_WIDTH = 39
_NARROWEST_BESIDE_QR = 78
_BEFORE_QR = 2
_LINES_ABOVE_BOARDS = 3


class _Grid(NamedTuple):
    rows: int
    columns: int


def draw_wall(view: RoomView, round: RoundView, space: Size, now: float, *, ascii: bool) -> Block:
    """The boards, and beside them a QR code for latecomers if the boards can spare the room."""
    qr: Block = []
    if view.invitation and view.invitation.advertised:
        qr_space = Size(space.width - _NARROWEST_BESIDE_QR - _BEFORE_QR, space.height)
        qr = draw_small_qr(view.invitation, qr_space, ascii=ascii)
    beside_qr = Size(space.width - widest(qr) - _BEFORE_QR, space.height)
    if qr and _has_line_for_each(len(round.boards), beside_qr):
        return beside([_boards(view, round, beside_qr, now), qr], spacing=1)
    return _boards(view, round, space, now)


def _has_line_for_each(boards: int, space: Size) -> bool:
    columns = space.width // _COMFORTABLE_LINE_WIDTH
    return boards <= columns * (space.height - _LINES_ABOVE_BOARDS)


def _boards(view: RoomView, round: RoundView, space: Size, now: float) -> Block:
    """Under the secret's line: a tile for each board or, for a crowd, a line for each."""
    boards = round.boards
    grid = _grid_of_tiles(len(boards), view.rules.pegs, space.width)

    if len(boards) > CROWD or space.height // grid.rows < _LOWEST_TILE:
        columns = max(space.width // _COMFORTABLE_LINE_WIDTH, 1)
        top = _top(view, round.code, space, kept_for_boards=math.ceil(len(boards) / columns))
        below_top = Size(space.width, space.height - len(top))
        leaderboard = draw_leaderboard(round, view.rules, below_top, now)
        return top + centered(leaderboard, space.width)

    top = _top(view, round.code, space, kept_for_boards=grid.rows * _COMFORTABLE_TILE_HEIGHT)
    bottom: Block = []
    if view.is_match and view.standings:
        bottom = centered(draw_standings_line(view.standings, space.width), space.width)
    between = Size(space.width, space.height - len(top) - len(bottom))
    return top + _tiles(round, view.rules, grid, between, now) + bottom


def _grid_of_tiles(count: int, pegs: int, width: int) -> _Grid:
    """The fewest rows that hold the tiles, filled as evenly as they can be."""
    narrowest_tile = _TILE_WIDTH_WITHOUT_PEGS + 2 * pegs  # A cell for each peg, and for its mark.
    most_columns = max(width // narrowest_tile, 1)
    rows = math.ceil(count / most_columns)
    return _Grid(rows, columns=math.ceil(count / rows))


def _top(view: RoomView, code: CodeView, space: Size, kept_for_boards: int) -> Block:
    """The secret's line, under the invitation if that is on show."""
    secret_line = _secret_line(code, view.rules.pegs)
    spare = Size(space.width, space.height - kept_for_boards - 1)
    if view.invitation and view.invitation.advertised:
        lines = draw_banner(view.invitation, view.room, secret_line, spare)
    else:
        lines = centered([secret_line], space.width)
    if len(lines) < spare.height:
        lines.append([])
    return lines


def _secret_line(code: CodeView, pegs: int) -> Line:
    symbols = secret_symbols(code, pegs) or HIDDEN * pegs
    return [*wide_pegs(symbols), gap(2), Span(code.caption, "muted")]


def _tiles(round: RoundView, rules: RulesView, grid: _Grid, space: Size, now: float) -> Block:
    tile_space = Size(min(space.width // grid.columns, _WIDEST_TILE), space.height // grid.rows)
    tiles = [_tile(board, rules, tile_space, now) for board in round.boards]
    lines: Block = []
    for start in range(0, len(tiles), grid.columns):
        lines += centered(beside(tiles[start : start + grid.columns]), space.width)
    return lines


def _tile(board: BoardView, rules: RulesView, space: Size, now: float) -> Block:
    lines = [[status_span(board.status, now, space.width - BOX_SIDES)]]
    below_status = Size(space.width - BOX_SIDES, space.height - BOX_ENDS - len(lines))
    lines += draw_board(BoardContent(rules, board.rows, has_heading=False), below_status)
    size = Size(space.width, min(space.height, len(lines) + BOX_ENDS))
    return box(board.name, lines, size, frame_style(won=board.solved))
