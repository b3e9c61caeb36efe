"""A QR code in cells. It is black on white in any theme, since many cameras can read no other."""

from functools import lru_cache
from itertools import groupby

from mastermind_client.terminal.screen.drawing.spans import Block, Line, Size, Span
from mastermind_shared.view.qr import DARK, LIGHT, qr_rows

_BORDERS = (4, 2)
"""In squares: the standard's, and a thinner one for a tight place."""
_LARGEST_SCALE = 4

# What stands for an upper and a lower pixel. A dark cell has a dark background too, because many
# fonts leave a gap between lines.
_BOTH_LIGHT = Span(" ", "qr")
_WHOLE_CELLS = {(LIGHT, LIGHT): _BOTH_LIGHT, (DARK, DARK): Span(" ", "qr-dark")}
_HALF_CELLS = {
    (LIGHT, LIGHT): _BOTH_LIGHT,
    (DARK, LIGHT): Span("▀", "qr"),
    (LIGHT, DARK): Span("▄", "qr"),
    (DARK, DARK): Span("█", "qr-dark"),
}


def draw_qr(address: str, space: Size, *, large: bool, ascii: bool) -> Block:
    """The smallest code, or the largest that fits if `large`. Nothing if none fits.

    A square is as many cells wide as the scale, and half as many lines high. So an odd scale needs
    half blocks, which ASCII lacks.
    """
    smallest = 2 if ascii else 1
    largest = _LARGEST_SCALE if large else smallest
    squares = len(qr_rows(address))
    for scale in range(largest, 0, -smallest):
        for border in _BORDERS:
            pixels = scale * (squares + 2 * border)
            if pixels <= space.width and pixels <= 2 * space.height:
                return list(_drawn(address, scale, border, ascii))
    return []


@lru_cache(maxsize=8)
def _drawn(address: str, scale: int, border: int, ascii: bool) -> tuple[Line, ...]:
    rows = _pixel_rows(address, scale, border)
    if len(rows) % 2 == 1:
        rows.append(rows[-1])
    cells = _WHOLE_CELLS if ascii else _HALF_CELLS
    lines = []
    for upper, lower in zip(rows[0::2], rows[1::2], strict=True):
        line = []
        for pair, run in groupby(zip(upper, lower, strict=True)):
            cell = cells[pair]
            line.append(Span(cell.text * len(list(run)), cell.style))
        lines.append(line)
    return tuple(lines)


def _pixel_rows(address: str, scale: int, border: int) -> list[str]:
    side = LIGHT * border
    bordered = [f"{side}{row}{side}" for row in qr_rows(address)]
    end = [LIGHT * len(bordered[0])] * border
    rows = []
    for row in [*end, *bordered, *end]:
        rows += ["".join(square * scale for square in row)] * scale
    return rows
