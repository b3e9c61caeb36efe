"""A front end in this process, on a keyboard and a display that work on any system."""

import asyncio
import contextlib
import io

import pyte
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import Vt100_Output

from mastermind_client.terminal.line.frontend import LineFrontend
from mastermind_client.terminal.line.keyboard import KeyboardSource
from mastermind_client.terminal.line.printer import Printer
from mastermind_client.terminal.screen.frontend import ScreenFrontend
from mastermind_client.terminal.ui.interrupts import Interrupts
from tests.support.rooms import eventually

FRONT_ENDS = ["screen", "line"]


class Keyboard(DummyInput):
    """It hands over what prompt-toolkit's parser makes of the text, as a real input does."""

    closed = False

    def __init__(self):
        self.presses = []
        self.parser = Vt100Parser(lambda press: self.presses.append(press))
        self.on_ready = None

    def attach(self, on_ready):
        self.on_ready = on_ready
        return contextlib.nullcontext()

    def read_keys(self):
        presses, self.presses = self.presses, []
        return presses

    def flush_keys(self):
        self.parser.flush()
        return self.read_keys()


class Console:
    def __init__(self, size):
        self.keyboard = Keyboard()
        self.written = io.StringIO()
        self.display = pyte.Screen(*size)
        self.display.set_mode(pyte.modes.LNM)
        self.stream = pyte.Stream(self.display)
        self.read_so_far = 0
        self.flow = None

    def press(self, text):
        self.keyboard.parser.feed(text)
        self.keyboard.on_ready()

    @property
    def text(self):
        unread = self.written.getvalue()[self.read_so_far :]
        self.read_so_far += len(unread)
        self.stream.feed(unread)
        rows = [self.display.buffer[y] for y in range(self.display.lines)]
        return "\n".join("".join(row[x].data for x in range(self.display.columns)) for row in rows)

    async def shows(self, words):
        await eventually(lambda: words in self.text)


@contextlib.asynccontextmanager
async def console_running(front_end, play, size=(80, 24)):
    """Run `play(ui)` in the full screen or in line mode, and stop it after the block."""
    console, interrupts = Console(size), Interrupts()
    columns, rows = size
    output = Vt100_Output(
        console.written,
        lambda: Size(rows, columns),
        term="xterm-256color",
        default_color_depth=ColorDepth.from_env(),
    )
    with create_app_session(console.keyboard, output):
        if front_end == "screen":
            console.ui = ScreenFrontend(interrupts)
        else:
            printer = Printer(console.written, on_closed=interrupts.stop)
            source = KeyboardSource(console.keyboard, printer, interrupts)
            console.ui = LineFrontend(source, printer)
        flow = interrupts.run(play(console.ui))
        console.flow = asyncio.create_task(console.ui.hold_terminal(flow))
        try:
            await eventually(lambda: console.keyboard.on_ready)
            yield console
        finally:
            interrupts.stop()
            await console.flow
