"""A lane for each of a few racers: a name, a long bar, and under it the clues so far."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_client.terminal.screen.drawing.blocks import beside, padded, widest
from mastermind_client.terminal.screen.drawing.lettering import lettered
from mastermind_client.terminal.screen.drawing.pegs import narrow_pegs, row_marks
from mastermind_client.terminal.screen.drawing.spans import (
    Block,
    Line,
    Size,
    Span,
    clickable,
    fit,
    gap,
    joined,
    width_of,
)
from mastermind_client.terminal.screen.panels.board import more_rows
from mastermind_client.terminal.screen.room.parts.bars import SOLID, bar, bar_style, brief_width
from mastermind_client.terminal.screen.room.parts.players import name_style, status_span
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.text import cells
from mastermind_shared.view import actions
from mastermind_shared.view.room.model import BoardView, RoundView
from mastermind_shared.view.rules import RowView, RulesView

LOWEST_LANE = 2
"""The bar, and the clues."""

_WIDEST = 150
_THICKEST_BAR = 3
_LARGE_NAME_HEIGHT = 3
_SPACING = 2
# Most statuses and counts fit in these, so that the bars stay put as the words change.
_STATUS_WIDTH = 15
_TEAM_STATUS_WIDTH = 33
_COUNT_WIDTH = 38
_WIDTH_FOR_FULL_COUNT = 100


class _Form(NamedTuple):
    """What every lane has room for."""

    name_width: int
    track_width: int
    brief_width: int
    """That of a count in few words, with the gap before it."""
    thickness: int
    has_large_names: bool


def draw_lanes(
    round: RoundView, rules: RulesView, space: Size, now: float, *, ascii: bool
) -> Block:
    """In seat order, so that each racer keeps their lane."""
    boards = round.boards
    lane_height = space.height // len(boards)
    form = _form(boards, Size(min(space.width - 2 * _SPACING, _WIDEST), lane_height), ascii)
    lines: Block = []
    for board in boards:
        lane = beside([_name(board, form, now), _track(board, rules, form)], _SPACING)
        lines += [clickable(line, UseAction(actions.SHOW, board.name)) for line in lane]
        if len(lane) < lane_height:
            lines.append([])
    return lines


def _form(boards: Sequence[BoardView], lane: Size, ascii: bool) -> _Form:
    thickness = max(min(lane.height - LOWEST_LANE, _THICKEST_BAR), 1)
    name_space = Size(lane.width // 3, _LARGE_NAME_HEIGHT)
    large_names = [lettered(board.name.upper(), name_space, ascii=ascii) for board in boards]
    has_large_names = thickness >= _LARGE_NAME_HEIGHT and all(large_names)
    usual = _TEAM_STATUS_WIDTH if boards[0].team else _STATUS_WIDTH
    wanted = max(usual, *(cells(board.status.text) for board in boards))
    status_width = max(min(wanted, lane.width * 2 // 5), _STATUS_WIDTH)
    if has_large_names:
        before_status = max(cells(board.name) for board in boards) + _SPACING
        longest = max(*map(widest, large_names), before_status + status_width)
    else:
        longest = min(max(cells(board.name) for board in boards), name_space.width)
    name_width = max(longest, status_width)
    briefs = [1 + cells(board.closeness.brief) for board in boards if board.closeness]
    track_width = lane.width - name_width - _SPACING
    return _Form(name_width, track_width, max([brief_width(), *briefs]), thickness, has_large_names)


def _name(board: BoardView, form: _Form, now: float) -> Block:
    """The name level with the bar, and the status level with the clues."""
    style = "good" if board.solved else "strong"
    name = Span(board.name, name_style(board.is_mine, board.color) if board.color else style)
    if form.has_large_names:
        letters = lettered(board.name.upper(), Size(form.name_width, _LARGE_NAME_HEIGHT), style)
        status = status_span(board.status, now, form.name_width - cells(board.name) - _SPACING)
        lines = [*letters, [name, gap(_SPACING), status]]
    else:
        lines = [
            *padded([[name]], form.thickness),
            [status_span(board.status, now, form.name_width)],
        ]
    return [fit(line, form.name_width) for line in lines]


def _track(board: BoardView, rules: RulesView, form: _Form) -> Block:
    is_wide = form.track_width >= _WIDTH_FOR_FULL_COUNT
    count_width = min(_COUNT_WIDTH if is_wide else form.brief_width, form.track_width // 2)
    bars = [bar(board, form.track_width - count_width, SOLID) for _ in range(form.thickness)]
    if board.closeness is not None:
        count = board.closeness.text
        if not is_wide or cells(count) >= count_width:
            count = board.closeness.brief
        bars[(form.thickness - 1) // 2].append(Span(f" {count}", bar_style(board)))
    lines = [*bars, _clues(board.rows, rules, form.track_width)]
    return [fit(line, form.track_width) for line in lines]


def _clues(rows: Sequence[RowView], rules: RulesView, width: int) -> Line:
    """All of them if they fit, spaced or close. Otherwise the latest, after a count of the rest."""
    for spaced in (True, False):
        line = joined([_row(row, rules, spaced) for row in rows], spacing=1)
        if width_of(line) <= width:
            return line
    latest: Line = []
    for left_out in range(len(rows), 0, -1):
        count = Span(more_rows(left_out), "muted")
        longer = [gap(1), *_row(rows[left_out - 1], rules, spaced=False), *latest]
        if width_of([count, *longer]) > width:
            break
        latest = longer
    return [count, *latest]


def _row(row: RowView, rules: RulesView, spaced: bool) -> Line:
    marks = row_marks(row, rules, spaced)
    if spaced and row.clue:  # Spaced marks end in a blank part of their tile.
        marks = [Span(" ", marks[0].style), *marks]
    if row.code:
        return [*narrow_pegs(row.code), *marks]
    return marks
