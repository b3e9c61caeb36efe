"""A small board for each of a few racers, whose pegs the viewer may see."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_client.terminal.screen.drawing.blocks import (
    BOX_ENDS,
    BOX_SIDES,
    beside,
    padded,
    stacked,
)
from mastermind_client.terminal.screen.drawing.pegs import HIDDEN, narrow_pegs
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span, gap
from mastermind_client.terminal.screen.panels.board import board_box, draw_board, narrowest_board
from mastermind_client.terminal.screen.panels.board_rows import BoardContent, shown_secret
from mastermind_client.terminal.screen.room.parts.bars import labelled_bar
from mastermind_client.terminal.screen.room.parts.players import status_span
from mastermind_client.terminal.screen.room.rival import draw_bare_rows
from mastermind_client.terminal.ui.labels import marked_as_mine
from mastermind_shared.view.room.model import BoardView, CodeView, RoomView, RoundView
from mastermind_shared.view.rules import RulesView

_MOST_TILES = 12
_WIDTH_WITHOUT_PEGS = 11
"""The box, the row's number, and the gap before the clue."""
_COMFORTABLE_WIDTH = 36
_WIDEST = 56
_LINES_BESIDE_ROWS = 4
"""The box, the status and the bar."""
_LOWEST = 8


class _Grid(NamedTuple):
    rows: int
    columns: int


def shows_pegs(view: RoomView, round: RoundView) -> bool:
    """Whether the viewer sees the racers' pegs or, before any is played, is going to."""
    played = [row for board in round.boards for row in board.rows if row.clue]
    if played:
        return any(row.code for row in played)
    return round.has_own_codes or round.code.pegs is not None or view.settings.show_pegs


def tiles_fit(count: int, rules: RulesView, space: Size) -> bool:
    if not 0 < count <= _MOST_TILES:
        return False
    return space.height // _grid(count, rules.pegs, space.width).rows >= _LOWEST


def draw_tiles(boards: Sequence[BoardView], rules: RulesView, space: Size, now: float) -> Block:
    grid = _grid(len(boards), rules.pegs, space.width)
    roomier = _Grid(grid.rows + 1, columns=math.ceil(len(boards) / (grid.rows + 1)))
    is_narrow = space.width // grid.columns < _COMFORTABLE_WIDTH
    if is_narrow and space.height // roomier.rows >= rules.guesses + _LINES_BESIDE_ROWS:
        grid = roomier

    tile_space = Size(min(space.width // grid.columns, _WIDEST), space.height // grid.rows)
    tiles = [draw_tile(board, rules, tile_space, now) for board in boards]
    starts = range(0, len(tiles), grid.columns)
    return stacked([beside(tiles[start : start + grid.columns]) for start in starts])


def _grid(count: int, pegs: int, width: int) -> _Grid:
    """The fewest rows that hold the tiles, filled as evenly as they can be."""
    narrowest_tile = _WIDTH_WITHOUT_PEGS + 2 * pegs  # A cell for each peg, and for its mark.
    most_columns = max(width // narrowest_tile, 1)
    rows = math.ceil(count / most_columns)
    return _Grid(rows, columns=math.ceil(count / rows))


def draw_tile(board: BoardView, rules: RulesView, space: Size, now: float) -> Block:
    """A board that has a code of its own stands under it, with its status at the bottom."""
    inner_width = space.width - BOX_SIDES
    status = [[status_span(board.status, now, inner_width)]]
    if board.closeness is not None:
        status.append(labelled_bar(board, inner_width))
    for_rows = Size(inner_width, space.height - BOX_ENDS - len(status))
    if board.code is None:
        lines = status + draw_board(BoardContent(rules, board.rows, has_heading=False), for_rows)
    else:
        lines = _under_its_code(board, board.code, rules, for_rows) + status
    size = Size(space.width, min(space.height, len(lines) + BOX_ENDS))
    title = marked_as_mine(board.name) if board.is_mine else board.name
    return board_box(title, lines, size, board.solved, board.color)


def _under_its_code(board: BoardView, code: CodeView, rules: RulesView, space: Size) -> Block:
    """Rows that are too long for their margins are drawn bare."""
    content = BoardContent(rules, board.rows, caption_below=code.caption)
    secret = shown_secret(code, content) or HIDDEN * rules.pegs
    if narrowest_board(rules) <= space.width:
        return draw_board(content._replace(secret=secret), space)
    heading = [[gap(3), *narrow_pegs(secret)], [gap(3), Span(code.caption, "muted")]]
    rows = draw_bare_rows(board.rows, rules, Size(space.width, max(space.height - len(heading), 1)))
    return padded(heading + rows, min(space.height, len(heading) + rules.guesses))
