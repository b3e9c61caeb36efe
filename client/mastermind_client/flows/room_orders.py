"""The orders that are simply a command to the server."""

from collections.abc import Mapping
from typing import get_args

from mastermind_client import actions
from mastermind_client.actions import Order
from mastermind_client.scenes import RoomScene
from mastermind_client.words.room import listed
from mastermind_shared.errors import InvalidInput
from mastermind_shared.names import likeness
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Level, Seat
from mastermind_shared.table import Board, Table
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


def board_named(name: str, scene: RoomScene) -> Board:
    """With no name: the viewer's own board, or else the winner's."""
    round = scene.table.round
    assert round
    if name:
        return round.boards[_seat_named(name, {s: b.name for s, b in round.boards.items()})]
    return scene.board or round.boards[next(iter(round.winners or round.boards))]


def _seat_named(text: str, names: Mapping[Seat, str]) -> Seat:
    """A seat, by its player's name or the start of it."""
    typed = likeness(text)
    exact = [seat for seat, name in names.items() if likeness(name) == typed]
    found = exact or [seat for seat, name in names.items() if likeness(name).startswith(typed)]
    if len(found) != 1 or not typed:
        raise InvalidInput(f"{quoted(text)} does not name one of {listed(names.values())}.")
    return found[0]
