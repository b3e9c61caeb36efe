"""The latest lines of a room's chat."""

from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.blocks import wrapped_after
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span, fit, width_of
from mastermind_shared.view.room.model import ChatLine


def draw_chat(chat: Sequence[ChatLine], space: Size) -> Block:
    """Whole messages, so that each has its speaker. If not even the latest fits, its start."""
    if space.height <= 0:
        return []
    lines: Block = []
    for message in reversed(chat):
        message_lines = wrapped_after(message.speaker, message.text, space.width)
        if len(message_lines) + len(lines) > space.height:
            return lines or _start_of(message_lines, space)
        lines = message_lines + lines
    return lines


def _start_of(lines: Block, space: Size) -> Block:
    *whole, last = lines[: space.height]
    if width_of(last) < space.width:
        return [*whole, [*last, Span("…")]]
    return [*whole, fit(last, space.width - 1)]
