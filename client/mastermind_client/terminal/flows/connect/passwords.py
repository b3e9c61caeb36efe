"""Asking for a room's or a server's password as often as it takes, if there is someone to ask."""

from msgspec.structs import replace

from mastermind_client.network.session import RoomSession
from mastermind_client.terminal.flows.questions import text_prompt
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import Create, Join

_OF_A_ROOM = ("password_required", "wrong_password")
_OF_A_SERVER = ("server_password_required", "wrong_server_password")


async def join_with_password(ui: Frontend, session: RoomSession, join: Join) -> None:
    while True:
        try:
            return await session.enter(join)
        except Refusal as refusal:
            if not _is_about_password(refusal, _OF_A_ROOM, join.password):
                raise
            password = await _ask(ui, tr("Room {room}", room=join.room), refusal, tr("Password:"))
            if password is None:
                raise
        join = replace(join, password=password)


async def create_with_password(
    ui: Frontend, session: RoomSession, create: Create, known: str | None
) -> None:
    """`known` may be meant for another server, so only one that asks is sent it."""
    while True:
        try:
            return await session.enter(create)
        except Refusal as refusal:
            if not _is_about_password(refusal, _OF_A_SERVER, create.server_password):
                raise
            password = known or await _ask(ui, tr("New room"), refusal, tr("Server's password:"))
            if password is None:
                advice = tr("Give it with MASTERMIND_PASSWORD, or with host --server-password.")
                raise Refusal(refusal.code, f"{refusal} {advice}") from None
        create, known = replace(create, server_password=password), None


def _is_about_password(refusal: Refusal, codes: tuple[str, ...], sent: str | None) -> bool:
    if refusal.code == "too_many_attempts":
        return sent is not None  # Or the attempts were at a card, and a password would not help.
    return refusal.code in codes


async def _ask(ui: Frontend, title: str, refusal: Refusal, label: str) -> str | None:
    """None if nobody is at the keyboard."""
    prompt: Prompt[str | None] = text_prompt(label, hidden=True)
    prompt = replace(prompt, unattended=Answer(None))
    password = await ui.ask(MenuScene(title, text=[str(refusal)]), prompt)
    if isinstance(password, UseAction) or password == "":
        raise Quit
    return password
