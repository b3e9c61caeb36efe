"""Command lines that run in this process, in line mode, as if each had a window of its own."""

import asyncio
import contextlib
import importlib
import io

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind_client.terminal.line.frontend import LineFrontend
from mastermind_client.terminal.line.printer import Printer
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_shared.errors import MastermindError
from tests.support.rooms import PATIENCE, eventually


class Window:
    piped = absent = False

    def __init__(self, words):
        self._lines = asyncio.Queue()
        self._output = io.StringIO()
        arguments = parse_arguments(words)
        command = importlib.import_module(f"mastermind.commands.{arguments.command}")
        ui = LineFrontend(self, Printer(self._output, on_closed=lambda: None))
        self.task = asyncio.create_task(command.play(ui, arguments))

    async def read_line(self, is_hidden):
        return await self._lines.get()

    @property
    def text(self):
        return self._output.getvalue()

    def type(self, line):
        self._lines.put_nowait(line)

    async def shows(self, words):
        with contextlib.suppress(TimeoutError):
            await eventually(lambda: words in self.text or self.task.done())
        if words not in self.text:
            pytest.fail(f"No {words!r} from {self.task} in:\n{self.text}")
        return self

    async def error(self):
        """Wait for the command to fail, and return its error."""
        with pytest.raises(MastermindError) as failure:
            await asyncio.wait_for(self.task, PATIENCE)
        return failure.value

    async def quit(self):
        self.type("quit")
        self.type("y")
        with pytest.raises(Quit):
            await asyncio.wait_for(self.task, PATIENCE)

    async def crash(self):
        self.task.cancel()
        await asyncio.gather(self.task, return_exceptions=True)


class Windows(contextlib.AsyncExitStack):
    def start(self, *words):
        window = Window([str(word) for word in words])
        self.push_async_callback(window.crash)
        return window

    async def enter(self, *words):
        """Start a command, and wait until it is in its room."""
        return await self.start(*words).shows('Type "help"')
