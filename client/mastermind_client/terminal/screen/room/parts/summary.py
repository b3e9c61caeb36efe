"""The class summary, which the owner sees between rounds."""

from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.blocks import (
    abridged,
    flowed,
    indented,
    inside_box,
    snug_box,
    wrapped,
    wrapped_after,
)
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span, clickable
from mastermind_client.terminal.screen.panels.key_bar import key_label
from mastermind_client.terminal.screen.panels.messages import draw_remarks
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.labels import mid_sentence, with_colon
from mastermind_shared.language import tr, trc
from mastermind_shared.view import actions
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.lesson.model import ClassSummary

LOWEST_SUMMARY = 6
_WIDEST = 96
_INDENT = 2


def draw_summary(summary: ClassSummary, space: Size) -> Block:
    """In a box that is as high as it needs, and may be."""
    width = min(space.width, _WIDEST)
    inner_width, inner_height = inside_box(Size(width, space.height))
    boards = _boards_to_discuss(summary, inner_width)
    lines = draw_remarks(summary.remarks, inner_width) + boards
    if len(lines) > inner_height:
        lines = _in_brief(summary.remarks, Size(inner_width, inner_height - len(boards) - 1))
        pointer = Span(tr('… see "{command}"', command=actions.SUMMARY.typed), "muted")
        lines = [*(lines + boards)[: inner_height - 1], [pointer]]
    return snug_box(summary.title, lines, width)


def draw_summary_key(summary: ClassSummary) -> Block:
    """For a place that has only a line for it."""
    return [key_label(actions.SUMMARY, mid_sentence(summary.title))]


def _in_brief(remarks: Sequence[Remark], space: Size) -> Block:
    """The first and the last remark, and a line for as many as fit of the names between them."""
    first = draw_remarks(remarks[:1], space.width)
    last = draw_remarks(remarks[1:][-1:], space.width)
    between: Block = []
    for remark in remarks[1:-1]:
        between += abridged(remark.text, Size(space.width, 1), remark.tone)
    return first + between[: max(space.height - len(first) - len(last), 0)] + last


def _boards_to_discuss(summary: ClassSummary, width: int) -> Block:
    if summary.pending:
        return wrapped(summary.pending, width, "muted")
    if not summary.boards:
        return []
    key = key_label(actions.PRESENT, trc("what a key does", "presents the first"))
    lines = flowed([[Span(tr("Worth discussing"), "accent")], key], width, spacing=3)
    for board in summary.boards:
        reason = wrapped_after(with_colon(board.name), board.reason, width - _INDENT)
        click = UseAction(actions.PRESENT, board.name)
        lines += indented([clickable(line, click) for line in reason], _INDENT)
    return lines
