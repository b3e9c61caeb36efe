"""Searching for an evasive maker's answer before the ruling, which must not hold up other rooms."""

from contextlib import suppress
from functools import partial

from mastermind_server.presence.connections import Connection
from mastermind_server.views.coach_queue import CoachQueue
from mastermind_shared.deduction.evasion import evade
from mastermind_shared.errors import InvalidCode
from mastermind_shared.protocol.commands import Guess
from mastermind_shared.room.table import Table


async def evade_ahead(
    table: Table, connection: Connection, guess: Guess, queue: CoachQueue
) -> None:
    """Leave the answer in the cache of `evade`. What is wrong with a guess, the referee says.

    Such a room has one seat, whose commands come one by one, so no row is added meanwhile.
    """
    round, seat = table.live, connection.seat
    if round is None or seat is None or not round.is_guessing(seat):
        return
    with suppress(InvalidCode):
        code, history = round.rules.parse(guess.code), tuple(round.board(seat).history)
        await queue.run(connection.peer.address, partial(evade, round.rules, history, code))
