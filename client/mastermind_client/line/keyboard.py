"""Lines from a keyboard, key by key, so that line mode knows when one is half typed."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import Input
from prompt_toolkit.keys import Keys

from mastermind_client.line.printer import Printer
from mastermind_client.ui.interrupts import Interrupts
from mastermind_shared.text import cells, printable

_ENTER = (Keys.ControlM, Keys.ControlJ)
_END_OF_INPUT = (Keys.ControlD, Keys.ControlZ)
_BACKSPACE = Keys.ControlH
_CLEAR_LINE = Keys.ControlU
_RUB_OUT_CELL = "\b \b"


class KeyboardSource:
    piped = False
    absent = False

    def __init__(self, keyboard: Input, printer: Printer, interrupts: Interrupts) -> None:
        self._keyboard = keyboard
        self._printer = printer
        self._interrupts = interrupts
        self._keys: asyncio.Queue[str] = asyncio.Queue()
        self._typed: list[str] = []
        self._echoed: list[str] = []
        """What was shown for each typed character."""

    @contextmanager
    def opened(self) -> Iterator[None]:
        with self._keyboard.raw_mode(), self._keyboard.attach(self._take_keys):
            yield

    async def read_line(self, is_hidden: Callable[[], bool]) -> str | None:
        while True:
            key = await self._keys.get()
            if key in _ENTER:
                return self._finish_line()
            if key in _END_OF_INPUT and not self._typed:
                return None
            if key == _BACKSPACE:
                self._erase(1)
            elif key == _CLEAR_LINE:
                self._erase(len(self._typed))
            elif len(key) == 1 and printable(key):
                self._type(key, echo="*" if is_hidden() else key)

    def _take_keys(self) -> None:
        for press in self._keyboard.read_keys():
            if press.key == Keys.ControlC:
                self._erase(len(self._typed))
                self._interrupts.interrupt()
            else:
                self._keys.put_nowait(press.key)
        if self._keyboard.closed:
            self._interrupts.stop()

    def _type(self, character: str, echo: str) -> None:
        self._printer.catch_up()
        self._typed.append(character)
        self._echoed.append(echo)
        self._printer.typing = True
        self._printer.write(echo)

    def _erase(self, count: int) -> None:
        kept = max(len(self._typed) - count, 0)
        width_before = cells("".join(self._echoed))
        del self._typed[kept:], self._echoed[kept:]
        self._printer.write(_RUB_OUT_CELL * (width_before - cells("".join(self._echoed))))
        self._printer.typing = bool(self._typed)
        self._printer.catch_up()

    def _finish_line(self) -> str:
        line = "".join(self._typed)
        self._typed, self._echoed = [], []
        self._printer.typing = False
        self._printer.end_line()
        return line
