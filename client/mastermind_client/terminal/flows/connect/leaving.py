"""Asking before a player leaves a match, or a leader their room."""

from dataclasses import replace

from mastermind_client.network.session import RoomSession
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import Answer
from mastermind_client.terminal.ui.interrupts import EndOfInput, Quit
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.game.yes_or_no import read_yes_or_no
from mastermind_shared.view.actions import BACK
from mastermind_shared.view.room.words.leader import what_leaving_does

_LEAVE = Prompt(
    read=read_yes_or_no, label="Leave the match? (y/n)", actions=(BACK,), default="n", submit="stay"
)
_LEAVE_AS_LEADER = replace(_LEAVE, label="Leave the room? (y/n)", unattended=Answer(True))
CAN_RETURN = (
    "A round that you miss counts as unsolved. Join again under the same name to carry on with "
    "your score."
)


async def really_leaves(
    ui: Frontend, session: RoomSession, ending: Quit, consequence: str, if_leading: str = ""
) -> bool:
    """Whether to go through with quitting. Only a leader, or someone in a match, is asked.

    `if_leading` takes the place of what a leader is usually told.
    """
    if isinstance(ending, EndOfInput) or not session.connected:
        return True
    to_the_room = what_leaving_does(session.table, session.seat)
    if to_the_room:
        scene = MenuScene("Leaving", text=[if_leading or to_the_room])
        return await ui.ask(scene, _LEAVE_AS_LEADER) is True
    if not session.table.is_in_match(session.seat):
        return True
    scene = MenuScene("Leaving", text=[f"The match is not over. {consequence}"])
    return await ui.ask(scene, _LEAVE) is True
