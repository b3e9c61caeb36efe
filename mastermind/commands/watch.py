"""`mastermind watch`."""

from argparse import Namespace

from mastermind_client.flows.connect.follow import follow
from mastermind_client.flows.connect.join import Guest, visit
from mastermind_client.frontend import Frontend
from mastermind_client.network.address import Address


async def play(ui: Frontend, arguments: Namespace) -> None:
    address = arguments.address or Address()
    guest = Guest(arguments.player, "spectator", arguments.password, arguments.trust)
    await (visit if address.room else follow)(ui, address, guest)
