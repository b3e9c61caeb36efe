"""The actions by which the owner runs a room: its seats and its settings."""

from mastermind_client.terminal.flows.form import fill_in
from mastermind_client.terminal.flows.room.arguments import parts_around_to, read_level, read_seat
from mastermind_client.terminal.flows.room.settings import read_changes
from mastermind_client.terminal.flows.room.settings_form import RoomForm
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.turns import latecomers
from mastermind_shared.view import actions


async def add_computer(terminal: Terminal, use: UseAction) -> None:
    await terminal.request(commands.AddComputer(read_level(use.argument)))


async def remove(terminal: Terminal, use: UseAction) -> None:
    await terminal.request(commands.Remove(_seat_of(terminal, use.argument)))


async def hand_seat(terminal: Terminal, use: UseAction) -> None:
    readings = parts_around_to(use.argument)
    if not readings:
        raise InvalidInput(
            tr(
                'Name both players, as in "{hand} Bo {to} Bo 2".',
                hand=use.action.typed,
                to=actions.TO,
            )
        )
    away, newcomer = readings[0]
    command = commands.HandSeat(_seat_of(terminal, away), _seat_of(terminal, newcomer))
    await terminal.request(command)


async def deal_in(terminal: Terminal, use: UseAction) -> None:
    """With no name, everyone who is waiting."""
    seats = [_seat_of(terminal, use.argument)] if use.argument else latecomers(terminal.table)
    for seat in seats:
        await terminal.request(commands.DealIn(seat))


async def change_settings(terminal: Terminal, use: UseAction) -> None:
    await terminal.request(read_changes(use.argument, terminal.table.rules))


async def change_rules(terminal: Terminal, use: UseAction) -> None:
    await terminal.request(read_changes(f"rules {use.argument}", terminal.table.rules))


async def open_settings(terminal: Terminal, use: UseAction) -> None:
    with terminal.away_from_the_scene():
        await fill_in(terminal.ui, RoomForm(terminal))


def _seat_of(terminal: Terminal, name: str) -> Seat:
    names = {seat: player.name for seat, player in terminal.table.players.items()}
    return read_seat(name.strip(), names)
