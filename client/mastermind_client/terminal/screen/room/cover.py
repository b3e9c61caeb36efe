"""What stands in place of the board while a shared terminal changes hands."""

from mastermind_client.terminal.screen.drawing.blocks import (
    blank_lines,
    box,
    each_centered,
    inside_box,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.spans import Block, Size

_LARGEST = Size(width=48, height=9)


def draw_cover(text: str, space: Size) -> Block:
    size = Size(min(space.width, _LARGEST.width), min(space.height, _LARGEST.height))
    inside = inside_box(size)
    lines = each_centered(wrapped(text, max(inside.width, 2), "accent"), inside.width)
    return box("", blank_lines((inside.height - len(lines)) // 2) + lines, size)
