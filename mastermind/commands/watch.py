"""`mastermind watch`."""

from argparse import Namespace

from mastermind.commands import join
from mastermind_client.frontend import Frontend


async def play(ui: Frontend, arguments: Namespace) -> None:
    await join.play(ui, Namespace(**vars(arguments), role="spectator"))
