"""A board for a big screen, where nobody can ask for earlier rows. A long one goes in columns."""

import math

from mastermind_client.terminal.screen.drawing.blocks import (
    BOX_ENDS,
    BOX_SIDES,
    beside,
    widest,
)
from mastermind_client.terminal.screen.drawing.spans import Block, Size, fit
from mastermind_client.terminal.screen.panels.board import (
    HEADING_HEIGHT,
    SCALES,
    SMALLEST_FRAMED,
    board_box,
    caption_fits,
    draw_framed_board,
)
from mastermind_client.terminal.screen.panels.board_rows import (
    BoardContent,
    ClueForm,
    Scale,
    row_of_turn,
    secret_row,
)

_SPACING = 2
_MARKS_ALONE = ClueForm(has_words=False, has_second_line=False)


def draw_whole_board(
    title: str, board: BoardContent, space: Size, won: bool, least_height: int = 0
) -> Block:
    """As `draw_framed_board`, which it falls back on if not even columns would show every row."""
    scale = None if _fits_one_column(board, space) else _scale_of_columns(board, space)
    if scale is None:
        return draw_framed_board(title, board, space, won, least_height)

    rows: Block = []
    for turn in range(1, board.rows_in_use + 1):
        rows += row_of_turn(board, turn, scale, _MARKS_ALONE)
    height = _column_height(space)
    columns = [rows[start : start + height] for start in range(0, len(rows), height)]
    lines = beside(columns, _SPACING)
    width = min(max(widest(lines) + BOX_SIDES, SMALLEST_FRAMED.width), space.width)
    if not caption_fits(board, scale, width - BOX_SIDES):
        board = board._replace(caption="")
    secret = fit(secret_row(board, scale)[0], width - BOX_SIDES)
    return board_box(title, [secret, *lines], Size(width, space.height), won, board.color)


def shows_every_row(board: BoardContent, space: Size) -> bool:
    return _fits_one_column(board, space) or _scale_of_columns(board, space) is not None


def height_of_one_column(rows: int) -> int:
    return rows + HEADING_HEIGHT + BOX_ENDS


def _fits_one_column(board: BoardContent, space: Size) -> bool:
    return height_of_one_column(board.rows_in_use) <= space.height


def _column_height(space: Size) -> int:
    """Under the secret's row."""
    return max(space.height - BOX_ENDS - 1, 1)


def _scale_of_columns(board: BoardContent, space: Size) -> Scale | None:
    """The largest at which all the columns fit, with a line for each row."""
    columns = math.ceil(board.rows_in_use / _column_height(space))
    for scale in SCALES:
        width = columns * (scale.row_width(board.rules) + _SPACING) - _SPACING
        if scale.row_height == 1 and width + BOX_SIDES <= space.width:
            return scale
    return None
