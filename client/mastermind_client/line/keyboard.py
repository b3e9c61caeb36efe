"""Lines from a keyboard, key by key, so that line mode knows when one is half typed."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from prompt_toolkit.input import Input
from prompt_toolkit.keys import Keys

from mastermind_client.line.frontend import LineFrontend
from mastermind_shared.text import cells, printable


class KeyboardSource:
    scripted = False
    absent = False

    def __init__(self, keyboard: Input) -> None:
        self.typing = False
        self._keyboard = keyboard
        self._keys: asyncio.Queue[str] = asyncio.Queue()
        self._typed = ""

    async def serve(self, frontend: LineFrontend, flow: Coroutine[Any, Any, None]) -> None:
        def take_keys() -> None:
            for press in self._keyboard.read_keys():
                if press.key == Keys.ControlC:
                    self._erase(frontend, len(self._typed))
                    frontend.interrupt()
                else:
                    self._keys.put_nowait(press.key)
            if self._keyboard.closed:
                frontend.stop()

        with self._keyboard.raw_mode(), self._keyboard.attach(take_keys):
            await flow

    async def line(self, frontend: LineFrontend) -> str | None:
        while (key := await self._keys.get()) not in (Keys.ControlM, Keys.ControlJ):
            if key in (Keys.ControlD, Keys.ControlZ) and not self._typed:
                return None
            if key in (Keys.ControlH, Keys.ControlU):
                self._erase(frontend, 1 if key == Keys.ControlH else len(self._typed))
            elif len(key) == 1 and printable(key):
                frontend.catch_up()
                self._typed += key
                self.typing = True
                frontend.write("*" if frontend.prompt.hidden else key)
        line, self._typed, self.typing = self._typed, "", False
        frontend.end_line(force=True)
        return line

    def _erase(self, frontend: LineFrontend, count: int) -> None:
        kept = max(len(self._typed) - count, 0)
        self._typed, erased = self._typed[:kept], self._typed[kept:]
        frontend.write("\b \b" * (len(erased) if frontend.prompt.hidden else cells(erased)))
        self.typing = bool(self._typed)
        frontend.catch_up()
