"""The orders that are simply a command to the server."""

from typing import get_args

from mastermind_client import actions
from mastermind_client.actions import Order
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Level
from mastermind_shared.table import Table
from mastermind_shared.text import quoted


def command_for(order: Order, table: Table) -> commands.RoomCommand:
    number = table.round.number if table.round else 0
    if order.action is actions.COMPUTER:
        return commands.AddComputer(_level(order.argument))
    plain: dict[actions.Action, commands.RoomCommand] = {
        actions.START: commands.Start(),
        actions.SWAP: commands.Swap(),
        actions.HURRY: commands.Hurry(),
        actions.RESIGN: commands.Resign(number),
        actions.PLAY: commands.SetRole("breaker"),
        actions.MAKE: commands.SetRole("maker"),
        actions.WATCH: commands.SetRole("spectator"),
    }
    return plain[order.action]


def _level(text: str) -> Level:
    levels: tuple[Level, ...] = get_args(Level)
    for level in levels:
        if level == (text.lower() or "normal"):
            return level
    raise InvalidInput(f"There is no level {quoted(text)}. Choose from {', '.join(levels)}.")
