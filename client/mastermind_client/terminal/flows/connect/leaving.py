"""Asking before a player leaves a match, or a leader their room."""

from mastermind_client.network.session import RoomSession
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import Answer
from mastermind_client.terminal.ui.interrupts import EndOfInput, Quit
from mastermind_client.terminal.ui.prompts import Prompt, yes_or_no_label
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.game.yes_or_no import read_yes_or_no
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.view.actions import BACK
from mastermind_shared.view.room.words.leader import what_leaving_does

CAN_RETURN = Phrase(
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
        return await _ask(ui, if_leading or to_the_room, tr("Leave the room?"), Answer(True))
    if not session.table.is_in_match(session.seat):
        return True
    return await _ask(ui, f"{tr('The match is not over.')} {consequence}", tr("Leave the match?"))


async def _ask(
    ui: Frontend, text: str, question: str, unattended: Answer[bool] | None = None
) -> bool:
    prompt = Prompt(
        read=read_yes_or_no,
        label=yes_or_no_label(question),
        actions=(BACK,),
        default="n",
        submit=trc("what Enter does", "stay"),
        unattended=unattended,
    )
    return await ui.ask(MenuScene(trc("a title", "Leaving"), text=[text]), prompt) is True
