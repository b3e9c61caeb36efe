"""A line as the cells of prompt-toolkit's screen.

prompt-toolkit writes only the cells that changed, and counts on knowing where that leaves the
cursor. But terminals disagree on the width of a joined emoji, a flag or a letter with marks: one
takes a cell too few, and another takes four too many. So a line that holds such a grapheme is
*pinned*: whenever it changes it is erased and written whole, and after each such grapheme the
cursor is sent to the column where the next belongs.
"""

from functools import lru_cache
from typing import NamedTuple

from prompt_toolkit.layout.screen import Char

from mastermind_client.terminal.screen.drawing.spans import Span
from mastermind_shared.text import cells, graphemes, has_agreed_width

_COVERED = Char("", "")
"""A cell under the right part of a wide character."""
_KEPT_BLANK = Char(" ", "fg:ansidefault")
"""prompt-toolkit leaves out the blanks at the end of a line, unless they have a color."""
_ERASE_LINE = "\x1b[2K"
_JOINER = "\u200d"


class CellRow(NamedTuple):
    """Both are by column."""

    chars: dict[int, Char]
    escapes: dict[int, str]
    """What is sent before a column's character. Only a pinned row has any."""


@lru_cache(maxsize=512)
def row_of(line: tuple[Span, ...]) -> CellRow:
    """Plain blanks are left out, since the screen starts blank."""
    row = CellRow(chars={}, escapes={})
    column = 0
    for span in line:
        for char in _chars(span.text, span.style):
            end = column + char.width
            if char.style or char.char != " ":
                row.chars[column] = char
                if not has_agreed_width(char.char):
                    row.escapes[0] = _ERASE_LINE
                    row.escapes[end] = _move_to_column(end)
            if char.width > 1:
                row.chars.update(dict.fromkeys(range(column + 1, end), _COVERED))
            column = end
    return row


def written_whole(row: CellRow, width: int, mark: str) -> CellRow:
    """The row with a mark on every cell, so that none equals a cell with another mark, or none."""
    chars = {column: _marked(row.chars.get(column, _KEPT_BLANK), mark) for column in range(width)}
    return CellRow(chars, row.escapes)


def _marked(char: Char, mark: str) -> Char:
    """A part of a style in square brackets does not show."""
    return _char(char.char, f"{char.style} [{mark}]", char.width)


def _move_to_column(column: int) -> str:
    return f"\x1b[{column + 1}G"


@lru_cache(maxsize=2048)
def _chars(text: str, style: str) -> tuple[Char, ...]:
    """One for each grapheme that takes any room."""
    style_class = f"class:{style}" if style else ""
    chars = []
    for grapheme in graphemes(text):
        width = cells(grapheme)
        if width > 0:
            # A joiner at the end would make some terminals swallow the next cell.
            chars.append(_char(grapheme.rstrip(_JOINER), style_class, width))
    return tuple(chars)


@lru_cache(maxsize=4096)
def _char(grapheme: str, style: str, width: int) -> Char:
    char = Char(grapheme, style)
    # prompt-toolkit adds up the parts of a joined emoji, and would skip the cells after it.
    char.width = width
    return char
