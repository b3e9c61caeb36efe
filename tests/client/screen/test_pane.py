import pytest
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition

from mastermind_client.screen.drawing.spans import Span
from mastermind_client.screen.input.controls import Controls
from mastermind_client.screen.pane import Pane


@pytest.mark.parametrize(
    ("grapheme", "width"),
    [("e\u0301", 1), ("長", 2), ("👩\u200d👩\u200d👧", 2), ("🇳🇴", 2), ("❤\ufe0f", 2)],
)
def test_a_grapheme_is_placed_whole_and_shifts_nothing(grapheme, width):
    screen = Screen()
    pane = Pane(lambda: [[Span(f"{grapheme}|")]], Controls())
    pane.write_to_screen(screen, MouseHandlers(), WritePosition(0, 0, 10, 1), "", False, None)
    row = screen.data_buffer[0]
    assert (row[0].char, row[0].width) == (grapheme, width)
    assert row[width].char == "|"
