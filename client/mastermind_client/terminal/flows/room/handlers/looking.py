"""The actions that change only what this player sees: the coach, their own marks, and pages."""

import asyncio

from mastermind_client.terminal.flows.room.arguments import boards_by_name, read_name
from mastermind_client.terminal.flows.room.handlers.offered import carry_out, use_as_offered
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.errors import InvalidInput, MastermindError
from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.view_commands import Advise, Look
from mastermind_shared.room.round import Round
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room import pages
from mastermind_shared.view.room.spotlight import boards_in_sight

LONGEST_WAIT_FOR_A_FILE = 3.0


async def hint(terminal: Terminal, use: UseAction) -> None:
    await carry_out(terminal, Advise(use.argument))


async def toggle_count(terminal: Terminal, use: UseAction) -> None:
    await use_as_offered(terminal, use)
    is_on = terminal.viewer.coach.aids.count
    terminal.ui.notify(Remark(tr("The count is on.") if is_on else tr("The count is off.")))


async def toggle_facts(terminal: Terminal, use: UseAction) -> None:
    await use_as_offered(terminal, use)
    if terminal.viewer.coach.aids.facts:
        terminal.ui.notify(Remark(tr("The facts are on. They count as a hint.")))
    else:
        terminal.ui.notify(Remark(tr("The facts are off.")))


async def hold(terminal: Terminal, use: UseAction) -> None:
    rules = terminal.latest_round().rules
    terminal.pencil = terminal.pencil.toggle_places(use.argument, rules.pegs)


async def cross(terminal: Terminal, use: UseAction) -> None:
    rules = terminal.latest_round().rules
    terminal.pencil = terminal.pencil.toggle_symbols(use.argument, rules.symbols)


async def show_board(terminal: Terminal, use: UseAction) -> None:
    seat = seat_named(terminal, terminal.latest_round(), use.argument)
    is_chosen = bool(use.argument) or seat == terminal.viewer.focus
    await carry_out(terminal, Look(seat, passing=not is_chosen))


async def show_card(terminal: Terminal, use: UseAction) -> None:
    assert terminal.session.card is not None  # Or the action would not be on offer.
    page = pages.card_page(terminal.session.card, terminal.web_address)
    if terminal.big_screen_line is not None:  # Not on the invitation, which the class is shown.
        page.lines.append(terminal.big_screen_line)
    terminal.ui.open_page(page)


async def invite(terminal: Terminal, use: UseAction) -> None:
    terminal.ui.open_page(pages.invitation_page(terminal.view()))


async def export(terminal: Terminal, use: UseAction) -> None:
    """A slow one lets go of the keyboard, since the next round may need it."""
    terminal.viewer.require_export()
    terminal.ui.notify(Remark(tr("Working out the results..."), "muted"))
    saving = asyncio.create_task(_save_results(terminal, use))
    terminal.exports.add(saving)
    saving.add_done_callback(terminal.exports.discard)
    await asyncio.wait([saving], timeout=None if terminal.ui.is_piped else LONGEST_WAIT_FOR_A_FILE)


async def _save_results(terminal: Terminal, use: UseAction) -> None:
    from mastermind_client.saved.export import export_results  # Not needed for the first screen.
    from mastermind_shared.view.waiting_sheet import BoardCount

    ui = terminal.ui
    count = BoardCount(lambda progress: ui.notify(Remark(progress.text, "muted")))
    with ui.surviving_faults():
        try:
            saved = await export_results(terminal.session.log.events, use.argument, count)
        except MastermindError as problem:
            ui.warn(problem, keep=use.text)
        else:
            ui.notify(Remark(saved, "good"))


def seat_named(terminal: Terminal, round: Round, name: str) -> Seat:
    """With no name: the board on show, or else the winner's, or else the first."""
    if name:
        seats = boards_by_name(round)
        return seats[read_name(name, seats)]
    viewpoint = terminal.viewer.viewpoint()
    in_sight = [seat for board in boards_in_sight(viewpoint, round) for seat in board.members]
    for seat in (viewpoint.focus, viewpoint.seat, *round.winners, *in_sight):
        if seat is not None and seat in in_sight:
            return seat
    raise InvalidInput(tr("There is no board to show just now."))
