"""What each intent does in a room. `HANDLERS`, at the end, is the one table of them.

A handler sends a command, changes the participant, or opens a page. It never draws: the view
follows. To refuse, it raises `InvalidInput`, and the player gets their text back to correct.
"""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from mastermind_client.flows.review import show_review
from mastermind_client.flows.room import answers
from mastermind_client.flows.room.arguments import read_level, read_seat
from mastermind_client.flows.room.participant import Participant
from mastermind_client.flows.room.settings import read_changes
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


async def handle(participant: Participant, intent: Answer[answers.RoomAnswer] | UseAction) -> None:
    if isinstance(intent, UseAction):
        await HANDLERS[intent.action](participant, intent)
    else:
        await HANDLERS[type(intent.value)](participant, intent.value)


# Answers to the room's question.


async def _play_guess(participant: Participant, guess: answers.PlayGuess) -> None:
    await participant.session.request(commands.Guess(guess.round, guess.turn, guess.code))
    participant.moved()


async def _play_unknown_symbol(participant: Participant, guess: answers.PlayUnknownSymbol) -> None:
    text = guess.text[:_LONGEST_ILLEGAL_GUESS]
    await participant.session.request(commands.Guess(guess.round, guess.turn, text))
    participant.moved()
    participant.ui.warn(f"{guess.complaint} Under strict rules, that loses the game.")


async def _set_secret(participant: Participant, secret: answers.SetSecret) -> None:
    await participant.session.request(commands.SetCode(secret.round, secret.code))
    participant.moved()


async def _start_round(participant: Participant, start: answers.StartRound) -> None:
    await participant.session.request(commands.Start())
    scene = participant.scene()
    prompt = answers.prompt_for(scene.view, scene.rules)
    if start.first_code and prompt.code_rules:
        await handle(participant, Answer(prompt.read(start.first_code)))


async def _play_again(participant: Participant, again: answers.PlayAgain) -> None:
    if not again.wanted:
        raise Quit
    await _stay_and_start(participant)


async def _stay_and_start(participant: Participant) -> None:
    """The owner's yes also starts the round, if it can start."""
    participant.decided_to_stay()
    if actions.START in participant.view().actions:
        await participant.session.request(commands.Start())


async def _ignore(participant: Participant, empty: answers.EmptyLine) -> None:
    pass


# Actions that the server carries out.


async def _send_offered_command(participant: Participant, use: UseAction) -> None:
    """For an action whose offer in the view comes with its command."""
    command = _offered_command(participant, use.action)
    if isinstance(command, commands.RoomCommand):
        await participant.session.request(command)


def _offered_command(
    participant: Participant, action: Action
) -> commands.RoomCommand | ViewCommand | None:
    for offer in participant.view().offers:
        if offer.action is action:
            return offer.command
    return None


async def _start(participant: Participant, use: UseAction) -> None:
    await _send_offered_command(participant, use)
    participant.decided_to_stay()


async def _swap(participant: Participant, use: UseAction) -> None:
    await _send_offered_command(participant, use)
    if participant.session.table.round:
        await _stay_and_start(participant)


async def _change_role(participant: Participant, use: UseAction) -> None:
    if participant.session.seat is None:
        await participant.session.take_seat(participant.name)
    else:
        await _send_offered_command(participant, use)
    participant.decided_to_stay()
    participant.ui.notify(Remark(f"You {use.action.word} from the next round.", "good"))


async def _say(participant: Participant, use: UseAction) -> None:
    await participant.session.request(commands.Chat(use.argument))


async def _add_computer(participant: Participant, use: UseAction) -> None:
    await participant.session.request(commands.AddComputer(read_level(use.argument)))


async def _remove(participant: Participant, use: UseAction) -> None:
    names = {seat: player.name for seat, player in participant.session.table.players.items()}
    await participant.session.request(commands.Remove(read_seat(use.argument, names)))


async def _hand_seat(participant: Participant, use: UseAction) -> None:
    names = {seat: player.name for seat, player in participant.session.table.players.items()}
    away, to, newcomer = use.argument.partition(" to ")
    if not to:
        raise InvalidInput('Name both players, as in "hand Bo to Bo 2".')
    command = commands.HandSeat(read_seat(away.strip(), names), read_seat(newcomer.strip(), names))
    await participant.session.request(command)


async def _change_settings(participant: Participant, use: UseAction) -> None:
    await participant.session.request(read_changes(use.argument, participant.session.table.rules))


async def _change_rules(participant: Participant, use: UseAction) -> None:
    await participant.session.request(
        read_changes(f"rules {use.argument}", participant.session.table.rules)
    )


# The coach, and the player's own marks.


async def _hint(participant: Participant, use: UseAction) -> None:
    participant.ui.notify(Remark(await participant.coach.hint(use.argument), "strong"))


async def _toggle_count(participant: Participant, use: UseAction) -> None:
    participant.coach.counting = not participant.coach.counting
    state = "on" if participant.coach.counting else "off"
    participant.ui.notify(Remark(f"The count is {state}."))


async def _toggle_facts(participant: Participant, use: UseAction) -> None:
    participant.coach.keeping_facts = not participant.coach.keeping_facts
    if participant.coach.keeping_facts:
        participant.ui.notify(Remark("The facts are on. They count as a hint."))
    else:
        participant.ui.notify(Remark("The facts are off."))


async def _review(participant: Participant, use: UseAction) -> None:
    board = _board_named(participant, use.argument)
    title = "Review" if board.seat == participant.session.seat else f"Review of {board.name}"
    await show_review(
        participant.ui, use.action, _latest_round(participant).rules, board.history, title
    )


async def _hold(participant: Participant, use: UseAction) -> None:
    participant.pencil = participant.pencil.toggle_places(
        use.argument, _latest_round(participant).rules.pegs
    )


async def _cross(participant: Participant, use: UseAction) -> None:
    participant.pencil = participant.pencil.toggle_symbols(
        use.argument, _latest_round(participant).rules.symbols
    )


# Looking about.


async def _show_board(participant: Participant, use: UseAction) -> None:
    participant.focus = _board_named(participant, use.argument).seat


async def _look_as_offered(participant: Participant, use: UseAction) -> None:
    command = _offered_command(participant, use.action)
    if isinstance(command, Look):
        participant.focus = command.seat


async def _list_players(participant: Participant, use: UseAction) -> None:
    participant.ui.open_page(pages.players_page(participant.view()))


async def _invite(participant: Participant, use: UseAction) -> None:
    participant.ui.open_page(pages.invitation_page(participant.view()))


async def _list_standings(participant: Participant, use: UseAction) -> None:
    participant.ui.open_page(pages.standings_page(participant.view()))


async def _export(participant: Participant, use: UseAction) -> None:
    from mastermind_client.saved.export import export  # Not needed for the first screen.

    name = use.argument.strip("\"'")
    path = export(participant.session.table, Path(name) if name else None)
    participant.ui.notify(Remark(f"Saved the results in {path}", "good"))


def _latest_round(participant: Participant) -> Round:
    round = participant.session.table.round
    assert round is not None  # Or the action would not be on offer.
    return round


def _board_named(participant: Participant, name: str) -> Board:
    """With no name: the board on show, or else the winner's, or else the first."""
    round = _latest_round(participant)
    if name:
        names = {seat: board.name for seat, board in round.boards.items()}
        return round.boards[read_seat(name, names)]
    on_show = round.board_of(participant.focus) or round.board_of(participant.session.seat)
    if on_show:
        return on_show
    winners_first = [*round.winners, *round.boards]
    return round.boards[winners_first[0]]


HANDLERS: dict[type | Action, Callable[[Participant, Any], Awaitable[None]]] = {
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
