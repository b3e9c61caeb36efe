"""What an owner does to one person: mute, ban or rename them, or give them a role or the room."""

import re

from mastermind_client.terminal.flows.room.arguments import parts_around_to
from mastermind_client.terminal.flows.room.handlers.choosing import chosen, use_in_two_steps
from mastermind_client.terminal.flows.room.handlers.offered import (
    carry_out,
    offer_of,
    use_as_offered,
)
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.labels import labelled
from mastermind_client.terminal.ui.prompts import Prompt, yes_or_no_label
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.yes_or_no import read_yes_or_no
from mastermind_shared.language import Phrase, Typed, tr, trc
from mastermind_shared.protocol import commands
from mastermind_shared.room.names import likeness
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action
from mastermind_shared.view.prose import Remark
from mastermind_shared.wording import listed

_OFFER_OF_LOCK = Phrase(
    'They are banned, but could come back as someone new. Type "{lock}" to stop that.',
    lock=actions.LOCK.typed,
)
_HOW_TO_RENAME = Phrase(
    'Give both names, as in "{rename} Bo {to} Bo Lee", or type "{rename}" alone for a list.',
    rename=actions.RENAME.typed,
    to=actions.TO,
)
_THE_COMPUTER = Typed("computer, the computer", "word in a command, as in: maker computer")


async def mute(terminal: Terminal, use: UseAction) -> None:
    if use.argument:
        await terminal.request(commands.Mute(use.argument))
    else:
        await use_as_offered(terminal, use)


async def unmute(terminal: Terminal, use: UseAction) -> None:
    """With no name: the whole chat if that is muted, or else the one person who is."""
    if terminal.table.settings.muted and not use.argument:
        await use_as_offered(terminal, use)
    else:
        await terminal.request(commands.Unmute(_name_or_only_choice(terminal, use)))


async def ban(terminal: Terminal, use: UseAction) -> None:
    """The server finds the name, since only it knows every watcher."""
    name = use.argument or await _pick_name(terminal, use.action)
    address_too = use.action is actions.BAN_ADDRESS
    # A plain ban harms nobody else and can be lifted, so it needs no question.
    if name is None or (address_too and not await _is_meant(terminal, use.action, name)):
        return
    await terminal.request(commands.Ban(name, address_too))
    if actions.LOCK in terminal.view().actions:
        terminal.ui.notify(Remark(str(_OFFER_OF_LOCK), "strong"))


async def unban(terminal: Terminal, use: UseAction) -> None:
    await terminal.request(commands.Unban(_name_or_only_choice(terminal, use)))


async def rename(terminal: Terminal, use: UseAction) -> None:
    """A typed name need not be among the choices, and the new one can be anything."""
    if use.argument:
        known = [option.label for option in offer_of(terminal, use.action).choices]
        await terminal.request(read_renaming(use.argument, known))
    else:
        await use_in_two_steps(terminal, use)


def read_renaming(text: str, known: list[str]) -> commands.Rename:
    """Either name may have spaces in it, or the word "to", which can be left out if it is clear."""
    looks = {likeness(name) for name in known}
    around_to = parts_around_to(text)
    at_to = [(old, new) for old, new in around_to if new]
    at_space = [(text[: gap.start()], text[gap.end() :]) for gap in re.finditer(r"\s+", text)]
    readings = [(old, new) for old, new in at_to or at_space if likeness(old) in looks]
    if not readings:  # Only the server knows the watchers who have not spoken.
        readings = at_to or at_space
    lacks_new_name = likeness(text) in looks or at_to != around_to
    if len(readings) != 1 or lacks_new_name:
        raise InvalidInput(str(_HOW_TO_RENAME))
    return commands.Rename(*readings[0])


async def hand_over(terminal: Terminal, use: UseAction) -> None:
    option = await chosen(terminal, use)
    if option is not None and await _is_meant(terminal, use.action, option.label):
        await carry_out(terminal, option.command)


async def choose_maker(terminal: Terminal, use: UseAction) -> None:
    if _THE_COMPUTER.matches(likeness(use.argument)):
        if terminal.table.maker is None:
            raise InvalidInput(tr("The computer makes the code already."))
        use = UseAction(use.action, offer_of(terminal, use.action).choices[0].label)
    option = await chosen(terminal, use)
    if option is not None:
        await carry_out(terminal, option.command)
        terminal.ui.notify(Remark(tr("{name} makes the next code.", name=option.label), "good"))


async def _pick_name(terminal: Terminal, action: Action) -> str | None:
    """For a name that is hard to type, or that the owner would rather not."""
    option = await chosen(terminal, UseAction(action))
    return option.label if option else None


async def _is_meant(terminal: Terminal, action: Action, name: str) -> bool:
    scene = MenuScene(str(action.label), text=[labelled(name, action.warning)])
    prompt = Prompt(
        read=read_yes_or_no,
        label=yes_or_no_label(tr("Go on?")),
        actions=(actions.BACK,),
        default="n",
        submit=trc("what Enter does", "cancel"),
        unattended=Answer(True),
    )
    with terminal.away_from_the_scene():
        return await terminal.ui.ask(scene, prompt) is True


def _name_or_only_choice(terminal: Terminal, use: UseAction) -> str:
    if use.argument:
        return use.argument
    names = [option.label for option in offer_of(terminal, use.action).choices]
    if len(names) == 1:
        return names[0]
    if use.action is actions.UNBAN:
        raise InvalidInput(tr("Say whom to unban. There are {names}.", names=listed(names)))
    raise InvalidInput(tr("Say whom to unmute. There are {names}.", names=listed(names)))
