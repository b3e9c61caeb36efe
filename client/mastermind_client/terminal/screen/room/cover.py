"""What stands in place of the board while a shared terminal changes hands."""

from mastermind_client.terminal.screen.drawing.blocks import (
    BOX_ENDS,
    blank_lines,
    box,
    each_centered,
    inside_box,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.spans import Block, Size

_LARGEST = Size(width=64, height=9)


def draw_cover(text: str, space: Size) -> Block:
    if space.height <= BOX_ENDS:
        return wrapped(text, space.width, "accent")[: space.height]
    size = Size(min(space.width, _LARGEST.width), min(space.height, _LARGEST.height))
    inside = inside_box(size)
    lines = each_centered(wrapped(text, max(inside.width, 2), "accent"), inside.width)
    return box("", blank_lines((inside.height - len(lines)) // 2) + lines, size)
