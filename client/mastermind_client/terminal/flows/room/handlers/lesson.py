"""The actions by which the owner leads a lesson: the class summary, and presenting a board."""

import re

from mastermind_client.terminal.flows.room.answers import NextStep
from mastermind_client.terminal.flows.room.arguments import (
    as_shown,
    boards_by_name,
    read_name,
    ways_to_type,
)
from mastermind_client.terminal.flows.room.handlers.offered import offer_of, use_as_offered
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import Typed, folded, tr
from mastermind_shared.protocol import commands
from mastermind_shared.room.names import likeness
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table
from mastermind_shared.view import actions
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.titles import round_number_shown

_ROUND = Typed("round", "word in a command, as in: present Bo round 2")
_NAME_AND_NUMBER = re.compile(r"(.+?),?\s+([0-9]{1,9})")


async def show_summary(terminal: Terminal, use: UseAction) -> None:
    await terminal.graded_view()
    await use_as_offered(terminal, use)


async def present(terminal: Terminal, use: UseAction) -> None:
    """With no name, the board most worth discussing."""
    if use.argument:
        await terminal.request(_read_board(use.argument, terminal.table))
    else:
        await terminal.request(await _board_to_discuss(terminal, use))
    view = await terminal.graded_view()  # So that no step overtakes this one's remarks.
    if actions.NAME in view.actions:
        advice = tr(
            'Nobody is told whose board it is, unless you type "{command}".',
            command=actions.NAME.typed,
        )
        terminal.ui.notify(Remark(advice))


async def next_step(terminal: Terminal, step: NextStep) -> None:
    """After the last guess, the presentation ends."""
    has_more = actions.NEXT in terminal.view().actions
    await use_as_offered(terminal, UseAction(actions.NEXT if has_more else actions.BACK))


async def _board_to_discuss(terminal: Terminal, use: UseAction) -> commands.RoomCommand:
    summary = (await terminal.graded_view()).summary
    if summary and summary.boards and summary.boards[0].command:
        return summary.boards[0].command
    latest = offer_of(terminal, use.action).choices[0].command
    assert isinstance(latest, commands.Present)
    return latest


def _read_board(text: str, table: Table) -> commands.Present:
    names = dict.fromkeys(name for round in table.played for name in boards_by_name(round))
    # A name may itself end in a number.
    is_whole_name = any(folded(likeness(text)) in ways_to_type(name) for name in names)
    numbered = _NAME_AND_NUMBER.fullmatch(text)
    if is_whole_name or numbered is None:
        name = read_name(text, names)
        rounds = list(table.played)
        refusal = tr("{name} has no guesses to present yet.", name=as_shown(name))
    else:
        name, number = read_name(_without_round(numbered[1]), names), int(numbered[2])
        rounds = [_round_numbered(number, table)]
        refusal = tr(
            "{name} has no guesses to present in round {number}.",
            name=as_shown(name),
            number=number,
        )
    for round in reversed(rounds):
        seat = boards_by_name(round).get(name)
        if seat is not None and round.board(seat).rows:
            return commands.Present(seat, round.number)
    raise InvalidInput(f"{refusal} {tr('Choose another board.')}")


def _without_round(text: str) -> str:
    """The name in "Bo, round"."""
    name, _, last_word = text.rpartition(" ")
    return name.rstrip(", ") if name and _ROUND.matches(last_word) else text


def _round_numbered(number: int, table: Table) -> Round:
    rounds = {round_number_shown(table, round): round for round in table.played}
    if number in rounds:
        return rounds[number]
    if len(rounds) == 1:
        choice = tr("Only round {number} can be presented.", number=min(rounds))
    else:
        choice = tr("Choose a round from {first} to {last}.", first=min(rounds), last=max(rounds))
    refusal = tr("There is no finished round {number} in this match.", number=number)
    raise InvalidInput(f"{refusal} {choice}")
