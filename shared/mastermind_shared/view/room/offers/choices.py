"""What each action can be applied to, and the boards between which a viewer can move."""

from collections.abc import Sequence

from mastermind_shared.language import cached_by_language, tr, trc, trn
from mastermind_shared.protocol import commands, view_commands
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.permissions import removable_seats, seats_to_hand_over
from mastermind_shared.room.round import Board
from mastermind_shared.room.turns import latecomers
from mastermind_shared.view.room.crowd import reviews_to_list
from mastermind_shared.view.room.model import ActionChoice
from mastermind_shared.view.room.rounds import proposals
from mastermind_shared.view.room.spotlight import boards_in_sight
from mastermind_shared.view.room.titles import round_number_shown
from mastermind_shared.view.room.viewpoint import Viewpoint, once_for_each_view

_NEWCOMERS_FOR_EACH_SEAT = 3
_MOST_BOARDS_TO_PRESENT = 600
"""That is twenty rounds of a class. Earlier boards can still be presented by name."""


def levels(viewpoint: Viewpoint) -> list[ActionChoice]:
    return [
        ActionChoice(trc("how well the computer plays", "Easy"), commands.AddComputer("easy")),
        ActionChoice(trc("how well the computer plays", "Normal"), commands.AddComputer("normal")),
        ActionChoice(trc("how well the computer plays", "Best"), commands.AddComputer("best")),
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
        for file, command in _files(match=number):
            label = trn(
                "Match {number}, {count} round: {file}",
                "Match {number}, {count} rounds: {file}",
                rounds,
                number=number,
                file=file,
            )
            options.append(ActionChoice(label, command))
    return options


def _files(match: int | None) -> list[tuple[str, view_commands.Download]]:
    return [
        (tr("For a spreadsheet (CSV)"), view_commands.Download("csv", match)),
        (tr("With every guess (JSON)"), view_commands.Download("json", match)),
        (tr("A row for each player (CSV)"), view_commands.Download("csv", match, players=True)),
    ]


def players_to_deal_in(viewpoint: Viewpoint) -> list[ActionChoice]:
    table = viewpoint.table
    return [
        ActionChoice(table.shown_name(seat), commands.DealIn(seat)) for seat in latecomers(table)
    ]


def boards_to_present(viewpoint: Viewpoint) -> list[ActionChoice]:
    """Those with a row, from the latest round back."""
    table = viewpoint.table
    options: list[ActionChoice] = []
    for round in reversed(table.played):
        if len(options) >= _MOST_BOARDS_TO_PRESENT:
            break
        number = round_number_shown(table, round)
        boards = tuple((board.seat, board.shown_name) for board in round.played_boards)
        options += _boards_of_round(boards, round.number, number)
    return options


@cached_by_language  # The owner's every view lists hundreds.
def _boards_of_round(
    boards: tuple[tuple[Seat, str], ...], round: int, number_shown: int
) -> tuple[ActionChoice, ...]:
    return tuple(
        ActionChoice(
            tr("{name}, round {number}", name=name, number=number_shown),
            commands.Present(seat, round),
        )
        for seat, name in boards
    )


def proposals_to_take(viewpoint: Viewpoint) -> list[ActionChoice]:
    """The latest first."""
    options = []
    for proposal in reversed(proposals(viewpoint)):
        if proposal.command is not None:
            label = tr("{name}'s {code}", name=proposal.name, code=proposal.code)
            options.append(ActionChoice(label, proposal.command))
    return options


def players_to_remove(viewpoint: Viewpoint) -> list[ActionChoice]:
    name = viewpoint.table.shown_name
    return [
        ActionChoice(name(seat), commands.Remove(seat)) for seat in removable_seats(viewpoint.asker)
    ]


def seats_to_hand(viewpoint: Viewpoint) -> list[ActionChoice]:
    """Each seat that is away, with the latest arrivals: one of them is most likely its player."""
    name = viewpoint.table.shown_name
    return [
        ActionChoice(
            tr("{away}'s seat to {newcomer}", away=name(seat), newcomer=name(to)),
            commands.HandSeat(seat, to),
        )
        for seat, newcomers in seats_to_hand_over(viewpoint.asker).items()
        for to in reversed(newcomers[-_NEWCOMERS_FOR_EACH_SEAT:])
    ]


def boards_to_show(viewpoint: Viewpoint) -> list[ActionChoice]:
    return [
        ActionChoice(board.shown_name, view_commands.Look(board.seat))
        for board in _boards(viewpoint)
    ]


@once_for_each_view
def boards_to_review(viewpoint: Viewpoint) -> Sequence[ActionChoice]:
    boards = reviews_to_list(viewpoint)
    return [ActionChoice(board.shown_name, view_commands.Review(board.seat)) for board in boards]


def neighbor(viewpoint: Viewpoint, step: int) -> Seat | None:
    """The next board to show, or the one before. The usual view, None, follows the last."""
    stops = [None, *(board.seat for board in _boards(viewpoint))]
    here = stops.index(viewpoint.focus) if viewpoint.focus in stops else 0
    return stops[(here + step) % len(stops)]


def _boards(viewpoint: Viewpoint) -> Sequence[Board]:
    round = viewpoint.table.round
    return boards_in_sight(viewpoint, round) if round else ()
