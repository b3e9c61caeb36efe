"""Asking before a player leaves a match, since every round that they miss counts against them."""

from mastermind_client.flows.questions import read_yes_or_no
from mastermind_client.network.session import Session
from mastermind_client.ui.frontend import Frontend
from mastermind_client.ui.interrupts import EndOfInput, Quit
from mastermind_client.ui.prompts import Prompt
from mastermind_client.ui.scenes import MenuScene
from mastermind_shared.view.actions import BACK

_LEAVE = Prompt(
    read=read_yes_or_no, label="Leave the match? (y/n)", actions=(BACK,), default="n", submit="stay"
)
CAN_RETURN = (
    "A round that you miss counts as unsolved. Join again under the same name to carry on with "
    "your score."
)


async def really_leaves(ui: Frontend, session: Session, ending: Quit, consequence: str) -> bool:
    """Whether to go through with quitting. Only someone in the middle of a match is asked."""
    if isinstance(ending, EndOfInput) or not session.connected:
        return True
    if not session.table.is_in_match(session.seat):
        return True
    scene = MenuScene("Leaving", text=[f"The match is not over. {consequence}"])
    return await ui.ask(scene, _LEAVE) is True
