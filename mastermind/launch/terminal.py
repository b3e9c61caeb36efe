"""Running a command that talks to a player, in the front end that suits the terminal."""

import asyncio
import logging
from argparse import Namespace
from collections.abc import Callable, Coroutine
from typing import Any

from mastermind.arguments.unused import unused_flags_notice
from mastermind.launch.preferences import preferences_for
from mastermind_client.terminal.choosing import choose_frontend
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.interrupts import Interrupted, Interrupts, Quit


def in_terminal(
    play: Callable[[Frontend, Namespace], Coroutine[Any, Any, None]], arguments: Namespace
) -> Callable[[], None]:
    """Load the front end, and return a function that runs the command in it."""
    logging.getLogger().addHandler(logging.NullHandler())  # A log line would spoil the screen.
    seats_a_bot = getattr(arguments, "bot", None) is not None
    interrupts = Interrupts()
    ui = choose_frontend(plain=arguments.plain or seats_a_bot, interrupts=interrupts)
    ui.preferences = preferences_for(arguments, ui.warn)
    if notice := unused_flags_notice(arguments):
        ui.warn(notice)

    def report_fault(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """The loop calls this when a callback raises, such as a key binding or a timer."""
        fault = context.get("exception")
        # A broken socket is no fault of the program's, and its owner deals with it.
        if fault is not None and not isinstance(fault, OSError | Quit):
            ui.report_fault(fault)

    async def play_in_terminal() -> None:
        asyncio.get_running_loop().set_exception_handler(report_fault)
        await ui.hold_terminal(interrupts.run(play(ui, arguments)))

    def run() -> None:
        try:
            asyncio.run(play_in_terminal())
        except Interrupted:
            raise KeyboardInterrupt from None

    return run
