"""Running a command that talks to a player, in the front end that suits the terminal."""

import asyncio
import logging
from argparse import Namespace
from collections.abc import Callable, Coroutine
from typing import Any

from mastermind.launch.preferences import look_for
from mastermind_client.terminal import choose_frontend
from mastermind_client.ui.frontend import Frontend
from mastermind_client.ui.interrupts import Interrupted, Interrupts


def in_terminal(
    play: Callable[[Frontend, Namespace], Coroutine[Any, Any, None]], arguments: Namespace
) -> Callable[[], None]:
    """Load the front end, and return a function that runs the command in it."""
    logging.getLogger().addHandler(logging.NullHandler())  # A log line would spoil the screen.
    seats_a_bot = getattr(arguments, "bot", None) is not None
    interrupts = Interrupts()
    ui = choose_frontend(plain=arguments.plain or seats_a_bot, interrupts=interrupts)
    ui.look = look_for(arguments, ui.warn)
    if arguments.notice:
        ui.warn(arguments.notice)

    def run() -> None:
        try:
            asyncio.run(ui.hold_terminal(interrupts.run(play(ui, arguments))))
        except Interrupted:
            raise KeyboardInterrupt from None

    return run
