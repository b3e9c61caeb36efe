"""A QR code in cells. It is black on white in any theme, since many cameras can read no other."""

from functools import lru_cache
from itertools import groupby

from mastermind_client.terminal.screen.drawing.pixels import in_half_blocks
from mastermind_client.terminal.screen.drawing.spans import Block, Line, Size, Span
from mastermind_shared.view.qr import DARK, LIGHT, qr_rows

_BORDERS = (4, 2)
"""In squares: the standard's, and a thinner one for a tight place."""
_LARGEST_SCALE = 4


def draw_qr(address: str, space: Size, *, large: bool, ascii: bool) -> Block:
    """The smallest code, or the largest that fits if `large`. Nothing if none fits."""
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
    side = LIGHT * border
    bordered = [f"{side}{row}{side}" for row in qr_rows(address)]
    end = [LIGHT * len(bordered[0])] * border
    lines = []
    for text in in_half_blocks([*end, *bordered, *end], DARK, scale):
        lines.append([_span("".join(run), ascii) for _, run in groupby(text)])
    return tuple(lines)


def _span(run: str, ascii: bool) -> Span:
    """A dark cell has a dark background too, because many fonts leave a gap between lines."""
    if not run.startswith("█"):
        return Span(run, "qr")
    return Span(" " * len(run) if ascii else run, "qr-dark")
