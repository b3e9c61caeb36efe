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
    gap,
    shortened,
    widest,
    wrapped,
)
from mastermind_client.screen.state import View
from mastermind_client.screen.wall import draw_wall
from mastermind_client.words import room
from mastermind_client.words.rules import introduction
from mastermind_shared.table import Board, Round

_SIDE = 28
"""The least width of the column beside the board."""
_FRAMED = Size(44, 11)


def draw_room(scene: RoomScene, view: View, size: Size) -> Block:
    round = scene.table.round
    if round is None:
        return [] if scene.solo else _waiting_room(scene, size, view.now)
    boards = room.distinct_boards(scene)
    if not (scene.board or len(boards) == 1 or view.prompt.pegs):
        top = [*pegs(_top_row(round, view) or HIDDEN * round.rules.pegs), gap(2)]
        header = [[*top, Span(_caption(scene, round), "muted")], *[[]] * (size.height > 14)]
        wall = draw_wall(scene, Size(size.width, size.height - len(header)), view.now)
        return centered(header, size.width) + wall
    board = boards[0]
    title = "Shared board" if round.shared else "Your board" if scene.board else board.name
    if view.prompt.hidden:
        title = "Set the code"
    shown = _board_view(scene, round, board, view)
    won = board.solved
    if scene.solo:
        return framed_board(title, shown, size, won)
    if size.width < _SIDE + _FRAMED.width or size.height < _FRAMED.height:
        rivals = panels.rivals_line(scene, size.width, view.now)
        return framed_board(title, shown, Size(size.width, size.height - len(rivals)), won) + rivals
    main = framed_board(title, shown, Size(size.width - _SIDE, size.height), won, _FRAMED.height)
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
    notes = list(scene.notes) or notes
    top, caption = _top_row(round, view), _caption(scene, round)
    return BoardView(round.rules, board.rows, top, caption, current, notes)


def _top_row(round: Round, view: View) -> str | None:
    """A maker's own code stays veiled, since friends may be looking at the same screen."""
    if round.over:
        return round.secret or HOLE * round.rules.pegs
    if view.prompt.hidden:
        return (VEILED * len(view.preview)).ljust(round.rules.pegs, SLOT)
    return None if round.commitment else HOLE * round.rules.pegs


def _caption(scene: RoomScene, round: Round) -> str:
    maker = "you" if round.maker is not None and round.maker == scene.seat else round.maker_name
    return f"set by {maker}" if round.commitment else f"to be set by {maker}"


def _side(scene: RoomScene, size: Size, now: float) -> Block:
    lines = panels.players(scene, size.width - 4, now, size.height - 2)
    return box("Players", shortened(lines, size.height - 2), size)


def _waiting_room(scene: RoomScene, size: Size, now: float) -> Block:
    table = scene.table
    width = min(size.width, 72)
    if size.height < 14:
        invite = wrapped(room.join_command(scene), width, "accent")
        seated = panels.players(scene, width, now, 0)
        return [[Span("Friends type:", "muted")], *invite, *shortened(seated, size.height - 3)]
    inner = width - 4
    command, *others = room.invitation(scene)
    invite = wrapped(command, inner, "accent")
    invite += [line for other in others for line in wrapped(other, inner, "muted")]
    game = wrapped(f"{', '.join(room.setup(table)).capitalize()}.", inner)
    game += wrapped(introduction(table.rules), inner, "muted")
    top = box(f"Room {table.room}", [*invite, [], *game], Size(width, len(invite) + len(game) + 3))
    seated = shortened(panels.players(scene, inner, now, 0), max(size.height - len(top) - 2, 1))
    return top + box(f"Players ({len(table.players)})", seated, Size(width, len(seated) + 2))
