"""Running a command that talks to a player, in the front end that suits the terminal."""

import asyncio
import logging
from argparse import Namespace
from collections.abc import Callable, Coroutine
from typing import Any

from mastermind.launch.preferences import look_for
from mastermind_client.frontend import Frontend, Interrupted
from mastermind_client.terminal import choose_frontend


def in_terminal(
    play: Callable[[Frontend, Namespace], Coroutine[Any, Any, None]], arguments: Namespace
) -> Callable[[], None]:
    """Load the front end, and return a way to run the command in it."""
    logging.getLogger().addHandler(logging.NullHandler())  # A log line would spoil the screen.
    ui = choose_frontend(arguments.plain or bool(getattr(arguments, "bot", None)))
    ui.look = look_for(arguments, ui.warn)

    def run() -> None:
        try:
            asyncio.run(ui.run(play(ui, arguments)))
        except Interrupted:
            raise KeyboardInterrupt from None

    return run
