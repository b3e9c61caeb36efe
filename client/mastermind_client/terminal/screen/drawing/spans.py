"""Styled text, and how one line of it is measured and fitted. Widths are in terminal cells.

A `Span` is text in one style, a `Line` is spans side by side, and a `Block` is lines.
"""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from mastermind_client.terminal.screen.drawing.clicks import Click
from mastermind_shared.text import cells, clipped, printable


class Span(NamedTuple):
    text: str
    style: str = ""
    """A name from theme.py, or several with commas between them."""
    click: Click | None = None


Line: TypeAlias = list[Span]
Block: TypeAlias = list[Line]


class Size(NamedTuple):
    width: int
    height: int


_text_of = attrgetter("text")


@lru_cache(maxsize=256)
def gap(width: int) -> Span:
    return Span(" " * width)


def width_of(line: Line) -> int:
    # Every line of a repaint is measured, and `map` keeps the loop out of the interpreter.
    return sum(map(cells, map(_text_of, line)))


def joined(pieces: list[Line], spacing: int) -> Line:
    """Pieces side by side, with a gap between each and the next."""
    line: Line = []
    for index, piece in enumerate(pieces):
        if index > 0:
            line.append(gap(spacing))
        line += piece
    return line


def fit(line: Line, width: int) -> Line:
    """The line, safe to print, and padded or cut to exactly this width."""
    if not "".join(map(_text_of, line)).isprintable():
        line = [span._replace(text=printable(span.text)) for span in line]
    spare = width - width_of(line)
    if spare >= 0:
        return [*line, gap(spare)]
    return _cut(line, width)


def _cut(line: Line, width: int) -> Line:
    """The start of a line that is too long. The span that overflows ends in an ellipsis."""
    kept: Line = []
    free = width
    for span in line:
        if cells(span.text) <= free:
            kept.append(span)
            free -= cells(span.text)
            continue
        if free > 0:
            text = clipped(span.text, free - 1) + "…"
            kept += [span._replace(text=text), gap(free - cells(text))]
        break
    return kept


def spread(left: Line, right: Line, width: int) -> Line:
    """Two lines at opposite ends. The left one gives way."""
    return [*fit(left, max(width - width_of(right), 0)), *right]


def clickable(line: Line, click: Click) -> Line:
    return [Span(span.text, span.style, click) for span in line]


def click_at(line: Line, column: int) -> Click | None:
    end = 0
    for span in line:
        end += cells(span.text)
        if column < end:
            return span.click
    return None
