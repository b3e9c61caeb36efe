"""Styled text and the few ways of arranging it. Widths are in terminal cells."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from mastermind_shared.text import cells, clipped, printable


class Click(NamedTuple):
    """What a mouse click does: one of the gestures of `Controls`, with its argument."""

    gesture: str
    argument: str = ""


class Span(NamedTuple):
    text: str
    style: str = ""
    click: Click | None = None


Line: TypeAlias = list[Span]
Block: TypeAlias = list[Line]


_text = attrgetter("text")


class Size(NamedTuple):
    width: int
    height: int


def width_of(line: Line) -> int:
    return sum(map(cells, map(_text, line)))


def widest(block: Block) -> int:
    return max(map(width_of, block), default=0)


def margin_of(block: Block) -> int:
    """The blank columns at the block's left."""
    texts = ("".join(span.text for span in line[:4]) for line in block)
    return min((len(text) - len(text.lstrip()) for text in texts if text.strip()), default=0)


@lru_cache(maxsize=256)
def gap(width: int) -> Span:
    return Span(" " * width)


def fit(line: Line, width: int) -> Line:
    """The line, safe to print, and padded or cut to exactly this width."""
    whole = "".join(map(_text, line))
    if whole.isprintable() and (spare := width - cells(whole)) >= 0:
        return [*line, gap(spare)]
    fitted: Line = []
    for span in line:
        text = printable(span.text)
        if (taken := cells(text)) > width:
            text = clipped(text, width - 1) + "…" * (width > 0)
            return [*fitted, span._replace(text=text), gap(width - cells(text))]
        fitted.append(span if text is span.text else span._replace(text=text))
        width -= taken
    return [*fitted, gap(width)] if width else fitted


def centered(block: Block, width: int) -> Block:
    """The block as a whole moved to the middle, keeping its lines aligned."""
    margin = gap((width - widest(block)) // 2)
    return [[margin, *line, gap(width - len(margin.text) - width_of(line))] for line in block]


def spread(left: Line, right: Line, width: int) -> Line:
    """Two lines at opposite ends. The left one gives way."""
    return [*fit(left, max(width - width_of(right), 0)), *right]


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


def wrapped(text: str, width: int, style: str = "") -> Block:
    """Text broken between words, or inside one that is longer than a line."""
    lines, rest = [], printable(text)
    while cells(rest) > width > 1:
        head = clipped(rest, width)
        space = rest.rfind(" ", 1, len(head) + 1)
        cut = space if space > 0 else len(head)
        lines.append(rest[:cut])
        rest = rest[cut:].lstrip()
    return [[Span(line, style)] for line in [*lines, rest]]


def beside(blocks: Sequence[Block], spacing: int = 0) -> Block:
    widths = [widest(block) for block in blocks]
    rows: Iterable[tuple[Line | None, ...]] = zip_longest(*blocks)
    return [
        [
            span
            for index, (line, width) in enumerate(zip(row, widths, strict=True))
            for span in (
                gap(spacing * bool(index)),
                *(line or []),
                gap(width - width_of(line or [])),
            )
        ]
        for row in rows
    ]


def box(title: str, content: Block, size: Size, style: str = "frame") -> Block:
    """A frame of exactly this size, with one cell of padding at each side."""
    inner = max(size.width - 4, 0)
    heading = fit([Span(f" {title} ", "strong")], min(cells(title) + 2, inner)) if title else []
    side = Span("│", style)
    rows = (content + [[]] * size.height)[: max(size.height - 2, 0)]
    return [
        [Span("╭─", style), *heading, Span("─" * (inner + 1 - width_of(heading)) + "╮", style)],
        *([side, gap(1), *fit(row, inner), gap(1), side] for row in rows),
        [Span(f"╰{'─' * (inner + 2)}╯", style)],
    ]


def shortened(block: Block, height: int) -> Block:
    """The block, or as much of it as fits above a count of the rest."""
    if len(block) <= height or height < 2:
        return block[: max(height, 0)]
    return [*block[: height - 1], [Span(f"and {len(block) - height + 1} more", "muted")]]
