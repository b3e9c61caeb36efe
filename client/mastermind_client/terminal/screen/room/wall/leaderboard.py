"""A crowd's boards, a line for each, in the order of the standings as they are now.

A line has: place, name, total of the match, badge, clock, bar, and the latest rows that fit.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_client.terminal.screen.drawing.blocks import beside, wrapped
from mastermind_client.terminal.screen.drawing.pegs import marks_width, narrow_pegs, row_marks
from mastermind_client.terminal.screen.drawing.spans import (
    Block,
    Line,
    Size,
    Span,
    clickable,
    fit,
    gap,
)
from mastermind_client.terminal.screen.room.parts.bars import bar, brief_width, labelled_bar
from mastermind_client.terminal.screen.room.parts.clock import URGENT_SECONDS
from mastermind_client.terminal.screen.room.parts.players import name_style
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.labels import and_more
from mastermind_shared.language import Phrase, cached_by_language
from mastermind_shared.text import cells
from mastermind_shared.view import actions
from mastermind_shared.view.room.model import BoardView, RoundView, StandingView
from mastermind_shared.view.rules import RowView, RulesView
from mastermind_shared.wording import minutes

_NARROWEST_COLUMN = 24
_COMFORTABLE_COLUMN = 39
_COLUMN_SPACING = 2
_PLACE_WIDTH = 3
_TOTAL_WIDTH = 4
_LEAST_BADGE_WIDTH = 6
_OUT = Phrase("out", "a racer who can guess no more, best in 4 letters")
_AWAY = Phrase("away", "a racer who is not connected, best in 4 letters")
_HINTED = Phrase("h", "one letter, for a board that was solved with hints")
_CLOCK_WIDTH = 5
_SHORTEST_CUT_NAME = 6
_ROWS_WORTH_BOTH = 8
"""A row shows both its pegs and its marks only if this many such rows fit, or all that exist."""
_SHORTEST_BAR = 6
_LONGEST_BAR = 64


class _RowForm(NamedTuple):
    """What is shown of each row."""

    rules: RulesView
    has_pegs: bool
    has_marks: bool

    @property
    def width(self) -> int:
        """With the gap before it."""
        if self.has_pegs and self.has_marks:
            return 2 + self.rules.pegs + 1 + marks_width(self.rules)
        if self.has_marks:
            return 1 + marks_width(self.rules)
        return 1 + self.rules.pegs


class _LineForm(NamedTuple):
    """What every line has room for."""

    width: int
    name_width: int
    has_total: bool
    has_clock: bool
    bar_width: int
    """With the gap before it. 0 leaves the bar out."""
    row_form: _RowForm
    row_count: int


def draw_leaderboard(round: RoundView, rules: RulesView, space: Size, now: float) -> Block:
    ranking = round.ranking
    height = max(space.height, 1)
    most_columns = max((space.width + 1) // (_NARROWEST_COLUMN + 1), 1)
    columns = min(math.ceil(len(ranking) / height), most_columns)
    form = _line_form(round, rules, space.width // columns - _COLUMN_SPACING, is_crowd=columns > 1)

    capacity = columns * height
    shown = ranking if len(ranking) <= capacity else ranking[: capacity - 1]
    boards = {board.seat: board for board in round.boards}
    lines = [_line(standing, boards[standing.seat], form, now) for standing in shown]
    if len(shown) < len(ranking):
        lines.append([Span(f"   {and_more(len(ranking) - len(shown))}", "muted")])

    length = math.ceil(len(lines) / columns)
    blocks = [lines[start : start + length] for start in range(0, len(lines), length)]
    table = beside(blocks, _COLUMN_SPACING)
    if form.has_total and length < height:
        caption = wrapped(round.ranking_caption, space.width, "muted")
        table += caption if length + len(caption) <= height else []
    return table


def lines_needed(round: RoundView, width: int) -> int:
    """The height at which every board has a line of a comfortable width."""
    return math.ceil(len(round.boards) / max(width // _COMFORTABLE_COLUMN, 1))


def _line_form(round: RoundView, rules: RulesView, width: int, is_crowd: bool) -> _LineForm:
    has_clock = round.clocked and not round.over
    beside_name = _PLACE_WIDTH + 1 + _badge_width()
    if round.ranking_has_totals:
        beside_name += _TOTAL_WIDTH
    if has_clock:
        beside_name += _CLOCK_WIDTH

    longest_name = max(cells(board.name) for board in round.boards)
    share_for_name = max(width // 3, _SHORTEST_CUT_NAME)
    if round.boards[0].color or not is_crowd:  # Teams' names differ only at their ends.
        share_for_name = longest_name
    name_width = max(min(longest_name, share_for_name, width - beside_name), 1)
    bar_width = _bar_width(round, width - beside_name - name_width)
    before_rows = beside_name + name_width + bar_width
    free = width - before_rows

    longest_board = max(max(len(board.rows) for board in round.boards), 1)
    row_form = _row_form(round, rules, longest_board, free)
    # During play, room is kept for rows to come, so that the columns stay put.
    most_rows = longest_board if round.over else rules.guesses
    row_count = min(max(free, 0) // row_form.width, most_rows)
    return _LineForm(
        width=min(width, before_rows + row_count * row_form.width),
        name_width=name_width,
        has_total=round.ranking_has_totals,
        has_clock=has_clock,
        bar_width=bar_width,
        row_form=row_form,
        row_count=row_count,
    )


def _bar_width(round: RoundView, free: int) -> int:
    """During play, the bar takes half of what the name leaves."""
    if round.over or free < _SHORTEST_BAR or not any(board.closeness for board in round.boards):
        return 0
    return max(min(free // 2 + 1, _LONGEST_BAR), _SHORTEST_BAR)


def _row_form(round: RoundView, rules: RulesView, longest_board: int, width: int) -> _RowForm:
    """Where pegs and marks do not both fit: the marks during play, and the pegs afterwards."""
    pegs_are_known = _shows_pegs(round.boards)
    both = _RowForm(rules, has_pegs=True, has_marks=True)
    if pegs_are_known and min(longest_board, _ROWS_WORTH_BOTH) * both.width <= width:
        return both
    if round.over:
        return _RowForm(rules, has_pegs=pegs_are_known, has_marks=False)
    return _RowForm(rules, has_pegs=False, has_marks=True)


def _shows_pegs(boards: Sequence[BoardView]) -> bool:
    return any(board.rows[-1].code for board in boards if board.rows)


def _line(standing: StandingView, board: BoardView, form: _LineForm, now: float) -> Line:
    has_place = board.finished or form.has_total
    place = f"{standing.place:2}" if has_place else ""
    line = [Span(place.ljust(_PLACE_WIDTH), "muted")]
    line += fit([Span(board.name, name_style(board.is_mine, board.color))], form.name_width)
    if form.has_total:
        line.append(Span(f"{standing.guesses:{_TOTAL_WIDTH}}", "strong"))
    line += [gap(1), *fit([_badge(board, now)], _badge_width())]
    if form.has_clock:
        line.append(_clock(board.clock_deadline, now))
    if form.bar_width >= 2 * brief_width():
        line += [gap(1), *labelled_bar(board, form.bar_width - 1)]
    elif form.bar_width > 0:
        line += [gap(1), *bar(board, form.bar_width - 1)]
    line += _latest_rows(board.rows, form)
    return clickable(fit(line, form.width), UseAction(actions.SHOW, board.name))


@cached_by_language
def _badge_width() -> int:
    return max(_LEAST_BADGE_WIDTH, cells(f" {_OUT} "), cells(f" {_AWAY} "))


def _badge(board: BoardView, now: float) -> Span:
    """A board's state in a few cells."""
    if board.solved:
        hint_mark = _HINTED if board.hints else ""
        return Span(f" ✓ {len(board.rows):<2}{hint_mark}", "good")
    if board.finished:
        return Span(f" {_OUT}", "muted")
    if board.countdown_deadline is not None:
        return Span(f" {minutes(board.countdown_deadline - now)}", "bad")
    if board.away:
        return Span(f" {_AWAY}", "bad")
    return Span(f" #{len(board.rows) + 1}")


def _clock(deadline: float | None, now: float) -> Span:
    if deadline is None:
        return Span(" " * _CLOCK_WIDTH, "muted")
    left = deadline - now
    return Span(minutes(left).rjust(_CLOCK_WIDTH), "bad" if left < URGENT_SECONDS else "muted")


def _latest_rows(rows: Sequence[RowView], form: _LineForm) -> Line:
    """As many as fit. Where earlier ones are left out, an arrow stands in the first gap."""
    first_shown = max(len(rows) - form.row_count, 0)
    line: Line = []
    for row in rows[first_shown:]:
        line += _row(row, form.row_form)
    if line and first_shown > 0:
        line[0] = Span("‹".rjust(len(line[0].text)), "muted")
    return line


def _row(row: RowView, form: _RowForm) -> Line:
    line = [gap(2 if form.has_pegs and form.has_marks else 1)]
    if form.has_pegs:
        line += narrow_pegs(row.code or " " * form.rules.pegs)
    if form.has_pegs and form.has_marks:
        line.append(gap(1))
    if form.has_marks:
        line += row_marks(row, form.rules)
    return line
