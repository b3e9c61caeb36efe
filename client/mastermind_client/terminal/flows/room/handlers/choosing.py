"""Taking one of an offer's choices, and any answer that it asks for next: typed, or from lists."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_client.terminal.flows.questions import ask_text, choose
from mastermind_client.terminal.flows.room.arguments import (
    names_meant,
    read_name,
    read_seat,
    ways_to_type,
)
from mastermind_client.terminal.flows.room.handlers.offered import carry_out, offer_of
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.labels import labelled, with_colon
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_client.terminal.ui.value_words import value_typed
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import Phrase, folded, tr
from mastermind_shared.room.names import likeness
from mastermind_shared.settings import Alternative
from mastermind_shared.shown_names import shown_name
from mastermind_shared.text import quoted
from mastermind_shared.view import actions
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.model import ActionChoice, Offer

_CANCEL = Phrase("Cancel", "a button")


async def chosen(terminal: Terminal, use: UseAction) -> ActionChoice | None:
    """The choice that is named or, with no name, picked from a list. None for going back."""
    options = offer_of(terminal, use.action).choices
    if not options:
        raise InvalidInput(tr("There is nobody to choose from. Type a name after the command."))
    labels = [option.label for option in options]
    if use.argument:
        return options[labels.index(read_name(use.argument, labels))]
    picked = await _pick(terminal, str(use.action.label), labels)
    if picked is None:
        terminal.ui.notify(
            Remark(tr('Nobody was chosen for "{command}".', command=use.action.typed))
        )
        return None
    return options[picked]


async def use_in_two_steps(terminal: Terminal, use: UseAction) -> None:
    """For an offer that asks for something after its choice. What was not typed is asked for."""
    offer = offer_of(terminal, use.action)
    name, typed_answer = read_steps(use.argument, offer)
    option = (
        _named(terminal, offer, name) if name else await chosen(terminal, UseAction(use.action))
    )
    if option is None:
        return
    answer = typed_answer or await _ask_for_answer(terminal, offer, option)
    last_event = terminal.table.seq
    if answer:
        await carry_out(terminal, replace(option.command, **{offer.fills: answer}))
    if not answer or terminal.table.seq == last_event:  # Any change is announced.
        terminal.ui.notify(Remark(tr("Nothing has changed.")))


def _named(terminal: Terminal, offer: Offer, name: str) -> ActionChoice:
    """Any player, listed or not, so that the room can say what stands in the way."""
    names = {player.seat: player.name for player in terminal.table.players.values()}
    seat = read_seat(name, names)
    return ActionChoice(shown_name(names[seat]), replace(offer.choices[0].command, seat=seat))


def read_steps(text: str, offer: Offer) -> tuple[str, str]:
    """The name and the answer's value in "Bo Lee to blue". Either is empty if it was left out."""
    names = [option.label for option in offer.choices]
    if not text or likeness(text) in map(likeness, names):
        return text, ""
    readings = []
    for gap in re.finditer(r"\s+", text):
        answer = _answer_meant(text[gap.end() :], offer.answers)
        if answer:
            readings.append((text[: gap.start()], answer))
    for name, answer in readings:  # A name may end in "to", or in a word of the answer.
        if likeness(name) in map(likeness, names):
            return name, answer
    if readings:
        return readings[0]
    if names_meant(text, names):
        return text, ""
    answers = ", ".join(str(each.label) for each in offer.answers)
    raise InvalidInput(
        tr(
            "{typed} is not a player's name followed by one of these: {answers}. "
            'Type "{command}" alone to choose from lists.',
            typed=quoted(text),
            answers=answers,
            command=offer.action.typed,
        )
    )


def _answer_meant(text: str, answers: Sequence[Alternative]) -> str:
    """Its value, or nothing."""
    first, *rest = folded(likeness(text)).split() or [""]
    typed = " ".join(rest if rest and actions.TO.matches(first) else [first, *rest])
    for answer in answers:
        if value_typed(typed, [answer.value]) or typed in ways_to_type(str(answer.label)):
            return answer.value
    return ""


async def _ask_for_answer(terminal: Terminal, offer: Offer, option: ActionChoice) -> str | None:
    if not offer.answers:  # The name is left out, since it may be a rude one.
        with terminal.away_from_the_scene():
            scene = MenuScene(str(offer.action.label))
            return await ask_text(terminal.ui, scene, with_colon(offer.asks_for))
    labels = [str(answer.label) for answer in offer.answers]
    picked = await _pick(terminal, labelled(option.label, offer.asks_for), labels)
    return None if picked is None else offer.answers[picked].value


async def _pick(terminal: Terminal, title: str, labels: Sequence[str]) -> int | None:
    menu = MenuScene(title, [MenuItem.of(_CANCEL), *map(MenuItem, labels)])
    with terminal.away_from_the_scene():
        picked = await choose(terminal.ui, menu, unattended=0)  # A piped line is for the game.
    return picked - 1 if picked else None
