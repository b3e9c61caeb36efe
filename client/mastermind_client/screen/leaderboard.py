"""A crowd's boards, a line for each, in the order of the standings as they are now."""

import math
from typing import NamedTuple

from mastermind_client.scenes import RoomScene
from mastermind_client.screen.pegs import pegs, row_marks
from mastermind_client.screen.spans import Block, Click, Line, Size, Span, beside, fit, gap
from mastermind_client.words import room
from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.standings import live_standings
from mastermind_shared.room.table import Board, Round
from mastermind_shared.text import cells

_NARROWEST = 24
_PLACE, _BADGE, _TOTAL, _CLOCK = 3, 6, 4, 5


class _Layout(NamedTuple):
    width: int
    name: int
    total: bool
    clock: bool
    pegs: bool
    marks: bool
    rows: int
    """How many of a board's latest rows fit."""


def draw_leaderboard(scene: RoomScene, size: Size, now: float) -> Block:
    round = scene.table.round
    assert round
    ranked = [entry for entry in live_standings(scene.table) if entry.seat in round.boards]
    height = max(size.height, 1)
    columns = min(math.ceil(len(ranked) / height), max((size.width + 1) // (_NARROWEST + 1), 1))
    layout = _layout(scene, round, size.width // columns - 2)
    shown = ranked if len(ranked) <= columns * height else ranked[: columns * height - 1]
    lines = [_line(scene, round, entry, layout, now) for entry in shown]
    if len(shown) < len(ranked):
        lines.append([Span(f"   and {len(ranked) - len(shown)} more", "muted")])
    length = math.ceil(len(lines) / columns)
    heading = [gap(_PLACE + layout.name - 1), Span("total" * layout.total, "muted")]
    top = [heading] * (layout.total and length < height)
    return beside([top + lines[at : at + length] for at in range(0, len(lines), length)], 2)


def _layout(scene: RoomScene, round: Round, width: int) -> _Layout:
    boards, each = round.boards.values(), round.rules.pegs + 1
    name = min(max(cells(board.name) for board in boards), max(width // 5, 6))
    total = scene.table.match is not None and len(scene.table.played) > round.over
    clock = bool(round.settings.clock and not round.over)
    free = width - _PLACE - name - 1 - _BADGE - _TOTAL * total - _CLOCK * clock
    longest = max(max(len(board.rows) for board in boards), 1)
    pegged = any(row.code for board in boards for row in board.rows[-1:])
    both = pegged and free >= min(longest, 8) * (2 * each + 1)
    per_row = 2 * each + 1 if both else each
    rows = min(max(free, 0) // per_row, longest if round.over else round.rules.guesses)
    width = min(width, width - free + rows * per_row)
    return _Layout(
        width, name, total, clock, pegged and (both or round.over), both or not round.over, rows
    )


def _line(scene: RoomScene, round: Round, entry: Standing, layout: _Layout, now: float) -> Line:
    board = round.boards[entry.seat]
    ranked = board.outcome or layout.total
    line = [Span(f"{entry.place:2} " if ranked else "   ", "muted")]
    line += fit([Span(board.name, "strong")], layout.name)
    line += [Span(f"{entry.guesses:4}", "strong")] * layout.total
    line += [gap(1), _badge(scene, round, board, now)]
    if layout.clock:
        deadline = round.deadline(board.seat)
        urgent = deadline and deadline - now < 10
        left = room.minutes(deadline - now) if deadline else ""
        line.append(Span(f"{left:>{_CLOCK}}", "bad" if urgent else "muted"))
    for row in board.rows[max(len(board.rows) - layout.rows, 0) :]:
        line += _row(round, row, layout)
    click = Click("submit", f"/show {board.name}")
    return [Span(span.text, span.style, click) for span in fit(line, layout.width)]


def _row(round: Round, row: Row, layout: _Layout) -> Line:
    line = [gap(2 if layout.pegs and layout.marks else 1)]
    if layout.pegs:
        line += pegs(row.code or " " * round.rules.pegs, 1, 0) + [gap(1)] * layout.marks
    return line + (row_marks(round.rules, row) if layout.marks else [])


def _badge(scene: RoomScene, round: Round, board: Board, now: float) -> Span:
    """A board's state in six cells."""
    if board.solved:
        return Span(f" ✓ {len(board.rows):<2}{'h' if board.hints else ' '}", "good")
    if board.outcome:
        return Span(" out  ", "muted")
    if countdown := round.countdowns.get(board.seat):
        return Span(f" {room.minutes(countdown.deadline - now)} ", "bad")
    if board.seat in scene.presence.away:
        return Span(" away ", "bad")
    return Span(f" #{board.turn:<2}  ")
