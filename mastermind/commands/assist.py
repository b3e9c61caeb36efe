"""`mastermind assist`."""

from argparse import Namespace

from mastermind_client.terminal.flows.solo.assist import assist
from mastermind_client.terminal.ui.frontend import Frontend


async def play(ui: Frontend, arguments: Namespace) -> None:
    await assist(ui, arguments.rules, hard=arguments.hard)
