"""What each intent does in a room. `HANDLERS`, at the end, is the one table of them.

A handler sends a command, changes the viewer, or opens a page. It never draws: the view follows.
To refuse, it raises `InvalidInput`, and the player gets their text back to correct.
"""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from mastermind_client.flows.review import show_review
from mastermind_client.flows.room import answers
from mastermind_client.flows.room.arguments import read_level, read_seat
from mastermind_client.flows.room.settings import read_changes
from mastermind_client.flows.room.viewer import Viewer
from mastermind_client.ui.intents import Answer, UseAction
from mastermind_client.ui.interrupts import Quit
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.view_commands import Look, ViewCommand
from mastermind_shared.room.table import Board, Round
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room import pages

_LONGEST_ILLEGAL_GUESS = 200


async def handle(viewer: Viewer, intent: Answer[answers.RoomAnswer] | UseAction) -> None:
    if isinstance(intent, UseAction):
        await HANDLERS[intent.action](viewer, intent)
    else:
        await HANDLERS[type(intent.value)](viewer, intent.value)


# Answers to the room's question.


async def _play_guess(viewer: Viewer, guess: answers.PlayGuess) -> None:
    await viewer.session.request(commands.Guess(guess.round, guess.turn, guess.code))
    viewer.moved()


async def _play_unknown_symbol(viewer: Viewer, guess: answers.PlayUnknownSymbol) -> None:
    text = guess.text[:_LONGEST_ILLEGAL_GUESS]
    await viewer.session.request(commands.Guess(guess.round, guess.turn, text))
    viewer.moved()
    viewer.ui.warn(f"{guess.complaint} Under strict rules, that loses the game.")


async def _set_secret(viewer: Viewer, secret: answers.SetSecret) -> None:
    await viewer.session.request(commands.SetCode(secret.round, secret.code))
    viewer.moved()


async def _start_round(viewer: Viewer, start: answers.StartRound) -> None:
    await viewer.session.request(commands.Start())
    scene = viewer.scene()
    prompt = answers.prompt_for(scene.view, scene.rules)
    if start.first_code and prompt.code_rules:
        await handle(viewer, Answer(prompt.read(start.first_code)))


async def _play_again(viewer: Viewer, again: answers.PlayAgain) -> None:
    if not again.wanted:
        raise Quit
    await _stay_and_start(viewer)


async def _stay_and_start(viewer: Viewer) -> None:
    """The owner's yes also starts the round, if it can start."""
    viewer.decided_to_stay()
    if actions.START in viewer.view().actions:
        await viewer.session.request(commands.Start())


async def _ignore(viewer: Viewer, empty: answers.EmptyLine) -> None:
    pass


# Actions that the server carries out.


async def _send_offered_command(viewer: Viewer, use: UseAction) -> None:
    """For an action whose offer in the view comes with its command."""
    command = _offered_command(viewer, use.action)
    if isinstance(command, commands.RoomCommand):
        await viewer.session.request(command)


def _offered_command(viewer: Viewer, action: Action) -> commands.RoomCommand | ViewCommand | None:
    for offer in viewer.view().offers:
        if offer.action is action:
            return offer.command
    return None


async def _start(viewer: Viewer, use: UseAction) -> None:
    await _send_offered_command(viewer, use)
    viewer.decided_to_stay()


async def _swap(viewer: Viewer, use: UseAction) -> None:
    await _send_offered_command(viewer, use)
    if viewer.session.table.round:
        await _stay_and_start(viewer)


async def _change_role(viewer: Viewer, use: UseAction) -> None:
    if viewer.session.seat is None:
        await viewer.session.take_seat(viewer.name)
    else:
        await _send_offered_command(viewer, use)
    viewer.decided_to_stay()
    viewer.ui.notify(Remark(f"You {use.action.word} from the next round.", "good"))


async def _say(viewer: Viewer, use: UseAction) -> None:
    await viewer.session.request(commands.Chat(use.argument))


async def _add_computer(viewer: Viewer, use: UseAction) -> None:
    await viewer.session.request(commands.AddComputer(read_level(use.argument)))


async def _remove(viewer: Viewer, use: UseAction) -> None:
    names = {seat: player.name for seat, player in viewer.session.table.players.items()}
    await viewer.session.request(commands.Remove(read_seat(use.argument, names)))


async def _hand_seat(viewer: Viewer, use: UseAction) -> None:
    names = {seat: player.name for seat, player in viewer.session.table.players.items()}
    away, to, newcomer = use.argument.partition(" to ")
    if not to:
        raise InvalidInput('Name both players, as in "hand Bo to Bo 2".')
    command = commands.HandSeat(read_seat(away.strip(), names), read_seat(newcomer.strip(), names))
    await viewer.session.request(command)


async def _change_settings(viewer: Viewer, use: UseAction) -> None:
    await viewer.session.request(read_changes(use.argument, viewer.session.table.rules))


async def _change_rules(viewer: Viewer, use: UseAction) -> None:
    await viewer.session.request(read_changes(f"rules {use.argument}", viewer.session.table.rules))


# The coach, and the player's own marks.


async def _hint(viewer: Viewer, use: UseAction) -> None:
    viewer.ui.notify(Remark(await viewer.coach.hint(use.argument), "strong"))


async def _toggle_count(viewer: Viewer, use: UseAction) -> None:
    viewer.coach.counting = not viewer.coach.counting
    state = "on" if viewer.coach.counting else "off"
    viewer.ui.notify(Remark(f"The count is {state}."))


async def _toggle_facts(viewer: Viewer, use: UseAction) -> None:
    viewer.coach.keeping_facts = not viewer.coach.keeping_facts
    if viewer.coach.keeping_facts:
        viewer.ui.notify(Remark("The facts are on. They count as a hint."))
    else:
        viewer.ui.notify(Remark("The facts are off."))


async def _review(viewer: Viewer, use: UseAction) -> None:
    board = _board_named(viewer, use.argument)
    title = "Review" if board.seat == viewer.session.seat else f"Review of {board.name}"
    await show_review(viewer.ui, use.action, _latest_round(viewer).rules, board.history, title)


async def _hold(viewer: Viewer, use: UseAction) -> None:
    viewer.pencil = viewer.pencil.toggle_places(use.argument, _latest_round(viewer).rules.pegs)


async def _cross(viewer: Viewer, use: UseAction) -> None:
    viewer.pencil = viewer.pencil.toggle_symbols(use.argument, _latest_round(viewer).rules.symbols)


# Looking about.


async def _show_board(viewer: Viewer, use: UseAction) -> None:
    viewer.focus = _board_named(viewer, use.argument).seat


async def _look_as_offered(viewer: Viewer, use: UseAction) -> None:
    command = _offered_command(viewer, use.action)
    if isinstance(command, Look):
        viewer.focus = command.seat


async def _list_players(viewer: Viewer, use: UseAction) -> None:
    viewer.ui.open_page(pages.players_page(viewer.view()))


async def _invite(viewer: Viewer, use: UseAction) -> None:
    viewer.ui.open_page(pages.invitation_page(viewer.view()))


async def _list_standings(viewer: Viewer, use: UseAction) -> None:
    viewer.ui.open_page(pages.standings_page(viewer.view()))


async def _export(viewer: Viewer, use: UseAction) -> None:
    from mastermind_client.saved.export import export  # Not needed for the first screen.

    name = use.argument.strip("\"'")
    path = export(viewer.session.table, Path(name) if name else None)
    viewer.ui.notify(Remark(f"Saved the results in {path}", "good"))


def _latest_round(viewer: Viewer) -> Round:
    round = viewer.session.table.round
    assert round is not None  # Or the action would not be on offer.
    return round


def _board_named(viewer: Viewer, name: str) -> Board:
    """With no name: the board on show, or else the winner's, or else the first."""
    round = _latest_round(viewer)
    if name:
        names = {seat: board.name for seat, board in round.boards.items()}
        return round.boards[read_seat(name, names)]
    on_show = round.board_of(viewer.focus) or round.board_of(viewer.session.seat)
    if on_show:
        return on_show
    winners_first = [*round.winners, *round.boards]
    return round.boards[winners_first[0]]


HANDLERS: dict[type | Action, Callable[[Viewer, Any], Awaitable[None]]] = {
    answers.PlayGuess: _play_guess,
    answers.PlayUnknownSymbol: _play_unknown_symbol,
    answers.SetSecret: _set_secret,
    answers.StartRound: _start_round,
    answers.PlayAgain: _play_again,
    answers.EmptyLine: _ignore,
    actions.RESIGN: _send_offered_command,
    actions.SKIP: _send_offered_command,
    actions.HURRY: _send_offered_command,
    actions.END: _send_offered_command,
    actions.LOCK: _send_offered_command,
    actions.UNLOCK: _send_offered_command,
    actions.MUTE: _send_offered_command,
    actions.UNMUTE: _send_offered_command,
    actions.START: _start,
    actions.SWAP: _swap,
    actions.PLAY: _change_role,
    actions.MAKE: _change_role,
    actions.WATCH: _change_role,
    actions.SAY: _say,
    actions.COMPUTER: _add_computer,
    actions.REMOVE: _remove,
    actions.HAND: _hand_seat,
    actions.SET: _change_settings,
    actions.RULES: _change_rules,
    actions.HINT: _hint,
    actions.COUNT: _toggle_count,
    actions.FACTS: _toggle_facts,
    actions.REVIEW: _review,
    actions.DETAILS: _review,
    actions.HOLD: _hold,
    actions.CROSS: _cross,
    actions.SHOW: _show_board,
    actions.NEXT: _look_as_offered,
    actions.PREVIOUS: _look_as_offered,
    actions.BACK: _look_as_offered,
    actions.PLAYERS: _list_players,
    actions.INVITE: _invite,
    actions.STANDINGS: _list_standings,
    actions.EXPORT: _export,
}
