"""`mastermind join`."""

from argparse import Namespace

from mastermind_client.flows.joining import Guest, visit
from mastermind_client.frontend import Frontend
from mastermind_client.network.address import Address


async def play(ui: Frontend, arguments: Namespace) -> None:
    guest = Guest(arguments.player, arguments.role, arguments.password, arguments.trust)
    await visit(ui, arguments.address or Address(), guest)
