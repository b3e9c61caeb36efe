"""The whole screen, as a pure function of a view and the window's size."""

from typing import NamedTuple

from mastermind_client.actions import SAY
from mastermind_client.scenes import BoardScene, MenuScene, Remark, RoomScene
from mastermind_client.screen import bars
from mastermind_client.screen.board import BoardView
from mastermind_client.screen.menu import draw_menu, draw_page
from mastermind_client.screen.pegs import legend, peg_style
from mastermind_client.screen.room import draw_room, framed_board, is_wall
from mastermind_client.screen.spans import (
    Block,
    Line,
    Size,
    Span,
    fit,
    gap,
    margin_of,
    widest,
    wrapped,
)
from mastermind_client.screen.state import View
from mastermind_client.words import match, room
from mastermind_shared.text import cells

_ROOMY = 20
_ANSWER_SPACE = 12


class Frame(NamedTuple):
    above: Block
    label: Line
    """What stands before the typed text, on the input's line."""
    below: Block


def draw(view: View, size: Size) -> Frame:
    """Every line of the window. The input and the newest row are the last to give way."""
    width = max(size.width - 2, 2)
    crowded = _crowded(view)
    roomy = size.height >= _ROOMY and not crowded
    column = min(width, 78 if crowded or size.width > 120 else 64)
    question, label = _question(view, column, crowded)
    said = [line for remark in _remarks(view) for line in _remark(remark, column)] + question
    notice = _remark(view.notice, column) if view.notice else []
    notice = (notice + [[]] * (2 * roomy - len(notice)))[: max(size.height // 3, 1)]
    space = size.height - 3 - len(notice)
    said = said[: max(space - 3, 1)] if not question else said[-max(space - 3, 1) :]
    key = _legend(view, column, min(3 if roomy else 1 - crowded, max(space - len(said) - 3, 0)))
    spare = roomy and not said  # So that the board stays put when a result appears.
    body_size = Size(size.width, max(space - len(said) - len(key) - spare, 0))
    if view.page:
        said, key, label, notice, spare = [], [], [], [], False
        body = draw_page(view.page, view.position, Size(size.width, size.height - 3))
    else:
        body = _body(view, body_size)[: body_size.height]
    inset = (size.width - widest(body)) // 2
    edge = inset + margin_of(body) if body else (size.width - column) // 2
    indent = gap(max(min(edge + 1, size.width - column - 1), 1))
    above = [[gap(inset), *line] for line in body]
    above += [[indent, *line] for line in key] + [[]] * spare + [[indent, *line] for line in said]
    free = max(size.height - 3 - len(above) - len(notice), 0)
    top = (free + 2) // 3
    above = [bars.header(view.scene, size.width, view.now), *[[]] * top, *above]
    below = [[indent, *line] for line in notice] + [[]] * (free - top)
    below.append(bars.key_bar(view, size.width))
    above = above[max(len(above) + len(below) + 1 - size.height, 0) :]
    return Frame(
        [fit(line, size.width) for line in above],
        [indent, *label],
        [fit(line, size.width) for line in below],
    )


def _body(view: View, size: Size) -> Block:
    scene = view.scene
    if isinstance(scene, MenuScene):
        return draw_menu(scene, view.position, size)
    if isinstance(scene, RoomScene):
        return draw_room(scene, view, size)
    current = view.preview if view.prompt.pegs and view.typed else scene.pending
    board = BoardView(scene.rules, scene.rows, scene.secret, scene.caption, current, scene.notes)
    return framed_board(scene.title, board, size, won=scene.secret is not None)


def _legend(view: View, width: int, height: int) -> Block:
    scene = view.scene
    if isinstance(scene, MenuScene) or (isinstance(scene, RoomScene) and not scene.table.live):
        return []
    crossed = scene.crossed if isinstance(scene, RoomScene) else frozenset()
    return legend(scene.rules, width, height, crossed)


def _remarks(view: View) -> list[Remark]:
    scene = view.scene
    if isinstance(scene, BoardScene):
        return list(scene.remarks)
    if not isinstance(scene, RoomScene):
        return []
    if scene.table.live and scene.board and scene.board.solved:
        return [Remark(room.WIN, "win")]
    return room.result(scene) + match.verdict(scene)


def _crowded(view: View) -> bool:
    """Whether so many boards are on show that they need every line."""
    scene = view.scene
    return isinstance(scene, RoomScene) and is_wall(scene) and len(scene.table.players) > 12


def _remark(remark: Remark, width: int) -> Block:
    if remark.tone == "win":
        lines = wrapped(f" ★ {remark.text} ★ ", width, "win")
        stars = [Span("★ ", f"rim-{peg_style(color)}") for color in "RYBGPO"]
        return [[*lines[0], gap(1), *stars]] if cells(remark.text) + 20 < width else lines
    return wrapped(remark.text, width, remark.tone)


def _question(view: View, width: int, crowded: bool) -> tuple[Block, Line]:
    """Any lines that the question needs above the input, and the label beside it."""
    prompt = view.prompt
    if view.aside:
        about = [] if view.aside is SAY else wrapped(f"{view.aside.help}.", width, "muted")
        return about, [Span(f"{view.aside.word.capitalize()}: ", "accent")]
    if not prompt.label and cells(prompt.status) + _ANSWER_SPACE <= width and crowded:
        return [], [Span(f"{prompt.status} › ".lstrip(), "muted")]
    status = wrapped(prompt.status, width, "muted") if prompt.status else []
    if not prompt.label:
        return status, [Span("› ", "muted")]
    if cells(prompt.label) + _ANSWER_SPACE > width:
        return status + wrapped(prompt.label, width, "accent"), [Span("› ", "accent")]
    return status, [Span(f"{prompt.label} ", "accent")]
