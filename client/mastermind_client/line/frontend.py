"""The front end that only appends lines."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Protocol, TextIO

from mastermind_client.frontend import EndOfInput, Frontend
from mastermind_client.orders import recognize
from mastermind_client.scenes import MenuScene, Page, PageLine, Prompt, Remark, Scene
from mastermind_client.words.plain import plain
from mastermind_shared.errors import InvalidInput
from mastermind_shared.text import printable


class LineSource(Protocol):
    scripted: bool
    absent: bool
    """Whether there is no input at all, as opposed to input that has ended."""
    typing: bool
    """Whether a line is half typed."""

    async def line(self, frontend: "LineFrontend") -> str | None:
        """The next line, or None at the end."""

    async def serve(self, frontend: "LineFrontend", flow: Coroutine[Any, Any, None]) -> None: ...


class LineFrontend(Frontend):
    def __init__(self, source: LineSource, output: TextIO) -> None:
        super().__init__()
        self.scripted, self.has_input = source.scripted, not source.absent
        self._source = source
        self._output = output
        self._held: list[str] = []
        self._open_label: str | None = None
        """The question that the cursor stands after, if it does."""
        self._reading = False
        self._status = ""
        self._shown = asyncio.Event()

    async def present(self, flow: Coroutine[Any, Any, None]) -> None:
        try:
            await self._source.serve(self, flow)
        finally:
            self._source.typing = False
            self.catch_up()
            self.end_line()

    def show(self, scene: Scene, prompt: Prompt) -> None:
        if isinstance(scene, MenuScene) and scene != self.scene:
            items = (
                f"{n}. {': '.join(filter(None, item))}" for n, item in enumerate(scene.choices, 1)
            )
            self.narrate(*[scene.title] * bool(scene.choices), *scene.text, *items)
        super().show(scene, prompt)
        self._shown.set()
        self._shown.clear()
        # Events come in bursts. Only the prompt that a burst ends on is worth printing.
        asyncio.get_running_loop().call_later(0.02, self.catch_up)

    def narrate(self, *lines: PageLine) -> None:
        self._held += map(plain, lines)
        self._flush()

    def notify(self, remark: Remark, keep: str = "") -> None:
        self.narrate(remark)

    def page(self, page: Page) -> None:
        self.narrate(f"{page.title}:", *page.lines)

    def ring(self) -> None:
        if not self.scripted:
            self.write("\a")

    def part_with(self, *lines: str) -> None:
        self.narrate(*lines)

    async def read(self) -> str:
        self._reading = True
        try:
            self.catch_up()
            line = await self._source.line(self)
            while self.scripted and self._too_early(line):
                await self._shown.wait()
            if line is None:
                raise EndOfInput
            if self.scripted:
                self.catch_up()
                self.write("*" * len(line) if self.prompt.hidden else printable(line)[:200])
                self.end_line(force=True)
            return line
        finally:
            self._reading = False

    def _too_early(self, line: str | None) -> bool:
        """Piped answers are read ahead of their questions, and wait for them."""
        if self.prompt.label:
            return False
        if line is None:
            return self.prompt.outlasts_input
        try:
            return self.prompt.holds_input and recognize(line, self.prompt) is None
        except InvalidInput:
            return self.prompt.holds_input

    def catch_up(self) -> None:
        """Print what was held back and ask again, unless that would break into a typed line."""
        if self.prompt.status != self._status:
            self._status = self.prompt.status
            self._held += filter(None, [self._status])
        self._flush()
        label = self.prompt.label
        if self._reading and not self._source.typing and label != (self._open_label or ""):
            self.end_line()
            if label:
                self.write(f"{printable(label)} ")
                self._open_label = label

    def _flush(self) -> None:
        if self._held and not self._source.typing:
            self.end_line()
            lines, self._held = self._held, []
            self.write("".join(f"{printable(line)}\n" for line in lines))
            if self._reading:
                asyncio.get_running_loop().call_later(0.02, self.catch_up)

    def end_line(self, force: bool = False) -> None:
        if force or self._open_label is not None:
            self.write("\n")
        self._open_label = None

    def write(self, text: str) -> None:
        try:
            self._output.write(text)
            self._output.flush()
        except OSError:  # Whoever was reading has gone, as after `| head`.
            self.stop()
