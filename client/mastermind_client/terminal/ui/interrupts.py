"""The two ways in which a flow is ended from outside.

Ctrl-C is the player's wish to leave. It becomes `Interrupted` at the innermost `interruptible`
block, which may ask a last question or give up a seat. A stop, by SIGTERM or a terminal that has
gone, only cancels the flow: nothing is asked, and every seat keeps.
"""

import asyncio
import signal
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from typing import Any

from mastermind_shared.system.signals import on_signal

_CTRL_C = "Ctrl-C"
"""The message of a cancellation that the player asked for."""


class Quit(Exception):
    """The player asked to leave."""


class EndOfInput(Quit):
    """There is nothing more to read."""


class Interrupted(Quit):
    """The player pressed Ctrl-C."""


@contextmanager
def interruptible() -> Iterator[None]:
    """Inside this block, Ctrl-C raises `Interrupted`."""
    try:
        yield
    except asyncio.CancelledError as cancellation:
        task = asyncio.current_task()
        if task is None or cancellation.args != (_CTRL_C,):
            raise
        task.uncancel()
        raise Interrupted from None


async def _until_quit(flow: Awaitable[None]) -> None:
    try:
        await flow
    except Interrupted:
        raise
    except Quit:
        pass


class Interrupts:
    """Runs one flow, and lets signals and the front end's keys end it."""

    def __init__(self) -> None:
        self._task: asyncio.Task[Any] | None = None
        self._stopped = False

    async def run(self, flow: Awaitable[None]) -> None:
        """Run the flow to its end. Of the ways to leave, only Ctrl-C raises: `Interrupted`."""
        self._task = asyncio.current_task()
        try:
            with (
                on_signal(signal.SIGINT, self.interrupt),
                on_signal(signal.SIGTERM, self.stop),
                interruptible(),
            ):
                await _until_quit(flow)
                await asyncio.sleep(0)  # A stop since the flow last waited has yet to arrive.
        except asyncio.CancelledError:
            if not self._stopped:
                raise
        finally:
            self._task = None

    def interrupt(self) -> None:
        """The player pressed Ctrl-C."""
        if self._task and not self._stopped:
            self._task.cancel(_CTRL_C)

    def stop(self) -> None:
        """End the flow without a question, and without giving up any seat."""
        if self._task and not self._stopped:
            self._stopped = True
            self._task.cancel()
