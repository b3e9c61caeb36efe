"""A bot in a breaker's seat. It is paced for people, and sees to the rest of a seat's duties."""

import asyncio

from mastermind_client.bots.bot import Bot, BotFault
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.network.session import Session
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import commands
from mastermind_shared.secrecy import random_secret
from mastermind_shared.table import Round

_PAUSE = 0.5
_BETWEEN_ROUNDS = 8.0


async def play_as_bot(ui: Frontend, session: Session, bot: Bot) -> None:
    """It plays round after round, and quits when everyone else has left."""

    def has_duty() -> bool:
        table = session.table
        if table.live:
            return session.seat in table.live.awaited
        return table.owner == session.seat and table.last_seat > 1

    while True:
        await session.until(has_duty)
        if not session.table.live and len(session.table.people) == 1:
            raise Quit
        round = session.table.live
        await asyncio.sleep(_PAUSE if round else _BETWEEN_ROUNDS)
        try:
            await session.request(
                await _move(ui, session, bot, round) if round else commands.Start()
            )
        except Refusal:  # The room has moved on, or asks for patience.
            await session.until(lambda: session.connected)


async def _move(ui: Frontend, session: Session, bot: Bot, round: Round) -> commands.RoomCommand:
    if not round.commitment:
        return commands.SetCode(round.number, random_secret(round.rules, round.number))
    board = round.boards[session.seat or 0]
    try:
        return commands.Guess(round.number, board.turn, await bot(round.rules, board.history))
    except BotFault as fault:
        ui.warn(f"The bot resigns this round: it {fault}")
        return commands.Resign(round.number)
