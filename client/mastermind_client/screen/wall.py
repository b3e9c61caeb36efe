"""Every board of a round at once, for the maker and for spectators."""

import math
from collections.abc import Callable

from mastermind_client.scenes import RoomScene
from mastermind_client.screen.board import BoardView, draw_board
from mastermind_client.screen.pegs import row_marks
from mastermind_client.screen.spans import (
    Block,
    Line,
    Size,
    Span,
    beside,
    box,
    fit,
    gap,
    shortened,
    spread,
)
from mastermind_client.words import room
from mastermind_shared.table import Board, Round

_NARROWEST_STRIP = 19


def draw_wall(scene: RoomScene, size: Size, now: float) -> Block:
    """Tiles with each board's latest rows or, for a crowd, a line for each."""
    round = scene.table.round
    assert round
    boards = list(round.boards.values())
    most = max(size.width // (2 * round.rules.pegs + 11), 1)
    rows = math.ceil(len(boards) / most)
    columns = math.ceil(len(boards) / rows)
    tile = Size(min(size.width // columns, 52), size.height // rows)
    if tile.height >= 5:
        return _grid(boards, columns, 0, lambda board: _tile(scene, round, board, tile, now))
    most = max((size.width + 2) // (_NARROWEST_STRIP + 2), 1)
    columns = min(math.ceil(len(boards) / max(size.height, 1)), most)
    width = min((size.width + 2) // columns - 2, 70)
    shown = (
        boards if len(boards) <= columns * size.height else boards[: columns * (size.height - 1)]
    )
    lines = _grid(shown, columns, 2, lambda board: [_strip(scene, round, board, width, now)])
    return shortened(lines + [[]] * (len(boards) - len(shown)), size.height)


def _grid(boards: list[Board], columns: int, spacing: int, draw: Callable[[Board], Block]) -> Block:
    return [
        line
        for start in range(0, len(boards), columns)
        for line in beside([draw(board) for board in boards[start : start + columns]], spacing)
    ]


def _tile(scene: RoomScene, round: Round, board: Board, size: Size, now: float) -> Block:
    view = BoardView(round.rules, board.rows, headed=False)
    lines = [[_state(scene, round, board, now)], *draw_board(view, _inside(size))]
    frame = Size(size.width, min(size.height, len(lines) + 2))
    return box(board.name, lines, frame, "good" if board.solved else "frame")


def _inside(tile: Size) -> Size:
    return Size(tile.width - 4, tile.height - 3)


def _strip(scene: RoomScene, round: Round, board: Board, width: int, now: float) -> Line:
    rules = round.rules
    names = min(max(width // 3, width - rules.pegs - 9), 14)
    count = max((width - names - 7) // (rules.pegs + 1), 0)
    recent = board.rows[-count:] if count else ()
    marks = [span for row in recent for span in (gap(1), *row_marks(rules, row))]
    name = fit([Span(board.name, "good" if board.solved else "strong")], names)
    return spread([*name, gap(1), _badge(scene, round, board, now), *marks], [], width)


def _state(scene: RoomScene, round: Round, board: Board, now: float) -> Span:
    player = scene.table.players.get(board.seat)
    state = room.standing_of(scene, player, now) if player else room.progress(round, board)
    if (deadline := round.deadline(board.seat)) and board.seat not in round.countdowns:
        state += f"  {room.minutes(deadline - now)}"
    style = "bad" if board.seat in round.countdowns else "good" if board.solved else "muted"
    return Span(state.removesuffix(", owner"), style)


def _badge(scene: RoomScene, round: Round, board: Board, now: float) -> Span:
    """A board's state in six cells."""
    if board.solved:
        return Span(f" ✓ {len(board.rows):<2} ", "win")
    if board.outcome:
        return Span(" out  ", "muted")
    if countdown := round.countdowns.get(board.seat):
        return Span(f" {room.minutes(countdown.deadline - now)} ", "bad")
    if board.seat in scene.presence.away:
        return Span(" away ", "bad")
    return Span(f" #{board.turn:<2}  ")
