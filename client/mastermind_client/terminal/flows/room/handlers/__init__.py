"""What each intent does in a room. `HANDLERS` is the one table of them.

A handler sends a command, changes the participant, or opens a page. It never draws: the view
follows. To refuse, it raises `InvalidInput`, and the player gets their text back to correct.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from mastermind_client.terminal.flows.room import answers
from mastermind_client.terminal.flows.room.handlers import lesson, looking, moves, owner, people
from mastermind_client.terminal.flows.room.handlers.offered import use_as_offered
from mastermind_client.terminal.flows.room.participant import Participant
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action

HANDLERS: dict[type | Action, Callable[[Participant, Any], Awaitable[None]]] = {
    answers.PlayGuess: moves.play_guess,
    answers.PlayUnknownSymbol: moves.play_unknown_symbol,
    answers.SetSecret: moves.set_secret,
    answers.ProposeRow: moves.propose_row,
    answers.StartRound: moves.start_round,
    answers.PlayAgain: moves.play_again,
    answers.NextStep: lesson.next_step,
    answers.EmptyLine: moves.ignore,
    actions.RESIGN: use_as_offered,
    actions.SKIP: use_as_offered,
    actions.HURRY: use_as_offered,
    actions.END: use_as_offered,
    actions.END_MATCH: use_as_offered,
    actions.LOCK: use_as_offered,
    actions.UNLOCK: use_as_offered,
    actions.PAUSE: use_as_offered,
    actions.RESUME: use_as_offered,
    actions.NEXT: use_as_offered,
    actions.PREVIOUS: use_as_offered,
    actions.BACK: use_as_offered,
    actions.PROPOSE: moves.propose,
    actions.TAKE: moves.take_proposal,
    actions.START: moves.start,
    actions.SWAP: moves.swap,
    actions.PLAY: moves.change_role,
    actions.MAKE: moves.change_role,
    actions.WATCH: moves.change_role,
    actions.SAY: moves.say,
    actions.COMPUTER: owner.add_computer,
    actions.REMOVE: owner.remove,
    actions.HAND: owner.hand_seat,
    actions.DEAL: owner.deal_in,
    actions.MUTE: people.mute,
    actions.UNMUTE: people.unmute,
    actions.BAN: people.ban,
    actions.BAN_ADDRESS: people.ban,
    actions.UNBAN: people.unban,
    actions.RENAME: people.rename,
    actions.HAND_OVER: people.hand_over,
    actions.MAKER: people.choose_maker,
    actions.NAME: use_as_offered,
    actions.SET: owner.change_settings,
    actions.RULES: owner.change_rules,
    actions.SETTINGS: owner.open_settings,
    actions.SUMMARY: lesson.show_summary,
    actions.PRESENT: lesson.present,
    actions.HINT: looking.hint,
    actions.COUNT: looking.toggle_count,
    actions.FACTS: looking.toggle_facts,
    actions.REVIEW: looking.review,
    actions.DETAILS: looking.review,
    actions.HOLD: looking.hold,
    actions.CROSS: looking.cross,
    actions.SHOW: looking.show_board,
    actions.CARD: looking.show_card,
    actions.PLAYERS: looking.list_players,
    actions.INVITE: looking.invite,
    actions.STANDINGS: looking.list_standings,
    actions.RESULT: looking.show_last_result,
    actions.EXPORT: looking.export,
}


async def handle(participant: Participant, intent: Answer[answers.RoomAnswer] | UseAction) -> None:
    if isinstance(intent, UseAction):
        await HANDLERS[intent.action](participant, intent)
    else:
        await HANDLERS[type(intent.value)](participant, intent.value)
