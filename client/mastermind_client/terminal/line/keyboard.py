"""Lines from a keyboard, key by key, so that line mode knows when one is half typed."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from mastermind_client.terminal.keys.decoded_input import WAIT_AFTER_ESCAPE, DecodedInput
from mastermind_client.terminal.line.printer import Printer
from mastermind_client.terminal.ui.interrupts import Interrupts
from mastermind_shared.text import cells, graphemes, has_agreed_width, on_one_line

_ENTER = (Keys.ControlM, Keys.ControlJ)
_END_OF_INPUT = (Keys.ControlD, Keys.ControlZ) if sys.platform == "win32" else (Keys.ControlD,)
_BACKSPACE = Keys.ControlH
_CLEAR_LINE = Keys.ControlU
_RUB_OUT_CELL = "\b \b"


class KeyboardSource:
    piped = False
    absent = False

    def __init__(self, keyboard: Input, printer: Printer, interrupts: Interrupts) -> None:
        self._keyboard = DecodedInput(keyboard)
        self._printer = printer
        self._interrupts = interrupts
        self._keys: asyncio.Queue[str] = asyncio.Queue()
        self._next_flush: asyncio.TimerHandle | None = None
        self._typed = ""
        self._echoed = ""
        """One character for each typed one."""

    @contextmanager
    def opened(self) -> Iterator[None]:
        with self._keyboard.raw_mode(), self._keyboard.attach(self._read_keys):
            yield

    async def read_line(self, is_hidden: Callable[[], bool]) -> str | None:
        while True:
            key = await self._keys.get()
            if key in _ENTER:
                return self._finish_line()
            if key in _END_OF_INPUT and not self._typed:
                return None
            if key == _BACKSPACE and self._typed:
                self._erase(len(graphemes(self._typed)[-1]))
            elif key == _CLEAR_LINE:
                self._erase(len(self._typed))
            elif not isinstance(key, Keys):
                self._type(key, echo="*" if is_hidden() else key)

    def _read_keys(self) -> None:
        self._take(self._keyboard.read_keys())
        if self._keyboard.closed:
            self._interrupts.stop()
        if self._next_flush:
            self._next_flush.cancel()
        self._next_flush = asyncio.get_running_loop().call_later(WAIT_AFTER_ESCAPE, self._flush)

    def _flush(self) -> None:
        self._take(self._keyboard.flush_keys())

    def _take(self, presses: list[KeyPress]) -> None:
        for press in presses:
            if press.key == Keys.ControlC:
                self._interrupts.interrupt()
                self._erase(len(self._typed))
            elif press.key == Keys.BracketedPaste:
                self._paste(press.data)
            else:
                self._keys.put_nowait(press.key)

    def _paste(self, text: str) -> None:
        """Several lines are one answer, so that pasting a list of codes spends no turn."""
        for character in on_one_line(text):
            self._keys.put_nowait(character)
        if text.endswith(("\r", "\n")):
            self._keys.put_nowait(Keys.Enter)

    def _type(self, character: str, echo: str) -> None:
        self._printer.catch_up()
        self._typed += character
        self._echoed += echo
        self._printer.typing = True
        self._printer.write(echo)

    def _erase(self, count: int) -> None:
        kept = len(self._typed) - count
        erased = self._echoed[kept:]
        self._typed, self._echoed = self._typed[:kept], self._echoed[:kept]
        if all(has_agreed_width(grapheme) for grapheme in graphemes(erased)):
            self._printer.write(_RUB_OUT_CELL * cells(erased))
        else:
            self._retype_on_fresh_line()
        self._printer.typing = bool(self._typed)
        self._printer.catch_up()

    def _retype_on_fresh_line(self) -> None:
        """For when there is no telling how many cells to rub out."""
        self._printer.typing = False
        self._printer.end_line()
        self._printer.catch_up()
        self._printer.write(self._echoed)

    def _finish_line(self) -> str:
        line = self._typed
        self._typed, self._echoed = "", ""
        self._printer.typing = False
        self._printer.end_line()
        return line
