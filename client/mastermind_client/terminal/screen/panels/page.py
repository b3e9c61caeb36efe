"""A page to read, such as the help or a review, in a box that scrolls."""

import math

from mastermind_client.terminal.screen.drawing.blocks import (
    centered,
    hanging,
    indented,
    inside_box,
    snug_box,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.pegs import clue_marks, narrow_pegs, wide_pegs
from mastermind_client.terminal.screen.drawing.qr import draw_qr
from mastermind_client.terminal.screen.drawing.spans import Block, Line, Size, Span, gap, width_of
from mastermind_client.terminal.ui.review_words import way_to_retry
from mastermind_shared.language import tr
from mastermind_shared.view.prose import (
    ChartRow,
    Narrowing,
    Page,
    PageLine,
    PegLine,
    Remark,
    Split,
    TryAgain,
)

_WIDEST = 90
_COLUMNS_PER_WIDE_PEG = 5
"""The peg, the gap after it and its clue mark."""
_AROUND_PEGS = 4
_SHORTEST_BAR = 10
_LONGEST_BAR = 24
_INDENT_BELOW_GUESS = 4
_LONGEST_GROUP = 16
_LINES_IN_SIGHT_BELOW_QR = 2
_CHART_CELLS = (" ", "▄", "█")
_WIDEST_CHART_COLUMN = 3


def draw_page(page: Page, scrolled: int, space: Size, *, ascii: bool) -> tuple[Block, int]:
    """The part that is in sight, and the furthest that the page can scroll."""
    width = min(space.width, _WIDEST)
    inside = inside_box(Size(width, space.height))
    lines: Block = []
    for item in page.lines:
        lines += _item_lines(item, inside.width)
    if page.qr_address is not None:
        lines = _qr_above(len(lines), page.qr_address, inside, ascii) + lines

    end = max(len(lines) - inside.height, 0)
    first = min(scrolled, end)
    title = tr("{title} (more ↓)", title=page.title) if first < end else page.title
    return snug_box(title, lines[first : first + inside.height], width), end


def _qr_above(text_height: int, address: str, space: Size, ascii: bool) -> Block:
    """A code that leaves all of the text in sight, or else the start of it, or else no code."""
    for lines_in_sight in (text_height, _LINES_IN_SIGHT_BELOW_QR):
        above_text = Size(space.width, space.height - lines_in_sight)
        qr = draw_qr(address, above_text, large=True, ascii=ascii)
        if qr:
            return centered(qr, space.width)
    return []


def _item_lines(item: PageLine, width: int) -> Block:
    match item:
        case Narrowing():
            return _narrowing(item, width)
        case Split():
            return indented(_split(item, width - _INDENT_BELOW_GUESS), _INDENT_BELOW_GUESS)
        case TryAgain():
            way = wrapped(way_to_retry(item), width - _INDENT_BELOW_GUESS, "accent")
            return indented(way, _INDENT_BELOW_GUESS)
        case ChartRow():
            return [_chart_row(item, width)]
        case PegLine():
            line = _peg_line(item, width)
            if item.clue:
                line.append(Span(f"  {item.clue.text}", "muted"))
            return [line]
        case Remark():
            return hanging(item.text, width, item.tone)
        case str():
            return hanging(item, width)


def _chart_row(row: ChartRow, width: int) -> Line:
    """The columns widen to use the room, and the widest have a gap between them."""
    label = f"{row.label} "
    column_width = max((width - len(label)) // len(row.halves), 1)
    between = ""
    if column_width >= _WIDEST_CHART_COLUMN:
        between = " "
        column_width = _WIDEST_CHART_COLUMN - len(between)
    columns = between.join(_CHART_CELLS[halves] * column_width for halves in row.halves)
    return [Span(label, "muted"), Span(columns, "accent")]


def _peg_line(item: PegLine, width: int) -> Line:
    line = [Span(f"{item.label} ")]
    if width >= len(item.label) + _COLUMNS_PER_WIDE_PEG * len(item.code) + _AROUND_PEGS:
        line += wide_pegs(item.code)
    else:
        line += narrow_pegs(item.code)
    if item.clue:
        line += [gap(2), *clue_marks(item.clue)]
    return line


def _narrowing(item: Narrowing, width: int) -> Block:
    """A guess, with its bar beside it if there is room, and otherwise below."""
    guess = _peg_line(item.row, width)
    spare = width - width_of(guess) - item.longest_text
    if spare >= _SHORTEST_BAR:
        return [[*guess, gap(2), *_bar(item, min(spare, _LONGEST_BAR))]]
    return [guess, [gap(_INDENT_BELOW_GUESS), *_bar(item, min(width // 3, _LONGEST_BAR))]]


def _split(item: Split, width: int) -> Block:
    """A guess, and under it a bar for each group. Where it fits, one cell is one code."""
    guess = _peg_line(item.row, width)
    if width_of(guess) + 2 + len(item.text) <= width:
        heading = [[*guess, gap(2), Span(item.text, "muted")]]
    else:
        heading = [guess, *wrapped(item.text, width, "muted")]
    codes_per_cell = max(item.largest / min(_LONGEST_GROUP, max(width // 4, 1)), 1)
    bars = ["■" * max(round(size / codes_per_cell), 1) for size in item.groups]
    return heading + wrapped(" ".join(bars), width, "accent")


def _bar(item: Narrowing, length: int) -> Line:
    before = math.ceil(item.before * length)
    after = math.ceil(item.after * length)
    return [
        Span("█" * after, "accent"),
        Span("░" * (before - after), "muted"),
        gap(length - before),
        Span(f" {item.text}"),
    ]
