"""Answering the room's question, and a player's other moves."""

from mastermind_client.terminal.flows.room import answers
from mastermind_client.terminal.flows.room.arguments import read_seat
from mastermind_client.terminal.flows.room.handlers.offered import (
    carry_out,
    offer_of,
    use_as_offered,
)
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.view_commands import Ready
from mastermind_shared.view import actions
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.question.waiting import when_you_play


async def make_move(terminal: Terminal, move: commands.RoomCommand) -> None:
    await terminal.request(move)
    terminal.moved()


async def play_unknown_symbol(terminal: Terminal, answer: answers.PlayUnknownSymbol) -> None:
    await make_move(terminal, answer.guess)
    terminal.ui.warn(f"{answer.complaint} {tr('Under strict rules, that loses the game.')}")


async def propose(terminal: Terminal, use: UseAction) -> None:
    rules = terminal.latest_round().rules
    await make_move(terminal, answers.read_proposal(use.argument, terminal.view(), rules))


async def take_proposal(terminal: Terminal, use: UseAction) -> None:
    """With no name, the latest."""
    if use.argument:
        round = terminal.view().round
        assert round is not None  # Or the action would not be on offer.
        names = dict(enumerate(proposal.name for proposal in round.proposals))
        await carry_out(terminal, round.proposals[read_seat(use.argument, names)].command)
    else:
        await use_as_offered(terminal, use)
    terminal.moved()


async def start_round(terminal: Terminal, start: answers.StartRound) -> None:
    await terminal.request(commands.Start())
    await _play_typed_ahead(terminal, start.first_code)


async def take_device(terminal: Terminal, answer: answers.TakeDevice) -> None:
    await carry_out(terminal, Ready())
    # It is never a guess: a maker who types the code twice would lose to it.
    if terminal.view().question.kind == "code":
        await _play_typed_ahead(terminal, answer.typed_ahead)


async def _play_typed_ahead(terminal: Terminal, text: str | None) -> None:
    view = terminal.view()
    if not text or view.question.kind not in ("guess", "code"):
        return
    move = answers.read_answer(view, terminal.table.rules, text)
    if isinstance(move, commands.SetCode | commands.Guess):
        await make_move(terminal, move)


async def play_again(terminal: Terminal, again: answers.PlayAgain) -> None:
    """The owner's yes also starts the round, if it can start."""
    if not again.wanted:
        raise Quit
    terminal.decided_to_stay()
    if actions.START in terminal.view().actions:
        await terminal.request(commands.Start())


async def start(terminal: Terminal, use: UseAction) -> None:
    await use_as_offered(terminal, use)
    terminal.decided_to_stay()


async def swap(terminal: Terminal, use: UseAction) -> None:
    then = offer_of(terminal, use.action).then
    await use_as_offered(terminal, use)
    if then is not None:
        terminal.decided_to_stay()
        await terminal.request(then)


async def change_role(terminal: Terminal, use: UseAction) -> None:
    if terminal.seat is None:
        await terminal.session.take_seat(terminal.name)
    else:
        await use_as_offered(terminal, use)
    terminal.decided_to_stay()
    if use.action is actions.PLAY:
        if terminal.table.role_of(terminal.seat) == "spectator":
            return  # The duel is full, which the view says.
        sentence = when_you_play(terminal.viewer.viewpoint())
    elif use.action is actions.MAKE:
        sentence = tr("You make from the next round.")
    else:
        sentence = tr("You watch from the next round.")
    terminal.ui.notify(Remark(sentence, "good"))


async def say(terminal: Terminal, use: UseAction) -> None:
    await terminal.request(commands.Chat(use.argument))
    audience = terminal.view().chat_audience
    if audience:
        terminal.ui.notify(Remark(f"{tr('Sent as an aside.')} {audience}"))
