"""Carrying out an action as the view offers it."""

from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.view_commands import Download, ViewCommand
from mastermind_shared.view.actions import Action
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.replies import PageReply, RemarkReply
from mastermind_shared.view.room.model import Offer


def offer_of(terminal: Terminal, action: Action) -> Offer:
    for offer in terminal.view().offers:
        if offer.action is action:
            return offer
    raise InvalidInput(
        tr('The room has moved on, so you cannot use "{command}" now.', command=action.typed)
    )


async def use_as_offered(terminal: Terminal, use: UseAction) -> None:
    """For an action whose offer comes with its command."""
    await carry_out(terminal, offer_of(terminal, use.action).command)


async def carry_out(terminal: Terminal, command: RoomCommand | ViewCommand | None) -> None:
    """Hand a command to the viewer, and show its reply."""
    assert command is not None and not isinstance(command, Download)  # Those have handlers.
    match await terminal.viewer.carry_out(command):
        case PageReply(page):
            terminal.ui.open_page(page)
        case RemarkReply(text, tone):
            terminal.ui.notify(Remark(text, tone))
