"""The whole screen, as a pure function of its state and the window's size.

From top to bottom:

    header      the room, the round and the clock
    body        a menu, a board or a room
    legend      the colors, and what the marks mean
    messages    results, and a question too long to stand beside the input
    input line  our label, and after it what is being typed
    notice      a mistake, or what an action had to say
    key bar

An open page takes the place of everything between the header and the key bar. No first screen
is a page, so that panel is imported when it is wanted.
"""

from typing import NamedTuple

from msgspec.structs import replace

from mastermind_client.terminal.screen.drawing.blocks import (
    blank_lines,
    indented,
    margin_of,
    padded,
    widest,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.spans import Block, Line, Size, Span, fit, gap
from mastermind_client.terminal.screen.panels.board import (
    draw_framed_board,
    fitted_rules,
    height_of_every_row,
)
from mastermind_client.terminal.screen.panels.board_rows import BoardContent
from mastermind_client.terminal.screen.panels.header import draw_header
from mastermind_client.terminal.screen.panels.key_bar import draw_key_bar
from mastermind_client.terminal.screen.panels.legend import draw_legend
from mastermind_client.terminal.screen.panels.menu import draw_menu
from mastermind_client.terminal.screen.panels.messages import (
    LEAST_PART_HEIGHT,
    DrawnQuestion,
    draw_question,
    draw_question_of_action,
    draw_remarks,
    part_of,
)
from mastermind_client.terminal.screen.room.body import (
    draw_room,
    is_crowded,
    lines_for_lit_rows,
    remarks_on,
)
from mastermind_client.terminal.screen.state import ScreenState
from mastermind_client.terminal.ui.scenes import MenuScene, RoomScene, Scene
from mastermind_shared.text import printable
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import RulesView, rules_view

_FIXED_LINES = 3
"""The header, the input line and the key bar."""
_LEAST_BODY_HEIGHT = 3
_BESIDE_LIT_ROWS = 2
"""The newest row, and the line that counts the rows left out."""
_AMPLE_TEXT_HEIGHT = 10
"""Remarks that are longer than this push no row of a board out of sight."""
_ROOMY_HEIGHT = 20
"""From this height, lines are kept free for messages, so that the board stays put as they come."""
_RESERVED_NOTICE_LINES = 2
_MOST_NOTICE_LINES = 12
_ROOMY_LEGEND_LINES = 3

_MARGIN = 1
_NARROWEST_TEXT = 2
_USUAL_TEXT_WIDTH = 64
_WIDE_TEXT_WIDTH = 78
_WIDE_WINDOW = 120


class Frame(NamedTuple):
    """Every line of the window, parted at the input line."""

    above: Block
    label: Line
    """What stands before the typed text."""
    below: Block
    page_end: int = 0
    """How far the open page can scroll in this window."""


class _Regions(NamedTuple):
    """What lies between the header and the key bar, before it is moved into place."""

    body: Block
    legend: Block
    messages: Block
    label: Line
    notice: Block


def draw(state: ScreenState, window: Size) -> Frame:
    """Fill the window exactly. The input and the newest row are the last to give way."""
    crowded = isinstance(state.scene, RoomScene) and is_crowded(state.scene.view, window)
    text_width = _text_width(window.width, crowded)
    space = Size(window.width, window.height - _FIXED_LINES)

    if state.page:
        from mastermind_client.terminal.screen.panels.page import draw_page

        page, page_end = draw_page(state.page, state.scrolled, space, ascii=state.ascii)
        regions = _Regions(body=page, legend=[], messages=[], label=[], notice=[])
    else:
        regions, page_end = _scene_regions(state, window, text_width, crowded), 0

    frame = _positioned(regions, space, text_width)
    above = [draw_header(state.scene, window.width, state.now), *frame.above]
    below = [*frame.below, draw_key_bar(state, window.width)]
    return _cropped(Frame(above, frame.label, below, page_end), window)


def draw_fault(message: str, label: str, window: Size) -> Frame:
    """What is shown when a scene cannot be drawn: why not, and the question, which still works."""
    above = wrapped(message, window.width, "bad") + wrapped(label, window.width, "accent")
    return _cropped(Frame(above, label=[Span("› ", "accent")], below=[]), window)


def _text_width(window_width: int, crowded: bool) -> int:
    """The width of the column that the legend, the messages and the notice share."""
    available = max(window_width - 2 * _MARGIN, _NARROWEST_TEXT)
    if crowded or window_width > _WIDE_WINDOW:
        return min(available, _WIDE_TEXT_WIDTH)
    return min(available, _USUAL_TEXT_WIDTH)


def _scene_regions(state: ScreenState, window: Size, text_width: int, crowded: bool) -> _Regions:
    """Share out the lines: the body's least, then the notice, the messages and the legend."""
    roomy = window.height >= _ROOMY_HEIGHT and not crowded
    remarks = draw_remarks(_remarks_of(state.scene), text_width)
    notice = draw_remarks([state.notice] if state.notice else [], text_width)
    if roomy:
        notice = padded(notice, _RESERVED_NOTICE_LINES)

    free = window.height - _FIXED_LINES
    question = _question(state, text_width, crowded)
    if len(notice) + len(question.lines) + _LEAST_BODY_HEIGHT > free:
        without_status = state._replace(prompt=replace(state.prompt, status=""))
        question = _question(without_status, text_width, crowded)
    free -= len(question.lines)
    # Remarks give way to a notice, which goes as soon as the player types.
    least_remarks = 0 if state.notice else min(len(remarks), LEAST_PART_HEIGHT)
    least_notice = min(len(notice), LEAST_PART_HEIGHT)
    least_body = _least_body_height(state, free, most=free - least_remarks - least_notice)

    notice_height = min(free - least_body - least_remarks, window.height // 2, _MOST_NOTICE_LINES)
    notice = part_of(notice, max(notice_height, 1), state.part)
    free -= len(notice)

    remarks = part_of(remarks, free - least_body, state.part)
    messages = remarks + question.lines
    free -= len(remarks)

    legend_height = min(_legend_height(roomy, crowded), max(free - least_body, 0))
    legend = _legend(state.scene, Size(text_width, legend_height))
    free -= len(legend)

    if roomy and not messages and free > least_body:
        messages = blank_lines(1)
        free -= 1

    body_height = max(free, 0)
    body = _body(state, Size(window.width, body_height))[:body_height]
    return _Regions(body, legend, messages, question.label, notice)


def _question(state: ScreenState, width: int, crowded: bool) -> DrawnQuestion:
    view = state.scene.view if isinstance(state.scene, RoomScene) else None
    if state.borrower:
        return draw_question_of_action(state.borrower, width, view.chat_audience if view else "")
    is_paused = view is not None and bool(view.paused)
    return draw_question(state.prompt, width, compact=crowded, is_paused=is_paused)


def _least_body_height(state: ScreenState, free: int, most: int) -> int:
    """Enough for all of a puzzle's rows if that can be, or else for the rows that are lit."""
    scene, needed = state.scene, _LEAST_BODY_HEIGHT
    if isinstance(scene, RoomScene):
        needed = max(needed, lines_for_lit_rows(scene.view) + _BESIDE_LIT_ROWS)
    elif isinstance(scene, BoardScene):
        every_row = height_of_every_row(_board_of(scene))
        for_lit_rows = bool(scene.secret) + len(scene.highlights) + _BESIDE_LIT_ROWS
        if scene.is_fitted and (every_row <= most or not scene.highlights):
            needed = every_row
        else:
            needed = max(needed, min(every_row, max(for_lit_rows, free - _AMPLE_TEXT_HEIGHT)))
    return max(min(needed, most), 0)


def _remarks_of(scene: Scene) -> list[Remark]:
    match scene:
        case RoomScene():
            return remarks_on(scene.view)
        case BoardScene() if scene.reminder:
            return [Remark(scene.reminder), *scene.remarks]
        case BoardScene():
            return list(scene.remarks)
        case MenuScene():
            return []


def _legend_height(roomy: bool, crowded: bool) -> int:
    if crowded:
        return 0
    return _ROOMY_LEGEND_LINES if roomy else 1


def _legend(scene: Scene, space: Size) -> Block:
    if isinstance(scene, BoardScene):
        return draw_legend(rules_view(scene.rules), space, crossed="")
    if isinstance(scene, RoomScene) and scene.view.presentation:
        return draw_legend(scene.view.presentation.rules, space, crossed="")
    if isinstance(scene, RoomScene) and scene.view.live:
        return draw_legend(scene.view.rules, space, crossed=scene.view.crossed)
    return []


def _body(state: ScreenState, space: Size) -> Block:
    scene = state.scene
    match scene:
        case MenuScene():
            return draw_menu(scene, state.selected, space)
        case RoomScene():
            return draw_room(
                scene.view, state.preview, space, state.now, state.part, ascii=state.ascii
            )
        case BoardScene():
            board = _board_of(scene)
            if scene.is_fitted and height_of_every_row(board) >= space.height and not scene.pending:
                board = board._replace(current=None)  # The input line shows what is typed.
            elif state.prompt.code_rules is not None and state.typed:
                board = board._replace(current=state.preview)
            return draw_framed_board(scene.title, board, space, won=scene.won)


def _board_of(scene: BoardScene) -> BoardContent:
    return BoardContent(
        rules=_board_rules(scene),
        rows=scene.rows,
        secret=scene.secret,
        caption=scene.caption,
        current=scene.pending,
        highlights=scene.highlights,
        needs_every_row=scene.is_fitted,
    )


def _board_rules(scene: BoardScene) -> RulesView:
    rules = rules_view(scene.rules)
    if not scene.is_fitted:
        return rules
    height = len(scene.rows) if scene.pending is None else len(scene.rows) + 1
    return fitted_rules(rules, scene.rows, height)


def _positioned(regions: _Regions, space: Size, text_width: int) -> Frame:
    """Center the body, line the text up under it, and put a third of the free lines on top."""
    body_indent = (space.width - widest(regions.body)) // 2
    if regions.body:
        left_edge = body_indent + margin_of(regions.body)
    else:
        left_edge = (space.width - text_width) // 2
    furthest_indent = space.width - text_width - _MARGIN
    text_indent = max(min(left_edge + _MARGIN, furthest_indent), _MARGIN)

    above = indented(regions.body, body_indent)
    above += indented([*regions.legend, *regions.messages], text_indent)
    below = indented(regions.notice, text_indent)

    free = max(space.height - len(above) - len(below), 0)
    free_on_top = (free + 2) // 3  # Rounded up.
    return Frame(
        above=blank_lines(free_on_top) + above,
        label=[gap(text_indent), *regions.label],
        below=below + blank_lines(free - free_on_top),
    )


def _cropped(frame: Frame, window: Size) -> Frame:
    """Give every line the window's width, and drop the top ones if the window is too low."""
    height = len(frame.above) + 1 + len(frame.below)
    excess = max(height - window.height, 0)
    return frame._replace(
        above=[fit(line, window.width) for line in frame.above[excess:]],
        label=[span._replace(text=printable(span.text)) for span in frame.label],
        below=[fit(line, window.width) for line in frame.below],
    )
