"""Answering the room's question, and a player's other moves."""

from mastermind_client.terminal.flows.room import answers
from mastermind_client.terminal.flows.room.arguments import read_seat
from mastermind_client.terminal.flows.room.handlers.offered import offer_of, use_as_offered
from mastermind_client.terminal.flows.room.participant import Participant
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_shared.protocol import commands
from mastermind_shared.room.table import Round
from mastermind_shared.view import actions
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.question.waiting import when_you_play

_LONGEST_ILLEGAL_GUESS = 200


async def play_guess(participant: Participant, guess: answers.PlayGuess) -> None:
    await participant.session.request(commands.Guess(guess.round, guess.turn, guess.code))
    participant.moved()


async def play_unknown_symbol(participant: Participant, guess: answers.PlayUnknownSymbol) -> None:
    text = guess.text[:_LONGEST_ILLEGAL_GUESS]
    await participant.session.request(commands.Guess(guess.round, guess.turn, text))
    participant.moved()
    participant.ui.warn(f"{guess.complaint} Under strict rules, that loses the game.")


async def set_secret(participant: Participant, secret: answers.SetSecret) -> None:
    await participant.session.request(commands.SetCode(secret.round, secret.code))
    participant.moved()


async def propose_row(participant: Participant, row: answers.ProposeRow) -> None:
    await participant.session.request(commands.Propose(row.round, row.turn, row.code))
    participant.moved()


async def propose(participant: Participant, use: UseAction) -> None:
    rules = participant.latest_round().rules
    await propose_row(participant, answers.read_proposal(use.argument, participant.view(), rules))


async def take_proposal(participant: Participant, use: UseAction) -> None:
    """With no name, the latest."""
    if not use.argument:
        await use_as_offered(participant, use)
    else:
        round = participant.latest_round()
        await participant.session.request(_guess_proposed_by(use.argument, round))
    participant.moved()


def _guess_proposed_by(name: str, round: Round) -> commands.Guess:
    proposers = {seat: round.boards[seat].name for seat in round.proposed}
    code = round.proposed[read_seat(name, proposers)]
    assert round.turn_of is not None  # Or the action would not be on offer.
    return commands.Guess(round.number, round.boards[round.turn_of].turn, code)


async def start_round(participant: Participant, start: answers.StartRound) -> None:
    await participant.session.request(commands.Start())
    scene = participant.scene()
    if start.first_code is None or scene.view.question.kind not in ("guess", "code"):
        return
    move = answers.prompt_for(scene.view, scene.rules).read(start.first_code)
    if isinstance(move, answers.SetSecret):
        await set_secret(participant, move)
    elif isinstance(move, answers.PlayGuess):
        await play_guess(participant, move)


async def play_again(participant: Participant, again: answers.PlayAgain) -> None:
    """The owner's yes also starts the round, if it can start."""
    if not again.wanted:
        raise Quit
    participant.decided_to_stay()
    if actions.START in participant.view().actions:
        await participant.session.request(commands.Start())


async def ignore(participant: Participant, empty: answers.EmptyLine) -> None:
    pass


async def start(participant: Participant, use: UseAction) -> None:
    await use_as_offered(participant, use)
    participant.decided_to_stay()


async def swap(participant: Participant, use: UseAction) -> None:
    then = offer_of(participant, use.action).then
    await use_as_offered(participant, use)
    if then is not None:
        participant.decided_to_stay()
        await participant.session.request(then)


async def change_role(participant: Participant, use: UseAction) -> None:
    if participant.session.seat is None:
        await participant.session.take_seat(participant.name)
    else:
        await use_as_offered(participant, use)
    participant.decided_to_stay()
    if use.action is actions.PLAY:
        sentence = when_you_play(participant.viewpoint())
    else:
        sentence = f"You {use.action.word} from the next round."
    participant.ui.notify(Remark(sentence, "good"))


async def say(participant: Participant, use: UseAction) -> None:
    await participant.session.request(commands.Chat(use.argument))
    audience = participant.view().chat_audience
    if audience:
        participant.ui.notify(Remark(f"Sent as an aside. {audience}"))
