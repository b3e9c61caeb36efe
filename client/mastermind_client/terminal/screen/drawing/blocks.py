"""The ways of arranging lines: wrapped, centered, side by side, or in a box."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from mastermind_client.terminal.screen.drawing.spans import (
    Block,
    Line,
    Size,
    Span,
    fit,
    gap,
    width_of,
)
from mastermind_client.terminal.ui.labels import and_more
from mastermind_shared.text import cells, hanging_lines, printable, wrapped_lines

BOX_SIDES = 4
"""The columns that a box takes: its border and one cell of padding, at each side."""
BOX_ENDS = 2
"""The lines that a box takes: its top and its bottom."""
_NARROWEST_TEXT = 2


def widest(block: Block) -> int:
    return max(map(width_of, block), default=0)


def margin_of(block: Block) -> int:
    """How many columns are blank at the block's left."""
    margins = []
    for line in block:
        blank = 0
        for span in line:
            text = span.text.lstrip()
            blank += len(span.text) - len(text)
            if text:
                margins.append(blank)
                break
    return min(margins, default=0)


def blank_lines(count: int) -> Block:
    return [[] for _ in range(count)]


def padded(block: Block, height: int) -> Block:
    """The block, with blank lines after it if it is lower than this."""
    return block + blank_lines(height - len(block))


def shortened(block: Block, height: int) -> Block:
    """The block, or as much of it as fits above a count of the rest."""
    if len(block) <= height or height < 2:
        return block[: max(height, 0)]
    shown = block[: height - 1]
    return [*shown, [Span(and_more(len(block) - len(shown)), "muted")]]


def indented(block: Block, columns: int) -> Block:
    indent = gap(columns)
    return [[indent, *line] for line in block]


def centered(block: Block, width: int) -> Block:
    """The block as a whole moved to the middle, keeping its lines aligned."""
    left = max((width - widest(block)) // 2, 0)
    return [[gap(left), *line, gap(width - left - width_of(line))] for line in block]


def stacked(blocks: Sequence[Block]) -> Block:
    """Blocks one above the other, centered on the widest."""
    width = max(map(widest, blocks), default=0)
    return [line for block in blocks for line in centered(block, width)]


def each_centered(block: Block, width: int) -> Block:
    """Every line in the middle by itself, and cut if it is too long."""
    return [centered([fit(line, min(width_of(line), width))], width)[0] for line in block]


def wrapped(text: str, width: int, style: str = "") -> Block:
    """Text broken between words, or inside one that is longer than a line."""
    return [[Span(line, style)] for line in _lines_of(text, width)]


def hanging(text: str, width: int, style: str = "") -> Block:
    """As `wrapped`, but an indent is kept, and a second column wraps under itself."""
    return [[Span(line, style)] for line in _hanging_lines_of(text, width)]


def abridged(text: str, space: Size, style: str = "") -> Block:
    """As `wrapped`. If there are too many lines, the last that fits ends in an ellipsis."""
    width = max(space.width, _NARROWEST_TEXT)
    lines = wrapped(text, width, style)
    if len(lines) <= space.height:
        return lines
    rest = " ".join(line[0].text for line in lines[space.height - 1 :])
    return [*lines[: space.height - 1], fit([Span(rest, style)], width)]


def wrapped_after(name: str, text: str, width: int) -> Block:
    """As `wrapped`, after a name that stands out."""
    first_line, *other_lines = wrapped(f"{name} {text}", width)
    start = first_line[0].text
    return [[Span(start[: len(name)], "strong"), Span(start[len(name) :])], *other_lines]


@lru_cache(maxsize=512)
def _lines_of(text: str, width: int) -> Sequence[str]:
    """Wrapping is slow, and the same text is drawn again for every key."""
    text = printable(text)
    if cells(text) <= width:
        return [text]
    return wrapped_lines(text, width)


@lru_cache(maxsize=512)
def _hanging_lines_of(text: str, width: int) -> Sequence[str]:
    return hanging_lines(printable(text), width)


def flowed(pieces: Iterable[Line], width: int, spacing: int = 1) -> Block:
    """Pieces set side by side, on as many lines as they need."""
    block: Block = []
    used = 0
    for piece in pieces:
        needed = width_of(piece)
        if block and used + spacing + needed <= width:
            block[-1] += [gap(spacing), *piece]
            used += spacing + needed
        else:
            block.append(list(piece))
            used = needed
    return block


def beside(blocks: Sequence[Block], spacing: int = 0) -> Block:
    """Blocks as columns, with their tops level."""
    height = max(map(len, blocks), default=0)
    result = blank_lines(height)
    for index, block in enumerate(blocks):
        width = widest(block)
        for line, piece in zip(result, padded(block, height), strict=True):
            if index > 0:
                line.append(gap(spacing))
            line += [*piece, gap(width - width_of(piece))]
    return result


def inside_box(size: Size) -> Size:
    """The space for content in a box of this size. It is at least a line high."""
    return Size(size.width - BOX_SIDES, max(size.height - BOX_ENDS, 1))


def box(
    title: str, content: Block, size: Size, style: str = "frame", title_style: str = "strong"
) -> Block:
    """A frame of exactly this size. Content that does not fit is cut."""
    inner_width = max(size.width - BOX_SIDES, 0)
    inner_height = max(size.height - BOX_ENDS, 0)

    heading: Line = []
    if title:
        text = f" {title} "
        heading = fit([Span(text, title_style)], min(cells(text), inner_width))
    rest_of_top = "─" * (inner_width - width_of(heading))
    top = [Span("╭─", style), *heading, Span(f"{rest_of_top}─╮", style)]
    bottom = [Span(f"╰─{'─' * inner_width}─╯", style)]

    side, padding = Span("│", style), gap(1)
    rows = [
        [side, padding, *fit(line, inner_width), padding, side]
        for line in padded(content, inner_height)[:inner_height]
    ]
    return [top, *rows, bottom]


def snug_box(title: str, content: Block, width: int) -> Block:
    """A frame that is just as high as its content needs."""
    return box(title, content, Size(width, len(content) + BOX_ENDS))
