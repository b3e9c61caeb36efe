import pytest
from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Screen, WritePosition
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from mastermind_client.terminal.flows.room.answers import prompt_for
from mastermind_client.terminal.screen.drawing.clicks import ChooseSymbol
from mastermind_client.terminal.screen.drawing.spans import Span
from mastermind_client.terminal.screen.input.controls import Controls
from mastermind_client.terminal.screen.pane import Pane
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.view import actions
from tests.support.tables import RuledRoom


@pytest.mark.parametrize(
    ("grapheme", "width"),
    [("e\u0301", 1), ("長", 2), ("👩\u200d👩\u200d👧", 2), ("🇳🇴", 2), ("❤\ufe0f", 2)],
)
def test_a_grapheme_is_placed_whole_and_shifts_nothing(grapheme, width):
    screen = Screen()
    pane = Pane(Controls())
    pane.show([[Span(f"{grapheme}|")]], cursor=None)
    pane.write_to_screen(screen, MouseHandlers(), WritePosition(0, 0, 10, 1), "", False, None)
    row = screen.data_buffer[0]
    assert (row[0].char, row[0].width) == (grapheme, width)
    assert row[width].char == "|"


@pytest.mark.parametrize("unnamed", [MouseButton.NONE, MouseButton.UNKNOWN])
def test_a_release_that_names_no_button_is_of_the_one_that_went_down(unnamed):
    controls, handlers = Controls(), MouseHandlers()
    scene = RuledRoom("Bo").start().scene(2)
    controls.show(scene, prompt_for(scene.view, scene.rules))
    pane = Pane(controls)
    pane.show([[Span("B", click=ChooseSymbol("B"))]], cursor=None)
    pane.write_to_screen(Screen(), handlers, WritePosition(0, 0, 10, 1), "", False, None)

    def click(button):
        handle = handlers.mouse_handlers[0][0]
        handle(MouseEvent(Point(0, 0), MouseEventType.MOUSE_DOWN, button, frozenset()))
        handle(MouseEvent(Point(0, 0), MouseEventType.MOUSE_UP, unnamed, frozenset()))

    click(MouseButton.RIGHT)
    assert (controls.inputs.get_nowait(), controls.line.text) == (UseAction(actions.CROSS, "B"), "")
    click(MouseButton.LEFT)
    assert controls.line.text == "b"
