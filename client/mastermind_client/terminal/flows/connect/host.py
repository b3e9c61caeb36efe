"""The host's own seat. Quitting would take the server down too, so it asks first.

For the same reason, no error in the host's own play gets out of here while there are guests.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from msgspec.structs import replace

from mastermind_client.saved.history.recorder import keep_history
from mastermind_client.saved.matches.recorder import keep_matches
from mastermind_client.terminal.flows.connect.kept_results import tell_of_kept_results
from mastermind_client.terminal.flows.connect.leaving import really_leaves
from mastermind_client.terminal.flows.first import first_of
from mastermind_client.terminal.flows.questions import confirm
from mastermind_client.terminal.flows.room.play import RoomPlay
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.interrupts import EndOfInput, Quit, interruptible
from mastermind_client.terminal.ui.prompts import Prompt, waiting, yes_or_no_label
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.errors import MastermindError
from mastermind_shared.game.yes_or_no import read_yes_or_no
from mastermind_shared.language import tr, trc, trn
from mastermind_shared.room.table import Table
from mastermind_shared.shown_names import shown_name
from mastermind_shared.view.actions import BACK
from mastermind_shared.view.room.titles import round_title
from mastermind_shared.view.room.words.leader import what_leaving_does
from mastermind_shared.wording import listed

_SECONDS_BETWEEN_COUNTS = 0.25


async def wants_to_resume(ui: Frontend, table: Table) -> bool:
    room, names = table.room, listed(shown_name(player.name) for player in table.players.values())
    if table.match_over:
        text = tr(
            "Room {room} was interrupted after its match, with {names}.", room=room, names=names
        )
    else:
        text = tr(
            "Room {room} was interrupted: {round}, with {names}.",
            room=room,
            round=round_title(table),
            names=names,
        )
    text += " " + tr("It would go on with its own rules and settings.")
    try:
        return await confirm(ui, tr("Welcome back"), text, trc("a room", "Resume it?"))
    except EndOfInput:
        return True


async def play_as_host(terminal: Terminal, count_guests: Callable[[], int]) -> NoReturn:
    """Play, then perhaps go on serving. It raises `Quit` when the server should end every game."""
    play = RoomPlay(terminal)
    with terminal.ui.surviving_faults():
        play.arrive()
    with terminal.ui.surviving_faults():
        keep_history(terminal.session, terminal.ui.warn, terminal.table.room)
    with terminal.ui.surviving_faults():
        keep_matches(terminal.session, terminal.ui.warn)
    with terminal.ui.surviving_faults():
        tell_of_kept_results(terminal.ui, terminal.session, server=None)
    try:
        await _play_until_leaving(play, count_guests)
    finally:
        with terminal.ui.surviving_faults():
            await play.finish()
    with terminal.ui.surviving_faults():
        terminal.session.free_card()
    await _serve_until_empty(terminal.ui, terminal.table.room, count_guests)
    raise Quit


async def _play_until_leaving(play: RoomPlay, count_guests: Callable[[], int]) -> None:
    """Return if the host gives up the seat but keeps serving. Otherwise raise what ended play."""
    ui = play.terminal.ui
    while True:
        try:
            with interruptible():
                await play.take_input()
        except Exception as ending:
            if play.terminal.session.is_replaced:
                ui.warn(
                    tr("You are playing on another device. Keep this window open for the room.")
                )
                return
            if count_guests() == 0:
                if await _stays_alone(play.terminal, ending):
                    continue
                raise
            if isinstance(ending, EndOfInput):
                break
            answer = await _ask_to_keep_serving(play.terminal, ending, count_guests())
            if isinstance(answer, UseAction):  # Back to the game.
                continue
            if not answer:
                raise
            break
    with ui.surviving_faults():
        await play.terminal.session.leave()


async def _stays_alone(terminal: Terminal, ending: Exception) -> bool:
    """Whether a host with no guests, who quit mid-match or as the leader, thinks better of it."""
    if not isinstance(ending, Quit):
        return False
    return not await really_leaves(
        terminal.ui,
        terminal.session,
        ending,
        consequence=trc("a match", "Leaving ends it for good."),
        if_leading=tr("You lead this room, and leaving closes it."),
    )


async def _ask_to_keep_serving(
    terminal: Terminal, ending: Exception, guests: int
) -> bool | UseAction:
    """If the question cannot be asked or answered, the answer is yes."""
    ui, session = terminal.ui, terminal.session
    still_here = trn(
        "{count} other player is still here, and stopping would end their game.",
        "{count} other players are still here, and stopping would end their game.",
        guests,
    )
    text = [f"{still_here} {tr('Ctrl-C again stops anyway.')}"]
    to_the_room = what_leaving_does(session.table, session.seat)
    if to_the_room:
        text.append(to_the_room)
    prompt = Prompt(
        read=read_yes_or_no,
        label=yes_or_no_label(tr("Keep serving?"), BACK.typed),
        actions=(BACK,),
        default="y",
        submit=trc("what Enter does", "keep serving"),
    )
    if not isinstance(ending, Quit):
        prompt = replace(prompt, unattended=Answer(True))  # A piped line was meant for the game.
        if isinstance(ending, MastermindError):
            ui.warn(ending)
        else:
            ui.report_fault(ending)
    with ui.surviving_faults(), suppress(EndOfInput):
        return await ui.ask(MenuScene(trc("a title", "Leaving"), text=text), prompt)
    return True


async def _serve_until_empty(ui: Frontend, room: str, count_guests: Callable[[], int]) -> None:
    async def guests_leave() -> None:
        while count_guests() > 0:
            await asyncio.sleep(_SECONDS_BETWEEN_COUNTS)

    async def host_quits() -> None:
        text = [
            tr("Serving until the others have left. Ctrl-C ends their game."),
            tr(
                "To come back, join room {room} from another window, under the same name.",
                room=room,
            ),
        ]
        with ui.surviving_faults(), suppress(EndOfInput):
            await ui.ask(MenuScene(tr("Still serving"), text=text), waiting())
        await guests_leave()

    await first_of(host_quits(), guests_leave())
