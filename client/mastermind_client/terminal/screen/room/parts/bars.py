"""The bar that shows how close a racer is. It warms as it fills, unless it is a team's."""

from mastermind_client.terminal.screen.drawing.spans import Line, Span, fit, gap
from mastermind_client.terminal.screen.drawing.theme import team_ink
from mastermind_shared.language import cached_by_language
from mastermind_shared.solver import Count
from mastermind_shared.text import cells
from mastermind_shared.view.codes_left import codes_left_note
from mastermind_shared.view.room.model import BoardView

THIN = "■"
"""Bars of this keep apart on lines that follow each other."""
SOLID = "█"


_TRACKS = {THIN: "·", SOLID: "░"}
_NEAR = 0.7
_MANY_CODES = 32_768


def bar(board: BoardView, width: int, fill: str = THIN) -> Line:
    """Exactly this wide. Only a solved board fills it."""
    if board.closeness is None or width <= 0:
        return [gap(max(width, 0))]
    filled = round(board.closeness.share * width)
    if not board.solved:
        filled = min(filled, width - 1)
    style = team_ink(board.color) if board.color else bar_style(board)
    return [Span(fill * filled, style), Span(_TRACKS[fill] * (width - filled), "muted")]


def labelled_bar(board: BoardView, width: int) -> Line:
    """The bar and its brief label, in exactly this width."""
    label_width = brief_width()
    if board.closeness is None or width <= label_width:
        return bar(board, width)
    label_width = max(label_width, min(1 + cells(board.closeness.brief), width))
    label = [Span(f" {board.closeness.brief}", "muted")]
    return bar(board, width - label_width) + fit(label, label_width)


@cached_by_language
def brief_width() -> int:
    """The room for a brief label and the gap before it, which keeps the bars of one length."""
    return 1 + cells(codes_left_note(Count(_MANY_CODES)))


def bar_style(board: BoardView) -> str:
    if board.solved:
        return "good"
    if board.finished or board.closeness is None:
        return "muted"
    return "bar-near" if board.closeness.share >= _NEAR else "bar-far"
