"""The actions that change only what this player sees: the coach, their own marks, and pages."""

from mastermind_client.terminal.flows.review import review_board
from mastermind_client.terminal.flows.room.arguments import read_seat
from mastermind_client.terminal.flows.room.participant import Participant
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.errors import InvalidInput
from mastermind_shared.room.table import Board, Round
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room import pages
from mastermind_shared.view.room.last_result import last_result_page
from mastermind_shared.view.room.pegs import peek_at
from mastermind_shared.view.room.spotlight import board_in_sight, boards_in_sight
from mastermind_shared.view.room.team import board_to_review, review_title


async def hint(participant: Participant, use: UseAction) -> None:
    participant.ui.notify(Remark(await participant.coach.hint(use.argument), "strong"))


async def toggle_count(participant: Participant, use: UseAction) -> None:
    participant.coach.counting = not participant.coach.counting
    state = "on" if participant.coach.counting else "off"
    participant.ui.notify(Remark(f"The count is {state}."))


async def toggle_facts(participant: Participant, use: UseAction) -> None:
    participant.coach.keeping_facts = not participant.coach.keeping_facts
    if participant.coach.keeping_facts:
        participant.ui.notify(Remark("The facts are on. They count as a hint."))
    else:
        participant.ui.notify(Remark("The facts are off."))


async def review(participant: Participant, use: UseAction) -> None:
    round = participant.session.table.last_ended
    assert round is not None  # Or the action would not be on offer.
    board = _board_named(participant, round, use.argument)
    title = review_title(round, board, participant.session.seat)
    await review_board(participant.ui, use.action, board_to_review(round, board), title)


async def hold(participant: Participant, use: UseAction) -> None:
    participant.pencil = participant.pencil.toggle_places(
        use.argument, participant.latest_round().rules.pegs
    )


async def cross(participant: Participant, use: UseAction) -> None:
    participant.pencil = participant.pencil.toggle_symbols(
        use.argument, participant.latest_round().rules.symbols
    )


async def show_board(participant: Participant, use: UseAction) -> None:
    seat = _board_named(participant, participant.latest_round(), use.argument).seat
    is_chosen = bool(use.argument) or seat == participant.focus
    peek = peek_at(participant.viewpoint(), seat) if is_chosen else None
    if peek is not None:
        await participant.session.request(peek)
    participant.look_at(seat, with_pegs=peek is not None)


async def show_card(participant: Participant, use: UseAction) -> None:
    assert participant.session.card is not None  # Or the action would not be on offer.
    participant.ui.open_page(pages.card_page(participant.session.card, participant.web_address))


async def list_players(participant: Participant, use: UseAction) -> None:
    participant.ui.open_page(pages.players_page(participant.view()))


async def invite(participant: Participant, use: UseAction) -> None:
    participant.ui.open_page(pages.invitation_page(participant.view()))


async def list_standings(participant: Participant, use: UseAction) -> None:
    participant.ui.open_page(pages.standings_page(participant.view()))


async def show_last_result(participant: Participant, use: UseAction) -> None:
    participant.ui.open_page(last_result_page(participant.viewpoint()))


async def export(participant: Participant, use: UseAction) -> None:
    from mastermind_client.saved.export import export_results  # Not needed for the first screen.

    participant.ui.notify(Remark("Working out the results...", "muted"))
    await participant.session.read_whole_log()
    saved = await export_results(participant.session.log.events, use.argument)
    participant.ui.notify(Remark(saved, "good"))


def _board_named(participant: Participant, round: Round, name: str) -> Board:
    """With no name: the board on show, or else the winner's, or else the first."""
    viewpoint = participant.viewpoint()
    if name:
        names = {seat: board.name for seat, board in round.boards.items()}
        return board_in_sight(viewpoint, round, read_seat(name, names))
    boards = {board.seat: board for board in boards_in_sight(viewpoint, round)}
    for seat in (participant.focus, participant.session.seat, *round.winners, *boards):
        if seat is not None and seat in boards:
            return boards[seat]
    raise InvalidInput("There is no board to show just now.")
