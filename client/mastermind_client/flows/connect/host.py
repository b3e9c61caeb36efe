"""The host's own seat. Quitting would take the server down too, so it asks first."""

import asyncio
from collections.abc import Callable

from mastermind_client.actions import BACK, Order
from mastermind_client.flows.questions import confirm, yes_or_no
from mastermind_client.flows.room.flow import RoomPlay
from mastermind_client.flows.waiting import first
from mastermind_client.frontend import EndOfInput, Frontend, Quit
from mastermind_client.saved.history import keep_history
from mastermind_client.scenes import MenuScene, Prompt
from mastermind_client.words import room
from mastermind_shared.room.table import Table
from mastermind_shared.wording import counted


async def wants_to_resume(ui: Frontend, table: Table) -> bool:
    names = room.named(table, table.players)
    text = f"Room {table.room} was interrupted: {room.round_title(table)}, with {names}."
    try:
        return await confirm(ui, "Welcome back", text, "Resume it?")
    except EndOfInput:
        return True


async def host_room(play: RoomPlay, guests: Callable[[], int]) -> None:
    """Play, then perhaps serve on. It raises `Quit` when the server should end every game."""
    play.arrive()
    keep_history(play.session, play.ui.warn, play.session.table.room)
    try:
        await _play_until_leaving(play, guests)
    finally:
        await play.finish()
    text = ["Serving until the others have left. Ctrl-C ends their game."]
    play.ui.show(MenuScene("Still serving", text=text), Prompt(enter="", outlasts_input=True))
    await first(_until_gone(guests), _until_quit(play.ui))
    raise Quit


async def _play_until_leaving(play: RoomPlay, guests: Callable[[], int]) -> None:
    ui = play.ui
    while True:
        try:
            await ui.attend(play.run())
        except Quit as ending:
            if not guests():
                raise
            answer = isinstance(ending, EndOfInput) or await _offer(ui, guests())
            if answer is False:
                raise
            if answer is True:
                await play.session.leave()
                return


async def _offer(ui: Frontend, guests: int) -> bool | Order:
    text = [
        f"{counted(guests, 'other player is', 'other players are')} still here, and stopping would "
        "end their game. Ctrl-C again stops anyway."
    ]
    prompt = Prompt("Keep serving? (y/n/back)", actions=(BACK,), default="y", enter="keep serving")
    try:
        return await ui.ask(MenuScene("Leaving", text=text), prompt, yes_or_no)
    except EndOfInput:
        return True


async def _until_gone(guests: Callable[[], int]) -> None:
    while guests():
        await asyncio.sleep(0.25)


async def _until_quit(ui: Frontend) -> None:
    while True:
        await ui.reply()
