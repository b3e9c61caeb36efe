"""`mastermind join`."""

from argparse import Namespace
from pathlib import Path

from mastermind.arguments.network_flags import server_password
from mastermind_client.bots.bot import running_bot
from mastermind_client.network.address import Address
from mastermind_client.saved.cards import SavedCards
from mastermind_client.terminal.flows.connect.join import Guest, join_room
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.room.names import usable_name


async def play(ui: Frontend, arguments: Namespace) -> None:
    guest = Guest(arguments.player, arguments.role, arguments.password, arguments.trust)
    guest = guest._replace(server_password=server_password())
    if not arguments.bot:
        await _join_as(ui, guest, arguments)
        return
    name = guest.name if arguments.name else usable_name(Path(arguments.bot).stem, "Bot")
    async with running_bot(arguments.bot, arguments.timeout, must_load=True) as bot:
        await _join_as(ui, guest._replace(name=name, bot=bot), arguments)


async def _join_as(ui: Frontend, guest: Guest, arguments: Namespace) -> None:
    with SavedCards(guest.name, ui.warn, arguments.card) as cards:
        await join_room(ui, arguments.address or Address(), guest, cards)
