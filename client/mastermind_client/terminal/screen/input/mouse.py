"""What the wheel and each click do."""

from typing import assert_never

from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from mastermind_client.terminal.screen.drawing import clicks
from mastermind_client.terminal.screen.drawing.clicks import Click
from mastermind_client.terminal.screen.input.controls import Controls
from mastermind_client.terminal.ui.intents import PickItem, UseAction
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action

_WHEEL_STEPS = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}


class HeldButton:
    """Remembers which button went down. Older terminals do not say which one comes up."""

    def __init__(self) -> None:
        self._button = MouseButton.LEFT

    def named_in(self, event: MouseEvent) -> MouseEvent:
        """The event, with its button filled in if it names none."""
        if event.event_type is MouseEventType.MOUSE_DOWN:
            self._button = event.button
        if event.button in (MouseButton.NONE, MouseButton.UNKNOWN):
            return MouseEvent(event.position, event.event_type, self._button, event.modifiers)
        return event


def handle_mouse(controls: Controls, event: MouseEvent, click: Click | None) -> None:
    """`click` is what clicking means where the pointer is."""
    if event.event_type in _WHEEL_STEPS:
        # A nudge of the wheel must not replace a half-typed guess with an earlier one.
        if controls.pager.is_open() or not controls.is_asked_for_code():
            controls.move(_WHEEL_STEPS[event.event_type])
        return
    is_click = event.event_type is MouseEventType.MOUSE_UP
    if is_click and click is not None and not controls.last_click.is_doubled_by(click, event):
        _carry_out(controls, click, event.button)


def _carry_out(controls: Controls, click: Click, button: MouseButton) -> None:
    match click:
        case clicks.PressEnter():
            controls.press_enter()
        case clicks.PressEscape():
            controls.press_escape()
        case clicks.PressActionKey(action):
            controls.press_action_key(action)
        case clicks.ChooseItem(index):
            controls.send(PickItem(index))
        case clicks.ChooseSymbol(symbol):
            _choose_symbol(controls, symbol, button)
        case clicks.TakeBackFrom(place):
            controls.take_back_pegs(place)
        case clicks.HoldPlace(place):
            _use_if_possible(controls, actions.HOLD, str(place + 1))
        case clicks.UseOnPlayer(action, name):
            controls.send(UseAction(action, name))
        case clicks.PlaceCursor(index):
            controls.line.buffer.cursor_position = index
        case _:
            assert_never(click)


def _choose_symbol(controls: Controls, symbol: str, button: MouseButton) -> None:
    if button is MouseButton.RIGHT:
        _use_if_possible(controls, actions.CROSS, symbol)
    else:
        controls.line.insert(symbol.lower())


def _use_if_possible(controls: Controls, action: Action, argument: str) -> None:
    """A stray click on a peg deserves no complaint."""
    if controls.has_key_for(action):
        controls.send(UseAction(action, argument))
