"""What each action can be applied to, and the boards between which a viewer can move."""

from typing import get_args

from mastermind_shared.protocol import commands, view_commands
from mastermind_shared.protocol.fields import Level, Seat
from mastermind_shared.room.permissions import removable_seats, seats_to_hand_over
from mastermind_shared.room.round import Board
from mastermind_shared.room.turns import latecomers
from mastermind_shared.view.room.crowd import reviews_to_list
from mastermind_shared.view.room.model import ActionChoice
from mastermind_shared.view.room.rounds import proposals
from mastermind_shared.view.room.spotlight import boards_in_sight
from mastermind_shared.view.room.titles import round_number_shown
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.wording import counted

_NEWCOMERS_FOR_EACH_SEAT = 3
_MOST_BOARDS_TO_PRESENT = 600
"""That is twenty rounds of a class. Earlier boards can still be presented by name."""
LEVELS = [
    ActionChoice(level.capitalize(), commands.AddComputer(level)) for level in get_args(Level)
]


def exports(viewpoint: Viewpoint) -> list[ActionChoice]:
    """Each kind of file. The owner gets them for every match of the room, the latest first."""
    table = viewpoint.table
    if not (viewpoint.is_owner and table.past_matches):
        return [ActionChoice(label, command) for label, command in _files(match=None)]
    rounds_of = {match.number: match.rounds for match in table.past_matches}
    if table.played:
        rounds_of[len(table.past_matches) + 1] = len(table.played)
    options = []
    for number, rounds in reversed(rounds_of.items()):
        for label, command in _files(match=number):
            options.append(
                ActionChoice(f"Match {number}, {counted(rounds, 'round')}: {label}", command)
            )
    return options


def _files(match: int | None) -> list[tuple[str, view_commands.Download]]:
    return [
        ("For a spreadsheet (CSV)", view_commands.Download("csv", match)),
        ("With every guess (JSON)", view_commands.Download("json", match)),
        ("A row for each player (CSV)", view_commands.Download("csv", match, players=True)),
    ]


def players_to_deal_in(viewpoint: Viewpoint) -> list[ActionChoice]:
    table = viewpoint.table
    return [ActionChoice(table.name(seat), commands.DealIn(seat)) for seat in latecomers(table)]


def boards_to_present(viewpoint: Viewpoint) -> list[ActionChoice]:
    """Those with a row, from the latest round back."""
    table = viewpoint.table
    options: list[ActionChoice] = []
    for round in reversed(table.played):
        if len(options) >= _MOST_BOARDS_TO_PRESENT:
            break
        number = round_number_shown(table, round)
        for board in round.played_boards:
            command = commands.Present(board.seat, round.number)
            options.append(ActionChoice(f"{board.name}, round {number}", command))
    return options


def proposals_to_take(viewpoint: Viewpoint) -> list[ActionChoice]:
    """The latest first."""
    options = []
    for proposal in reversed(proposals(viewpoint)):
        if proposal.command is not None:
            options.append(ActionChoice(f"{proposal.name}'s {proposal.code}", proposal.command))
    return options


def players_to_remove(viewpoint: Viewpoint) -> list[ActionChoice]:
    name = viewpoint.table.name
    return [
        ActionChoice(name(seat), commands.Remove(seat)) for seat in removable_seats(viewpoint.asker)
    ]


def seats_to_hand(viewpoint: Viewpoint) -> list[ActionChoice]:
    """Each seat that is away, with the latest arrivals: one of them is most likely its player."""
    name = viewpoint.table.name
    return [
        ActionChoice(f"{name(seat)}'s seat to {name(to)}", commands.HandSeat(seat, to))
        for seat, newcomers in seats_to_hand_over(viewpoint.asker).items()
        for to in reversed(newcomers[-_NEWCOMERS_FOR_EACH_SEAT:])
    ]


def boards_to_show(viewpoint: Viewpoint) -> list[ActionChoice]:
    return [
        ActionChoice(board.name, view_commands.Look(board.seat)) for board in _boards(viewpoint)
    ]


def boards_to_review(viewpoint: Viewpoint) -> list[ActionChoice]:
    boards = reviews_to_list(viewpoint)
    return [ActionChoice(board.name, view_commands.Review(board.seat)) for board in boards]


def neighbor(viewpoint: Viewpoint, step: int) -> Seat | None:
    """The next board to show, or the one before. The usual view, None, follows the last."""
    stops = [None, *(board.seat for board in _boards(viewpoint))]
    here = stops.index(viewpoint.focus) if viewpoint.focus in stops else 0
    return stops[(here + step) % len(stops)]


def _boards(viewpoint: Viewpoint) -> list[Board]:
    round = viewpoint.table.round
    return boards_in_sight(viewpoint, round) if round else []
