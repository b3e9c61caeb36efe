"""What a flow may ask of a front end, and the behavior that both front ends share."""

import asyncio
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple, TypeVar

from mastermind_client.actions import BOARD, HELP, QUIT, Order
from mastermind_client.orders import recognize
from mastermind_client.scenes import MenuScene, Page, PageLine, Prompt, Remark, Scene
from mastermind_client.words import pages
from mastermind_shared.errors import InvalidInput
from mastermind_shared.system.signals import on_signal

_T = TypeVar("_T")


class Quit(Exception):
    """The player asked to leave."""


class EndOfInput(Quit):
    """There is nothing more to read."""


class Interrupted(Quit):
    """The player pressed Ctrl-C."""


class Look(NamedTuple):
    colorblind: bool = False
    ascii: bool = False
    bell: bool = True


class Frontend(ABC):
    scripted = False
    """Whether the input is a file or pipe, and so cannot react to a warning."""
    has_input = True
    draws = False
    look = Look()

    def __init__(self) -> None:
        self.scene: Scene = MenuScene("")
        self.prompt = Prompt()
        self.stopped = False
        """Whether the system, and not the player, is ending the program."""
        self._attended: list[asyncio.Task[Any]] = []

    def show(self, scene: Scene, prompt: Prompt) -> None:
        """Say how things stand. It may be called while a line is being read."""
        self.scene, self.prompt = scene, prompt

    @abstractmethod
    def narrate(self, *lines: PageLine) -> None:
        """Tell of something that the scene also shows, for a front end that draws no scenes."""

    @abstractmethod
    def notify(self, remark: Remark, keep: str = "") -> None:
        """Put a message beside the input, and give `keep` back for correcting."""

    @abstractmethod
    def page(self, page: Page) -> None: ...

    @abstractmethod
    def ring(self) -> None:
        """Sound the terminal's bell."""

    @abstractmethod
    def part_with(self, *lines: str) -> None:
        """Leave lines in the terminal after the program ends."""

    @abstractmethod
    async def read(self) -> str:
        """The next line, or `EndOfInput`."""

    @abstractmethod
    async def present(self, flow: Coroutine[Any, Any, None]) -> None:
        """Hold the terminal while a flow runs."""

    def warn(self, problem: object, keep: str = "") -> None:
        self.notify(Remark(str(problem), "bad"), keep)

    async def run(self, flow: Coroutine[Any, Any, None]) -> None:
        """Run a flow to its end. Ctrl-C raises `Interrupted`; SIGTERM only stops it."""
        with on_signal(signal.SIGINT, self.interrupt), on_signal(signal.SIGTERM, self.stop):
            try:
                await self.present(self.attend(flow))
            except Quit as ending:
                if isinstance(ending, Interrupted) and not self.stopped:
                    raise

    async def attend(self, work: Coroutine[Any, Any, _T]) -> _T:
        """Do some work. Ctrl-C stops only the innermost such work, which raises `Interrupted`."""
        task = asyncio.create_task(work)
        self._attended.append(task)
        try:
            return await task
        except asyncio.CancelledError:
            if (outer := asyncio.current_task()) and outer.cancelling():
                raise
            raise Interrupted from None
        finally:
            self._attended.remove(task)

    def interrupt(self) -> None:
        if self._attended:
            self._attended[-1].cancel()

    def stop(self) -> None:
        """End the flow without a question, and without giving up any seat."""
        if self._attended and not self.stopped:
            self.stopped = True
            self._attended[0].cancel()

    async def ask(self, scene: Scene, prompt: Prompt, parse: Callable[[str], _T]) -> _T | Order:
        """Ask until the answer can be parsed, or is one of the prompt's actions."""
        self.show(scene, prompt)
        while isinstance(reply := await self.reply(), str):
            try:
                return parse(reply)
            except InvalidInput as error:
                self.warn(error, keep=reply)
        return reply

    async def reply(self) -> str | Order:
        """The next answer or order. Help, board and quit work everywhere, and are done here."""
        while True:
            text = await self.read()
            try:
                order = recognize(text, self.prompt)
            except InvalidInput as error:
                self.warn(error)
                continue
            if order is None:
                return text
            if order.action is QUIT:
                raise Quit
            if order.action is HELP:
                self.page(pages.help_page(self.scene, self.prompt))
            elif order.action is BOARD:
                self.page(pages.board_page(self.scene))
            else:
                return order
