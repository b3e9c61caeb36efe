"""A bot in a breaker's seat. It is paced for people, and sees to the rest of a seat's duties."""

import asyncio
from contextlib import suppress

from mastermind_client.bots.bot import Bot, BotFault
from mastermind_client.flows.waiting import first
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.network.session import Session
from mastermind_shared.errors import Refusal
from mastermind_shared.game.secret_codes import random_secret
from mastermind_shared.protocol import commands
from mastermind_shared.room.table import Round

_PAUSE = 0.5
_BETWEEN_ROUNDS = 8.0
_PATIENCE = 60.0


async def play_as_bot(ui: Frontend, session: Session, bot: Bot) -> None:
    """It plays round after round, and quits when everyone else has left."""
    await first(_take_turns(ui, session, bot), _keep_room_going(session))


async def _take_turns(ui: Frontend, session: Session, bot: Bot) -> None:
    while True:
        await session.until(
            lambda: session.table.live and session.seat in session.table.live.awaited
        )
        await asyncio.sleep(_PAUSE)
        if (round := session.table.live) and session.seat in round.awaited:
            with suppress(Refusal):  # The room has moved on, or asks for patience.
                await session.request(await _move(ui, session, bot, round))


async def _keep_room_going(session: Session) -> None:
    """If the room passes to a bot, nobody else can start a round or hurry an idle player."""
    while True:
        await session.until(
            lambda: session.table.owner == session.seat and session.table.last_seat > 1
        )
        table = session.table
        if len(table.people) == 1 and not table.live:
            raise Quit
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE if table.live else _BETWEEN_ROUNDS):
                await session.until(lambda: session.table.round is not table.round)  # noqa: B023
                continue
        with suppress(Refusal):
            await session.request(commands.Hurry() if table.live else commands.Start())


async def _move(ui: Frontend, session: Session, bot: Bot, round: Round) -> commands.RoomCommand:
    if not round.commitment:
        return commands.SetCode(round.number, random_secret(round.rules, round.number))
    board = round.boards[session.seat or 0]
    try:
        code = await bot(round.rules, board.history)
    except BotFault as fault:
        ui.warn(f"The bot resigns this round: it {fault}")
        return commands.Resign(round.number)
    ui.narrate(f"Guess #{board.turn}: {code}")
    return commands.Guess(round.number, board.turn, code)
