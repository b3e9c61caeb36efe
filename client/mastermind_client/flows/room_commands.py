"""From an order, as typed, to the server's command."""

from collections.abc import Mapping
from typing import get_args

from mastermind_client import actions
from mastermind_client.actions import Action, Order
from mastermind_client.flows.room.settings import read_changes
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Level, Seat
from mastermind_shared.room.names import likeness
from mastermind_shared.room.table import Table
from mastermind_shared.text import quoted
from mastermind_shared.wording import listed


def command_for(order: Order, table: Table) -> commands.RoomCommand:
    action, argument = order
    if action is actions.COMPUTER:
        return commands.AddComputer(_level(argument))
    if action is actions.REMOVE:
        names = {seat: player.name for seat, player in table.players.items()}
        return commands.Remove(seat_named(argument, names))
    if action in (actions.SET, actions.RULES):
        return read_changes(f"rules {argument}" if action is actions.RULES else argument, table)
    number = table.round.number if table.round else 0
    plain: dict[Action, commands.RoomCommand] = {
        actions.START: commands.Start(),
        actions.SWAP: commands.Swap(),
        actions.HURRY: commands.Hurry(),
        actions.SKIP: commands.Skip(),
        actions.RESIGN: commands.Resign(number),
        actions.END: commands.EndRound(number),
        actions.PLAY: commands.SetRole("breaker"),
        actions.MAKE: commands.SetRole("maker"),
        actions.WATCH: commands.SetRole("spectator"),
        actions.SAY: commands.Chat(argument),
        actions.LOCK: commands.Configure(settings={"locked": True}),
        actions.UNLOCK: commands.Configure(settings={"locked": False}),
        actions.MUTE: commands.Configure(settings={"muted": True}),
        actions.UNMUTE: commands.Configure(settings={"muted": False}),
    }
    return plain[action]


def _level(text: str) -> Level:
    levels: tuple[Level, ...] = get_args(Level)
    for level in levels:
        if level == (text.lower() or "normal"):
            return level
    raise InvalidInput(f"There is no level {quoted(text)}. Choose from {', '.join(levels)}.")


def seat_named(text: str, names: Mapping[Seat, str]) -> Seat:
    """A seat, by its player's name or the start of it."""
    typed = likeness(text)
    exact = [seat for seat, name in names.items() if likeness(name) == typed]
    found = exact or [seat for seat, name in names.items() if likeness(name).startswith(typed)]
    if len(found) != 1 or not typed:
        raise InvalidInput(
            f"{quoted(text)} is not one player's name. Here: {listed(names.values())}."
        )
    return found[0]
