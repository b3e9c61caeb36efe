"""Telling the second half of a double click, which would land on whatever the first one brought."""

from prompt_toolkit.mouse_events import MouseButton, MouseEvent

from mastermind_client.terminal.screen.drawing.clicks import ChooseSymbol, Click, PressActionKey
from mastermind_client.terminal.ui.taps import TapGuard
from mastermind_shared.view import actions

_STEPS = (PressActionKey(actions.NEXT), PressActionKey(actions.PREVIOUS))
_SLIP = 1
"""How many columns the pointer may move between the two halves."""


class LastClick:
    def __init__(self) -> None:
        self._guard = TapGuard()
        self._click: Click | None = None
        self._column, self._row = 0, 0

    def is_doubled_by(self, click: Click, event: MouseEvent) -> bool:
        """Whether to ignore a click. If not, it becomes the last one."""
        column, row = event.position
        is_same_spot = row == self._row and abs(column - self._column) <= _SLIP
        is_run = _comes_in_runs(click, event) and _comes_in_runs(self._click, event)
        if is_same_spot and not is_run and self._guard.stops_tap():
            return True
        self._click, self._column, self._row = click, column, row
        self._guard.raise_now()
        return False


def _comes_in_runs(click: Click | None, event: MouseEvent) -> bool:
    """Whether people click it several times on purpose, as for two pegs of a color."""
    if isinstance(click, ChooseSymbol):
        return event.button is not MouseButton.RIGHT
    return click in _STEPS
