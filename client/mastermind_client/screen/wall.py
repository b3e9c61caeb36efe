"""Every board of a round at once, for the maker, for spectators and for a projector."""

import math

from mastermind_client.scenes import RoomScene
from mastermind_client.screen import panels
from mastermind_client.screen.board import BoardView, draw_board
from mastermind_client.screen.leaderboard import draw_leaderboard
from mastermind_client.screen.spans import Block, Line, Size, Span, beside, box, centered
from mastermind_client.words import room
from mastermind_shared.room.table import Board, Round

_SHORTEST_TILE = 7


def draw_wall(scene: RoomScene, code: Line, size: Size, now: float) -> Block:
    """Under the code's line: a tile for each board or, for a crowd, a line for each."""
    round = scene.table.round
    assert round
    boards = list(round.boards.values())
    rows = math.ceil(len(boards) / max(size.width // (2 * round.rules.pegs + 11), 1))
    columns = math.ceil(len(boards) / rows)
    crowd = len(boards) > 12 or size.height // rows < _SHORTEST_TILE + 1
    needed = math.ceil(len(boards) / max(size.width // 39, 1)) if crowd else 11 * rows
    top = panels.banner(scene, Size(size.width, size.height - needed - 1), code)
    top += [[]] * (size.height - len(top) > needed + 1)
    below = [] if crowd else panels.standings_line(scene, size.width)
    space = Size(size.width, size.height - len(top) - len(below))
    if crowd:
        return top + centered(draw_leaderboard(scene, space, now), size.width)
    tile = Size(min(space.width // columns, 52), space.height // rows)
    for start in range(0, len(boards), columns):
        tiles = [_tile(scene, round, board, tile, now) for board in boards[start : start + columns]]
        top += centered(beside(tiles), size.width)
    return top + centered(below, size.width)


def _tile(scene: RoomScene, round: Round, board: Board, size: Size, now: float) -> Block:
    view = BoardView(round.rules, board.rows, headed=False)
    inside = Size(size.width - 4, size.height - 3)
    lines = [[_state(scene, round, board, now)], *draw_board(view, inside)]
    frame = Size(size.width, min(size.height, len(lines) + 2))
    return box(board.name, lines, frame, "good" if board.solved else "frame")


def _state(scene: RoomScene, round: Round, board: Board, now: float) -> Span:
    player = scene.table.players.get(board.seat)
    state = room.standing_of(scene, player, now) if player else room.progress(round, board)
    return Span(state.removesuffix(", owner"), panels.state_style(round, board.seat))
