"""Lines that are already laid out, put on prompt-toolkit's screen.

A plain `Window` would place every cell anew for each key, which takes longer than a frame on a
large screen, and it measures emoji in its own way. Here a line's cells are worked out once.
"""

from collections import defaultdict

from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout import BufferControl, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent

from mastermind_client.terminal.screen.cells import CellRow, row_of, written_whole
from mastermind_client.terminal.screen.drawing.spans import Block, click_at
from mastermind_client.terminal.screen.input.controls import Controls
from mastermind_client.terminal.screen.input.mouse import Mouse

_OTHER_MARK = {"even": "odd", "odd": "even"}


class Pane(Window):
    """The whole window. It holds the input line's buffer, so that the editing keys reach it."""

    def __init__(self, controls: Controls, can_pin: bool = True) -> None:
        """Pinning a line, as cells.py describes, takes a terminal that knows escape sequences."""
        super().__init__(BufferControl(controls.line.buffer))
        self._can_pin = can_pin
        self._mouse = Mouse(controls)
        self._lines: Block = []
        self._rows: list[CellRow] = []
        self._cursor: Point | None = None
        self._written: dict[int, CellRow] = {}
        self._marks: dict[int, str] = defaultdict(lambda: "even")

    def show(self, lines: Block, cursor: Point | None) -> None:
        """Set what the next repaint shows. With None, the cursor is hidden."""
        self._rows = [row_of(tuple(line)) for line in lines]
        self._lines = lines
        self._cursor = cursor

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        width, height = write_position.width, write_position.height
        for y, row in enumerate(self._rows[:height]):
            if row.escapes and self._can_pin:
                row = self._pinned(y, row, width)
                screen.zero_width_escapes[y].update(row.escapes)
            screen.data_buffer[y].update(row.chars)
        screen.height = height
        screen.show_cursor = self._cursor is not None
        if self._cursor is not None:
            screen.set_cursor_position(self, self._cursor)
        mouse_handlers.set_mouse_handler_for_range(
            x_min=0, x_max=width, y_min=0, y_max=height, handler=self._on_mouse
        )

    def _pinned(self, y: int, row: CellRow, width: int) -> CellRow:
        """The row in a form that is either written whole or, if it is as before, not at all."""
        if row != self._written.get(y):
            self._written[y] = row
            self._marks[y] = _OTHER_MARK[self._marks[y]]
        return written_whole(row, width, self._marks[y])

    def _on_mouse(self, event: MouseEvent) -> None:
        x, y = event.position
        click = click_at(self._lines[y], x) if y < len(self._lines) else None
        self._mouse.handle(event, click)
