"""What the wheel and each click do."""

from typing import assert_never

from prompt_toolkit.data_structures import Point
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from mastermind_client.terminal.screen.drawing import clicks
from mastermind_client.terminal.screen.drawing.clicks import Click
from mastermind_client.terminal.screen.input.controls import Controls
from mastermind_client.terminal.ui.intents import PickItem, UseAction
from mastermind_client.terminal.ui.taps import TapGuard
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action

_WHEEL_STEPS = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}
_STEPS = (clicks.PressActionKey(actions.NEXT), clicks.PressActionKey(actions.PREVIOUS))
_SLIP = 1
"""How many columns the pointer may move between the two halves of a double click."""


class Mouse:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._button_down = MouseButton.LEFT
        """Older terminals do not say which button comes up."""
        self._last_click: Click | None = None
        self._last_spot = Point(0, 0)
        self._taps = TapGuard()

    def handle(self, event: MouseEvent, click: Click | None) -> None:
        """`click` is what clicking means where the pointer is."""
        if event.event_type in _WHEEL_STEPS:
            # A nudge of the wheel must not replace a half-typed guess with an earlier one.
            if self._controls.pager.is_open() or not self._controls.is_asked_for_code():
                self._controls.move(_WHEEL_STEPS[event.event_type])
        elif event.event_type is MouseEventType.MOUSE_DOWN:
            self._button_down = event.button
        elif event.event_type is MouseEventType.MOUSE_UP and click is not None:
            button = event.button
            if button in (MouseButton.NONE, MouseButton.UNKNOWN):
                button = self._button_down
            if not self._is_second_half(click, event.position, button):
                self._last_click, self._last_spot = click, event.position
                self._taps.raise_now()
                _carry_out(self._controls, click, button)

    def _is_second_half(self, click: Click, spot: Point, button: MouseButton) -> bool:
        """The second half of a double click would land on whatever the first one brought."""
        is_same_spot = spot.y == self._last_spot.y and abs(spot.x - self._last_spot.x) <= _SLIP
        is_run = _comes_in_runs(click, button) and _comes_in_runs(self._last_click, button)
        return is_same_spot and not is_run and self._taps.stops_tap()


def _comes_in_runs(click: Click | None, button: MouseButton) -> bool:
    """Whether people click it several times on purpose, as for two pegs of a color."""
    if isinstance(click, clicks.ChooseSymbol):
        return button is not MouseButton.RIGHT
    return click in _STEPS


def _carry_out(controls: Controls, click: Click, button: MouseButton) -> None:
    match click:
        case PickItem() | UseAction():
            controls.send(click)
        case clicks.PressEnter():
            controls.press_enter()
        case clicks.PressEscape():
            controls.press_escape()
        case clicks.PressActionKey(action):
            controls.press_action_key(action)
        case clicks.ChooseSymbol(symbol) if button is MouseButton.RIGHT:
            _use_if_possible(controls, actions.CROSS, symbol)
        case clicks.ChooseSymbol(symbol):
            controls.line.insert(symbol.lower())
        case clicks.TakeBackFrom(place):
            controls.take_back_pegs(place)
        case clicks.HoldPlace(place):
            _use_if_possible(controls, actions.HOLD, str(place + 1))
        case clicks.PlaceCursor(index):
            controls.line.buffer.cursor_position = index
        case _:
            assert_never(click)


def _use_if_possible(controls: Controls, action: Action, argument: str) -> None:
    """A stray click on a peg deserves no complaint."""
    if controls.has_key_for(action):
        controls.send(UseAction(action, argument))
