"""What may stand in a newcomer's way: the room's password, and a ban meant for someone else."""

import dataclasses

from msgspec.structs import replace

from mastermind_client.network.handshake import is_card_banned
from mastermind_client.network.session import RoomSession
from mastermind_client.network.wallet import Wallet
from mastermind_client.terminal.flows.questions import text_prompt
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.commands import Join
from mastermind_shared.protocol.link import Dialer

_ABOUT_THE_PASSWORD = ("password_required", "wrong_password", "too_many_attempts")


async def enter_room(
    ui: Frontend, session: RoomSession, dial: Dialer, wallet: Wallet, greeting: Join
) -> None:
    """Ask for the room's password as often as it takes, if there is someone to ask."""
    prompt: Prompt[str | None] = text_prompt("Password:", hidden=True)
    prompt = dataclasses.replace(prompt, unattended=Answer(None))
    while True:
        try:
            await _enter(session, dial, wallet, greeting)
            return
        except Refusal as refusal:
            if refusal.code not in _ABOUT_THE_PASSWORD:
                raise
            if refusal.code == "too_many_attempts" and greeting.password is None:
                raise  # The attempts were at a card, so a password would not help.
            password = await ui.ask(MenuScene(f"Room {greeting.room}", text=[str(refusal)]), prompt)
            if password is None:
                raise
        if isinstance(password, UseAction) or not password:
            raise Quit
        greeting = replace(greeting, password=password)


async def _enter(session: RoomSession, dial: Dialer, wallet: Wallet, greeting: Join) -> None:
    """A projector may share its address or its login's name with someone who is banned."""
    try:
        await session.enter(greeting)
    except Refusal as refusal:
        if refusal.code != "banned" or not session.may_be_a_projector:
            raise
        if await is_card_banned(dial, wallet, greeting.room):
            raise
        await session.enter(replace(greeting, screen=True))
