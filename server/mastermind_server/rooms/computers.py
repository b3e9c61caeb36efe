"""The computer in a breaker's seat. It sees its own board, as a person in that seat would."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from mastermind_server import limits
from mastermind_shared.errors import MastermindError, Refusal
from mastermind_shared.protocol.commands import Guess, Resign, RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Round, Table
from mastermind_shared.solver import suggest

logger = logging.getLogger(__name__)

_searches = ThreadPoolExecutor(limits.SEARCHES, "solver")


class ComputerBreakers:
    """Plays one room's computer seats, one search at a time, so that no room crowds out another."""

    def __init__(
        self, table: Callable[[], Table], play: Callable[[Seat, RoomCommand], None], pause: float
    ) -> None:
        self._table = table
        self._play = play
        self._pause = pause
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        if not self._task and self._owing():
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _owing(self) -> list[tuple[Round, Seat, str]]:
        table = self._table()
        round = table.live
        return [
            (round, player.seat, player.computer)
            for player in table.players.values()
            if player.computer and round and player.seat in round.awaited
        ]

    async def _run(self) -> None:
        while owing := self._owing():
            await asyncio.sleep(self._pause)
            for round, seat, level in owing:
                command = await _move(round, seat, level)
                with suppress(Refusal):  # The round moved on during the search.
                    self._play(seat, command)
        self._task = None


async def _move(round: Round, seat: Seat, level: str) -> RoomCommand:
    board = round.boards[seat]
    try:
        code = await asyncio.get_running_loop().run_in_executor(
            _searches, suggest, round.rules, board.history, level
        )
    except MastermindError:
        logger.warning("A computer breaker found no move and resigned.")
        return Resign(round.number)
    return Guess(round.number, board.turn, code)
