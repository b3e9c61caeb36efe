"""One board, drawn as large as its space allows, with its lit rows and its newest in sight."""

from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_client.terminal.screen.drawing.blocks import (
    BOX_ENDS,
    BOX_SIDES,
    box,
    inside_box,
    widest,
)
from mastermind_client.terminal.screen.drawing.spans import Block, Line, Size, Span, width_of
from mastermind_client.terminal.screen.drawing.theme import team_ink, team_style
from mastermind_client.terminal.screen.panels.board_rows import (
    BoardContent,
    ClueForm,
    Scale,
    row_of_turn,
    secret_row,
)
from mastermind_shared.language import trn
from mastermind_shared.text import cells
from mastermind_shared.view import actions
from mastermind_shared.view.room.model import rows_not_shown
from mastermind_shared.view.rules import RowView, RulesView

SMALLEST_FRAMED = Size(width=44, height=11)
"""In less space than this, a board has no box around it."""

SCALES = (
    Scale(peg_width=5, spacing=2, row_height=3, spaced_marks=True),
    Scale(peg_width=3, spacing=2, row_height=2, spaced_marks=True),
    Scale(peg_width=3, spacing=1, row_height=1, spaced_marks=True),
    Scale(peg_width=3, spacing=0, row_height=1, spaced_marks=False),
    Scale(peg_width=1, spacing=1, row_height=1, spaced_marks=False),
    Scale(peg_width=1, spacing=0, row_height=1, spaced_marks=False),
)
"""The largest first."""

# The heading is the secret's row, and a rule under it. These heights decide how much of it shows.
_ALWAYS_HEADED = 9
_HEADED_WHILE_ROWS_FIT = 6
_SECRET_ALONE = 3
HEADING_HEIGHT = 2


def fitted_rules(rules: RulesView, rows: Sequence[RowView], height: int) -> RulesView:
    """Rules that give a board room for just this many rows, and for the words of these."""
    words = [len(row.note or row.clue.text) for row in rows if row.clue]
    return replace(rules, guesses=max(height, 1), longest_clue=max([rules.longest_clue, *words]))


def draw_framed_board(
    title: str, board: BoardContent, space: Size, won: bool, least_height: int = 0
) -> Block:
    """The board in a box, if there is room for one."""
    if space.width < SMALLEST_FRAMED.width or space.height < SMALLEST_FRAMED.height:
        return draw_board(board, space)
    inside = inside_box(space)
    if board.needs_every_row and HEADING_HEIGHT + board.rows_in_use > inside.height:
        return draw_board(board, space)
    lines = draw_board(board, inside)
    needed = _board_width(board.rules, _largest_scale(board, inside), inside) + BOX_SIDES
    size = Size(
        width=min(max(needed, SMALLEST_FRAMED.width), space.width),
        height=max(len(lines) + BOX_ENDS, least_height),
    )
    return board_box(title, lines, size, won, board.color)


def narrowest_board(rules: RulesView) -> int:
    """The fewest columns that show every peg and mark of a row."""
    return SCALES[-1].row_width(rules)


def board_box(title: str, lines: Block, size: Size, won: bool, color: str = "") -> Block:
    """`color` is that of the board's team."""
    if color:
        return box(title, lines, size, team_ink(color), team_style(color))
    return box(title, lines, size, "good" if won else "frame")


def draw_board(board: BoardContent, space: Size) -> Block:
    """The board alone. Its width does not change as the game goes on."""
    scale = _largest_scale(board, space)
    heading = _heading(board, scale, space)
    height = space.height - len(heading)
    clue_form = ClueForm(
        has_words=_words_fit(board.rules, scale, space),
        has_second_line=2 * board.rows_in_use <= height,
    )
    width = _board_width(board.rules, scale, space)
    return heading + _visible_rows(board, scale, clue_form, Size(width, height))


def height_of_every_row(board: BoardContent) -> int:
    """With a secret that is on show, but with no box and no empty row."""
    return bool(board.secret) + len(board.rows) + bool(board.current)


def _largest_scale(board: BoardContent, space: Size) -> Scale:
    """Rows are higher than one line only if the whole board then fits."""
    rows = board.rules.guesses + 1 if board.has_heading else board.rules.guesses
    rule_height = 1
    needs_words = board.needs_words and _words_fit(board.rules, SCALES[-1], space)
    for scale in _scales_for(board.rules):
        if scale.row_width(board.rules) > space.width:
            continue
        if needs_words and not _words_fit(board.rules, scale, space):
            continue
        if scale.row_height == 1 or rows * scale.row_height + rule_height <= space.height:
            return scale
    return SCALES[-1]


def _scales_for(rules: RulesView) -> list[Scale]:
    """Marks by place are tried as tiles first, wherever the marks are spaced."""
    scales = []
    for scale in SCALES:
        if rules.by_place and scale.spaced_marks:
            scales.append(scale._replace(tiled_marks=True))
        scales.append(scale)
    return scales


def _width_with_words(rules: RulesView, scale: Scale) -> int:
    return scale.row_width(rules) + 1 + rules.longest_clue


def _words_fit(rules: RulesView, scale: Scale, space: Size) -> bool:
    return _width_with_words(rules, scale) <= space.width


def _board_width(rules: RulesView, scale: Scale, space: Size) -> int:
    if _words_fit(rules, scale, space):
        return _width_with_words(rules, scale)
    return scale.row_width(rules)


def caption_fits(board: BoardContent, scale: Scale, width: int) -> bool:
    """Whether it can stand beside the secret."""
    return widest(secret_row(board, scale)) <= width


def _heading(board: BoardContent, scale: Scale, space: Size) -> Block:
    if not board.has_heading:
        return []
    width = _board_width(board.rules, scale, space)
    room = min(max(width, SMALLEST_FRAMED.width - BOX_SIDES), space.width)
    if not caption_fits(board, scale, room):
        board = board._replace(caption="", caption_below=board.caption or board.caption_below)
    rule = [Span("─" * width, "frame")]
    if board.caption_below and cells(f"─ {board.caption_below} ") <= room:
        caption = [Span("─ ", "frame"), Span(f"{board.caption_below} ", "muted")]
        rule = [*caption, Span("─" * (width - width_of(caption)), "frame")]
    heading = [*secret_row(board, scale), rule]

    rows_fit = len(heading) + board.rows_in_use <= space.height
    has_lines_to_spare = space.height >= _ALWAYS_HEADED and not board.needs_every_row
    if has_lines_to_spare or (space.height >= _HEADED_WHILE_ROWS_FIT and rows_fit):
        return heading
    if board.secret and space.height >= _SECRET_ALONE:
        return heading[:1]
    return []


def _visible_rows(board: BoardContent, scale: Scale, clue_form: ClueForm, space: Size) -> Block:
    """The first rows or, once they overflow, those that matter most and a count of the others."""
    newest_turn = max(board.rows_in_use, 1)
    rows = _rows_that_fit(board, scale, clue_form, space.height)
    free = space.height - sum(map(len, rows.values()))

    left_out = [turn for turn in range(1, newest_turn + 1) if turn not in rows]
    if left_out and free > 0:
        count = count_of_left_out(len(left_out), space.width)
        if board.needs_every_row:
            more = trn(
                '{count} more: type "{board}"',
                '{count} more: type "{board}"',
                len(left_out),
                board=actions.BOARD.typed,
            )
            count = [Span(f" ↑ {more}", "muted")]
        rows[left_out[-1]] = [count]
        free -= 1
    for turn in range(newest_turn + 1, min(newest_turn + free, board.rules.guesses) + 1):
        rows[turn] = row_of_turn(board, turn, scale, clue_form)
    return [line for turn in sorted(rows) for line in rows[turn]][: space.height]


def _rows_that_fit(
    board: BoardContent, scale: Scale, clue_form: ClueForm, height: int
) -> dict[int, Block]:
    """By turn. The lit rows and a last row that is played come first, and then the newest."""
    needed = {highlight.row for highlight in board.highlights}
    if board.current is None:
        needed.add(len(board.rows))
    newest_first = range(max(board.rows_in_use, 1), 0, -1)
    turns = sorted(newest_first, key=lambda turn: turn not in needed)
    rows: dict[int, Block] = {}
    for turn in turns:
        row = row_of_turn(board, turn, scale, clue_form)
        kept_for_count = 0 if turn == turns[-1] or turn in needed else 1
        if rows and len(row) + kept_for_count > height:
            break
        rows[turn] = row
        height -= len(row)
    return rows


def more_rows(count: int) -> str:
    return trn("{count} more", "{count} more", count)


def count_of_left_out(rows: int, width: int) -> Line:
    """The line above a board that is shortened."""
    text = f" ↑ {rows_not_shown(rows)}"
    if len(text) > width:
        text = f" ↑ {more_rows(rows)}"
    return [Span(text, "muted")]
