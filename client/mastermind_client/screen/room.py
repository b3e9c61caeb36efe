"""A room's part of the screen: the waiting room, one's own board, or everyone's."""

from mastermind_client.scenes import RoomScene
from mastermind_client.screen import panels
from mastermind_client.screen.board import BoardView, draw_board
from mastermind_client.screen.pegs import HIDDEN, HOLE, SLOT, VEILED, pegs
from mastermind_client.screen.spans import (
    Block,
    Size,
    Span,
    beside,
    box,
    centered,
    fit,
    gap,
    shortened,
    widest,
)
from mastermind_client.screen.state import View
from mastermind_client.screen.waiting import draw_waiting_room
from mastermind_client.screen.wall import draw_wall
from mastermind_client.words import room
from mastermind_shared.room.table import Board, Round

_SIDE = 28
"""The least width of the column beside the board."""
_FRAMED = Size(44, 11)


def draw_room(scene: RoomScene, view: View, size: Size) -> Block:
    round = scene.table.round
    if round is None and scene.solo:
        return []
    if round and not is_wall(scene):
        return _one_board(scene, round, view, size)
    talk = panels.chat(scene, min(size.width, 76), min(size.height // 10, 3))
    space = Size(size.width, size.height - len(talk))
    if round is None:
        main = draw_waiting_room(scene, space, view.now)
    else:
        code = [*pegs(_top_row(round, view) or HIDDEN * round.rules.pegs), gap(2)]
        main = draw_wall(scene, [*code, Span(_caption(scene, round), "muted")], space, view.now)
    return main[: space.height] + centered(
        [fit(line, min(size.width, 76)) for line in talk], size.width
    )


def is_wall(scene: RoomScene) -> bool:
    """Whether every board is on show, and none of them large."""
    round = scene.table.live
    setting = round and not round.commitment and round.maker == scene.seat
    return len(room.distinct_boards(scene)) > 1 and not (scene.shown_board or setting)


def _one_board(scene: RoomScene, round: Round, view: View, size: Size) -> Block:
    board = room.distinct_boards(scene)[0] if round.shared else scene.shown_board
    board = board or room.distinct_boards(scene)[0]
    title = "Shared board" if round.shared else "Your board" if board is scene.board else board.name
    title = "Set the code" if view.prompt.hidden else title
    shown = _board_view(scene, round, board, view)
    if scene.solo:
        return framed_board(title, shown, size, board.solved)
    if size.width < _SIDE + _FRAMED.width or size.height < _FRAMED.height:
        below = [] if scene.table.live else panels.standings_line(scene, size.width)
        below = (below or panels.rivals_line(scene, size.width, view.now)) + panels.chat(
            scene, size.width, 1
        )
        space = Size(size.width, size.height - len(below))
        return framed_board(title, shown, space, board.solved) + below
    space = Size(size.width - _SIDE, size.height)
    main = framed_board(title, shown, space, board.solved, _FRAMED.height)
    side = Size(min(size.width - widest(main), 48), len(main))
    return beside([main, _side(scene, side, view.now)])


def framed_board(title: str, board: BoardView, size: Size, won: bool, least: int = 0) -> Block:
    if size.width < _FRAMED.width or size.height < _FRAMED.height:
        return draw_board(board, size)
    lines = draw_board(board, Size(size.width - 4, size.height - 2))
    rule = max((line for line in lines if line and line[0].text[:1] == "─"), default=[])
    width = min(max(widest([rule]) + 4, _FRAMED.width), size.width)
    return box(title, lines, Size(width, max(len(lines) + 2, least)), "good" if won else "frame")


def _board_view(scene: RoomScene, round: Round, board: Board, view: View) -> BoardView:
    current = None
    if round.commitment and not board.outcome:
        current = view.preview
    notes = [scene.table.name(row.seat) for row in board.rows] if round.shared else []
    notes = notes if scene.focus else list(scene.notes) or notes
    top, caption = _top_row(round, view), _caption(scene, round)
    return BoardView(round.rules, board.rows, top, caption, current, notes, held=scene.held)


def _top_row(round: Round, view: View) -> str | None:
    """A maker's own code stays veiled, since friends may be looking at the same screen."""
    if round.over:
        return round.secret or HOLE * round.rules.pegs
    if view.prompt.hidden:
        return (VEILED * len(view.preview)).ljust(round.rules.pegs, SLOT)
    return None if round.commitment else HOLE * round.rules.pegs


def _caption(scene: RoomScene, round: Round) -> str:
    if scene.solo:
        return scene.caption
    maker = "you" if round.maker is not None and round.maker == scene.seat else round.maker_name
    return f"set by {maker}" if round.commitment else f"to be set by {maker}"


def _side(scene: RoomScene, size: Size, now: float) -> Block:
    table, inner = scene.table, size.width - 4
    talk = panels.chat(scene, inner, max(size.height // 2 - 2, 1))
    chat = box("Chat", talk, Size(size.width, len(talk) + 2)) if talk else []
    height = size.height - len(chat) - 2
    if table.match and not table.live:
        title, lines = "Standings", panels.standings_table(scene, inner, height)
    else:
        title, lines = "Players", shortened(panels.players(scene, inner, now, height), height)
    return box(title, lines, Size(size.width, height + 2)) + chat
