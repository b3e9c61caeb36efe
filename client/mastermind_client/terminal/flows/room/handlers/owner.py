"""The actions by which the owner runs a room: its seats and its settings."""

from mastermind_client.terminal.flows.room.arguments import read_level, read_seat
from mastermind_client.terminal.flows.room.participant import Participant
from mastermind_client.terminal.flows.room.settings import read_changes
from mastermind_client.terminal.flows.room.settings_screen import edit_settings
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.turns import latecomers


async def add_computer(participant: Participant, use: UseAction) -> None:
    await participant.session.request(commands.AddComputer(read_level(use.argument)))


async def remove(participant: Participant, use: UseAction) -> None:
    await participant.session.request(commands.Remove(read_seat(use.argument, _names(participant))))


async def hand_seat(participant: Participant, use: UseAction) -> None:
    names = _names(participant)
    away, to, newcomer = use.argument.partition(" to ")
    if not to:
        raise InvalidInput('Name both players, as in "hand Bo to Bo 2".')
    command = commands.HandSeat(read_seat(away.strip(), names), read_seat(newcomer.strip(), names))
    await participant.session.request(command)


async def deal_in(participant: Participant, use: UseAction) -> None:
    """With no name, everyone who is waiting."""
    if use.argument:
        seats = [read_seat(use.argument, _names(participant))]
    else:
        seats = latecomers(participant.session.table)
    for seat in seats:
        await participant.session.request(commands.DealIn(seat))


async def change_settings(participant: Participant, use: UseAction) -> None:
    await participant.session.request(read_changes(use.argument, participant.session.table.rules))


async def change_rules(participant: Participant, use: UseAction) -> None:
    await participant.session.request(
        read_changes(f"rules {use.argument}", participant.session.table.rules)
    )


async def open_settings(participant: Participant, use: UseAction) -> None:
    with participant.away_from_the_scene():
        await edit_settings(participant)


def _names(participant: Participant) -> dict[Seat, str]:
    return {seat: player.name for seat, player in participant.session.table.players.items()}
