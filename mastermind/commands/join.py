"""`mastermind join`."""

from argparse import Namespace
from pathlib import Path

from mastermind_client.bots.bot import running_bot
from mastermind_client.flows.connect.join import Guest, join_room
from mastermind_client.network.address import Address
from mastermind_client.ui.frontend import Frontend
from mastermind_shared.room.names import usable_name


async def play(ui: Frontend, arguments: Namespace) -> None:
    address = arguments.address or Address()
    guest = Guest(arguments.player, arguments.role, arguments.password, arguments.trust)
    if not arguments.bot:
        await join_room(ui, address, guest)
        return
    name = guest.name if arguments.name else usable_name(Path(arguments.bot).stem, "Bot")
    async with running_bot(arguments.bot, arguments.timeout, must_load=True) as bot:
        await join_room(ui, address, guest._replace(name=name, bot=bot))
