"""`mastermind assist`."""

from argparse import Namespace

from mastermind_client.flows.assisting import assist
from mastermind_client.frontend import Frontend


async def play(ui: Frontend, arguments: Namespace) -> None:
    await assist(ui, arguments.rules)
