"""`mastermind learn`."""

from argparse import Namespace

from mastermind_client.terminal.flows.learn import learn
from mastermind_client.terminal.ui.frontend import Frontend


async def play(ui: Frontend, arguments: Namespace) -> None:
    await learn(ui, arguments.lesson)
