"""The input line: its label, and as much of the typed text as fits around the cursor."""

from typing import NamedTuple

from mastermind_client.terminal.screen.drawing.clicks import PlaceCursor
from mastermind_client.terminal.screen.drawing.spans import Line, Span, fit, gap, width_of
from mastermind_shared.text import cells, graphemes

_MOST_CHARACTERS_PER_CELL = 8
"""No more of the text is measured than this allows, so that a huge paste cannot slow a repaint."""


class DrawnInput(NamedTuple):
    line: Line
    cursor_column: int


def draw_input(label: Line, text: str, cursor: int, width: int) -> DrawnInput:
    """`cursor` is an index into the text. The start of a long text scrolls out of sight."""
    reach = width * _MOST_CHARACTERS_PER_CELL
    free = width - width_of(label) - 1  # The cursor needs a cell.
    start = cursor
    for grapheme in reversed(graphemes(text[max(cursor - reach, 0) : cursor])):
        free -= cells(grapheme)
        if free < 0:
            break
        start -= len(grapheme)

    line = list(label)
    index = start
    for grapheme in graphemes(text[start : cursor + reach])[:width]:
        line.append(Span(grapheme, click=PlaceCursor(index)))
        index += len(grapheme)
    rest = gap(max(width - width_of(line), 0))
    line.append(rest._replace(click=PlaceCursor(index)))
    return DrawnInput(fit(line, width), min(width_of(label) + cells(text[start:cursor]), width - 1))
