"""The names of those who have come, side by side."""

from collections.abc import Sequence

from mastermind_client.terminal.screen.drawing.blocks import flowed
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span
from mastermind_client.terminal.ui.labels import and_more, with_colon


def draw_names(names: Sequence[str], space: Size, title: str = "") -> Block:
    """As many of the first as fit, and a count of the rest."""
    heading = [[Span(with_colon(title), "muted")]] if title else []
    for count in range(len(names), 0, -1):
        pieces = [[Span(name, "strong")] for name in names[:count]]
        if count < len(names):
            pieces.append([Span(and_more(len(names) - count), "muted")])
        lines = flowed(heading + pieces, space.width, spacing=2)
        if len(lines) <= space.height:
            return lines
    return []
