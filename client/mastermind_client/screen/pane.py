"""Lines that are already laid out, put on prompt-toolkit's screen.

A `Window` would place every cell anew for each key, which takes longer than a frame on a large
screen. Here a line's cells are worked out once.
"""

from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import Container, Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent

from mastermind_client.screen.drawing.spans import Block, Line, Span, click_at
from mastermind_client.screen.input.controls import Controls
from mastermind_client.screen.input.mouse import handle_mouse
from mastermind_shared.text import cells, graphemes

_COVERED = Char("", "")
"""A cell under the right part of a wide character."""


class Pane(Container):
    """The lines above the input line, or those below it."""

    def __init__(self, lines: Callable[[], Block], controls: Controls) -> None:
        self._lines = lines
        self._controls = controls
        self._top = 0

    def reset(self) -> None:
        pass

    def get_children(self) -> list[Container]:
        return []

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension.exact(len(self._lines()))

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        self._top = write_position.ypos
        bottom = self._top + write_position.height
        for row, line in zip(range(self._top, bottom), self._lines(), strict=False):
            screen.data_buffer[row].update(_cells_by_column(tuple(line)))
        screen.height = max(screen.height, bottom)
        mouse_handlers.set_mouse_handler_for_range(
            x_min=0, x_max=write_position.width, y_min=self._top, y_max=bottom, handler=self._mouse
        )

    def _mouse(self, event: MouseEvent) -> None:
        lines = self._lines()
        row = event.position.y - self._top
        click = click_at(lines[row], event.position.x) if row < len(lines) else None
        handle_mouse(self._controls, event, click)


def fragments(line: Line) -> StyleAndTextTuples:
    """A line as prompt-toolkit's formatted text."""
    return [(_style_class(span.style), span.text) for span in line if span.text]


def _style_class(style: str) -> str:
    return f"class:{style}" if style else ""


@lru_cache(maxsize=512)
def _cells_by_column(line: tuple[Span, ...]) -> dict[int, Char]:
    """Plain blanks are left out, since the screen starts blank."""
    row: dict[int, Char] = {}
    column = 0
    for span in line:
        for char in _chars(span.text, span.style):
            if char.style or char.char != " ":
                row[column] = char
            if char.width > 1:
                row.update(dict.fromkeys(range(column + 1, column + char.width), _COVERED))
            column += char.width
    return row


@lru_cache(maxsize=2048)
def _chars(text: str, style: str) -> tuple[Char, ...]:
    """One for each grapheme that takes any room."""
    pieces = text if text.isascii() else graphemes(text)
    chars = [_char(grapheme, style) for grapheme in pieces]
    return tuple(char for char in chars if char.width > 0)


@lru_cache(maxsize=4096)
def _char(grapheme: str, style: str) -> Char:
    char = Char(grapheme, _style_class(style))
    # prompt-toolkit adds up the parts of a joined emoji, and would skip the cells after it.
    char.width = cells(grapheme)
    return char
