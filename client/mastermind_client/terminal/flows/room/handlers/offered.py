"""Carrying out an action as the view offers it."""

from mastermind_client.terminal.flows.room.participant import Participant
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.view_commands import Look
from mastermind_shared.view.actions import Action
from mastermind_shared.view.room.model import Offer


def offer_of(participant: Participant, action: Action) -> Offer:
    for offer in participant.view().offers:
        if offer.action is action:
            return offer
    raise InvalidInput(f'The room has moved on, so you cannot use "{action.word}" now.')


async def use_as_offered(participant: Participant, use: UseAction) -> None:
    """For an action whose offer comes with its command."""
    command = offer_of(participant, use.action).command
    if isinstance(command, Look):
        participant.look_at(command.seat)
    elif isinstance(command, RoomCommand):
        await participant.session.request(command)
