"""What the wheel and each click do."""

from typing import assert_never

from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from mastermind_client.screen.drawing import clicks
from mastermind_client.screen.drawing.clicks import Click
from mastermind_client.screen.input.controls import Controls
from mastermind_client.ui.intents import PickItem, UseAction
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action

_WHEEL_STEPS = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}


def handle_mouse(controls: Controls, event: MouseEvent, click: Click | None) -> None:
    """`click` is what clicking means where the pointer is."""
    if event.event_type in _WHEEL_STEPS:
        # A nudge of the wheel must not replace a half-typed guess with an earlier one.
        if controls.pager.is_open() or not controls.is_asked_for_code():
            controls.move(_WHEEL_STEPS[event.event_type])
    elif event.event_type is MouseEventType.MOUSE_UP and click is not None:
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
        case clicks.ChooseSymbol(symbol) if button is MouseButton.RIGHT:
            _use_if_possible(controls, actions.CROSS, symbol)
        case clicks.ChooseSymbol(symbol):
            controls.line.insert(symbol.lower())
        case clicks.TakeBackFrom(place):
            controls.take_back_pegs(place)
        case clicks.HoldPlace(place):
            _use_if_possible(controls, actions.HOLD, str(place + 1))
        case clicks.ShowBoard(name):
            controls.send(UseAction(actions.SHOW, name))
        case _:
            assert_never(click)


def _use_if_possible(controls: Controls, action: Action, argument: str) -> None:
    """A stray click on a peg deserves no complaint."""
    if controls.has_key_for(action):
        controls.send(UseAction(action, argument))
