"""A bot in a breaker's seat. It is paced for people, and sees to the rest of a seat's duties."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_client.bots.bot import Bot, BotFault
from mastermind_client.network.session import RoomSession
from mastermind_client.terminal.flows.first import first_of
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_shared.errors import Refusal
from mastermind_shared.game.secret_codes import random_secret
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.room.round import Round
from mastermind_shared.view.prose import Remark


class Pace(NamedTuple):
    """How many seconds a bot waits."""

    before_move: float = 0.5
    before_starting: float = 8.0
    before_hurrying: float = 60.0


USUAL_PACE = Pace()


async def play_as_bot(
    ui: Frontend, session: RoomSession, bot: Bot, pace: Pace = USUAL_PACE
) -> None:
    """Play round after round, and quit when everyone else has left."""
    await first_of(_take_turns(ui, session, bot, pace), _keep_room_going(session, pace))


async def _take_turns(ui: Frontend, session: RoomSession, bot: Bot, pace: Pace) -> None:
    def round_awaiting_move() -> Round | None:
        round = session.table.live
        if round is None or round.paused or session.seat not in round.awaited:
            return None
        return round

    while True:
        await session.until(round_awaiting_move)
        await asyncio.sleep(pace.before_move)
        round = round_awaiting_move()
        if round is not None:
            with suppress(Refusal):  # The room has moved on, or asks for patience.
                await session.request(await _move(ui, session, bot, round))


async def _keep_room_going(session: RoomSession, pace: Pace) -> None:
    """If the room passes to a bot, it must start rounds, end a pause and hurry idle players."""

    def owns_room_with_guests() -> bool:
        return session.table.is_owner(session.seat) and session.table.last_seat > 1

    while True:
        await session.until(owns_room_with_guests)
        nudge: commands.RoomCommand
        if session.table.paused:
            patience, nudge = pace.before_starting, commands.Resume()
        elif session.table.live:
            patience, nudge = pace.before_hurrying, commands.Hurry()
        elif len(session.table.people) > 1:
            patience, nudge = pace.before_starting, commands.Start()
        else:
            raise Quit
        if not await _round_changes(session, within=patience):
            with suppress(Refusal):
                await session.request(nudge)


async def _round_changes(session: RoomSession, within: float) -> bool:
    round = session.table.round
    try:
        async with asyncio.timeout(within):
            await session.until(lambda: session.table.round is not round)
    except TimeoutError:
        return False
    return True


async def _move(ui: Frontend, session: RoomSession, bot: Bot, round: Round) -> commands.RoomCommand:
    board = round.board_of(session.seat)
    if board is None or not round.codes_set:  # It is the bot's turn to be the maker.
        return commands.SetCode(round.number, random_secret(round.rules, round.number))
    # A bot is told only of its guesses, so its limit is lowered by the turns that it missed.
    missed = len(board.rows) - len(board.history)
    rules = replace(RuleSheet.of(round.rules), guesses=round.rules.guesses - missed).rules()
    try:
        code = await bot(round.game._replace(rules=rules), board.history)
    except BotFault as fault:
        ui.warn(f"The bot resigns this round: it {fault}")  # For its author, so in English.
        return commands.Resign(round.number)
    ui.notify(Remark(f"{tr('Guess #{turn}:', turn=board.turn)} {code}", "muted"))
    return commands.Guess(round.number, board.turn, code)
