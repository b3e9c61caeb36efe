"""The computer's board, beside that of a solo player who races it."""

from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.blocks import BOX_ENDS, BOX_SIDES
from mastermind_client.terminal.screen.drawing.pegs import narrow_pegs, row_marks
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span, gap
from mastermind_client.terminal.screen.panels.board import (
    board_box,
    count_of_left_out,
    draw_board,
    narrowest_board,
)
from mastermind_client.terminal.screen.panels.board_rows import BoardContent
from mastermind_client.terminal.screen.room.parts.players import status_span
from mastermind_shared.view.room.model import RoundView
from mastermind_shared.view.rules import RowView, RulesView


def draw_rival(round: RoundView, rules: RulesView, size: Size, now: float) -> Block:
    """The board that is not the large one. While its pegs are hidden, it is just the clues."""
    others = [board for board in round.boards if board.seat != round.featured]
    if not others:
        return []
    rival = others[0]
    inside = Size(size.width - BOX_SIDES, size.height - BOX_ENDS - 1)
    lines = [[status_span(rival.status, now, inside.width)]]
    if any(row.code for row in rival.rows) and narrowest_board(rules) <= inside.width:
        lines += draw_board(BoardContent(rules, rival.rows, has_heading=False), inside)
    else:
        lines += draw_bare_rows(rival.rows, rules, inside)
    return board_box(rival.name, lines, size, rival.solved)


def draw_bare_rows(rows: Sequence[RowView], rules: RulesView, space: Size) -> Block:
    lines: Block = []
    for turn, row in enumerate(rows, 1):
        line = [Span(f"{turn:2} ", "muted")]
        if row.code:
            line += [*narrow_pegs(row.code), gap(1), *row_marks(row, rules)]
        else:
            line += [gap(1), *row_marks(row, rules, spaced=True)]
        lines.append(line)
    if len(lines) <= space.height:
        return lines
    left_out = len(lines) - space.height + 1
    return [count_of_left_out(left_out, space.width), *lines[left_out:]]
