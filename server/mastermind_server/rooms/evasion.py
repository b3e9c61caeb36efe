"""Searching for an evasive maker's answer before the ruling, which must not hold up other rooms."""

from contextlib import suppress
from functools import partial

from mastermind_server.presence.connections import Connection
from mastermind_server.work.queue import WorkQueues
from mastermind_shared.deduction.evasion import evade, note_evasion
from mastermind_shared.errors import InvalidCode
from mastermind_shared.protocol.commands import Guess
from mastermind_shared.room.table import Table


async def evade_ahead(table: Table, connection: Connection, guess: Guess, work: WorkQueues) -> None:
    """Note the answer for `evade`. What is wrong with a guess, the referee says.

    Such a room has one seat, whose commands come one by one, so no row is added meanwhile.
    """
    round, seat = table.live, connection.seat
    if round is None or seat is None or not round.is_guessing(seat):
        return
    with suppress(InvalidCode):
        code, history = round.rules.parse(guess.code), tuple(round.board(seat).history)
        search = partial(evade, round.rules, history, code)
        answer = await work.searches.run(connection.peer.address, search)
        note_evasion(round.rules, history, code, answer)
