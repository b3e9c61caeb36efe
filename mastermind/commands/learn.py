"""`mastermind learn`."""

from argparse import Namespace

from mastermind_client.flows.learn.course import learn
from mastermind_client.ui.frontend import Frontend


async def play(ui: Frontend, arguments: Namespace) -> None:
    await learn(ui, arguments.lesson)
