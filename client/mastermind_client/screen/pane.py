"""Lines that are already laid out, put on prompt-toolkit's screen, and the clicks on them.

A `Window` would place every cell anew for each key, which takes longer than a frame on a large
screen. Here a line's cells are worked out once.
"""

from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import Container, Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from mastermind_client.screen.controls import Controls
from mastermind_client.screen.spans import Block, Line, Span
from mastermind_shared.text import cells

_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
_char = lru_cache(maxsize=4096)(Char)


class Pane(Container):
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
        self._top = top = write_position.ypos
        bottom = top + write_position.height
        for row, line in zip(range(top, bottom), self._lines(), strict=False):
            screen.data_buffer[row].update(_cells(tuple(line)))
        screen.height = max(screen.height, bottom)
        mouse_handlers.set_mouse_handler_for_range(
            0, write_position.width, top, bottom, self._mouse
        )

    def _mouse(self, event: MouseEvent) -> None:
        controls, row = self._controls, event.position.y - self._top
        if event.event_type in _WHEEL and (controls.page or not controls.prompt.pegs):
            controls.move(_WHEEL[event.event_type])
        elif event.event_type is MouseEventType.MOUSE_UP and row < len(self._lines()):
            clicks = [span.click for span in self._lines()[row] for _ in range(cells(span.text))]
            if event.position.x < len(clicks) and (click := clicks[event.position.x]):
                crossing = click.gesture == "type" and event.button is MouseButton.RIGHT
                getattr(controls, "cross" if crossing else click.gesture)(click.argument)


def fragments(line: Line) -> StyleAndTextTuples:
    return [(_style(span), span.text) for span in line if span.text]


def _style(span: Span) -> str:
    return f"class:{span.style}" if span.style else ""


@lru_cache(maxsize=512)
def _cells(line: tuple[Span, ...]) -> dict[int, Char]:
    """By column. Plain blanks are left out, and a combining mark joins the cell before it."""
    row: dict[int, Char] = {}
    column = 0
    for span in line:
        style = _style(span)
        for text in span.text:
            char = _char(text, style)
            if not char.width and row:
                last = max(place for place in row if row[place].char)
                row[last] = _char(row[last].char + text, row[last].style)
            elif char.width and (style or text != " "):
                row[column] = char
                row |= {column + 1: _char("", "")} if char.width > 1 else {}
            column += char.width
    return row
