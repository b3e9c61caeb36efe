"""`mastermind watch`."""

from argparse import Namespace

from mastermind_client.network.address import Address
from mastermind_client.saved.cards import SavedCards
from mastermind_client.terminal.flows.connect.follow import follow_games
from mastermind_client.terminal.flows.connect.join import Guest, join_room
from mastermind_client.terminal.ui.frontend import Frontend


async def play(ui: Frontend, arguments: Namespace) -> None:
    address = arguments.address or Address()
    guest = Guest(arguments.player, "spectator", arguments.password, arguments.trust)
    if arguments.name is None and arguments.card is None:
        guest = guest._replace(may_be_a_projector=True)
    with SavedCards(guest.name, ui.warn, arguments.card) as cards:
        if address.room or address.challenge:
            await join_room(ui, address, guest, cards)
        else:
            await follow_games(ui, address, guest, cards)
