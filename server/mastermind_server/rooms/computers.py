"""The computer in a breaker's seat. It sees its own board, as a person in that seat would."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.work.queue import ALL_ROOMS, Urgency, WorkQueue
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.commands import Guess, Resign, RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table
from mastermind_shared.room.turns import computers_to_move
from mastermind_shared.solver import suggest

logger = logging.getLogger(__name__)

_TRIES = 3


class OwedMove(NamedTuple):
    """A guess that the computer in `seat` has to make."""

    round: Round
    seat: Seat


class ComputerBreakers:
    """Plays one room's computer seats, one search at a time, so that no room crowds out another.

    They rest while nobody is in the room, and no clock runs for them. But a person's result is
    kept only once its round ends, so such a round is played out, after everyone else's work.
    """

    def __init__(
        self,
        *,
        table: Callable[[], Table],
        play: Callable[[Seat, RoomCommand], Awaitable[None]],
        searches: WorkQueue,
        pause: float,
        seed: str | None = None,
    ) -> None:
        """With a `seed`, the same clues always lead to the same guesses."""
        self._seed = seed
        self._table = table
        self._play = play
        self._searches = searches
        self._pause = pause
        self._is_watched = False
        self._task: asyncio.Task[None] | None = None

    def wake(self, table: Table) -> None:
        """Start playing if a computer owes a move, and go on until none does."""
        if self._task is None and owed_moves(table):
            self._task = asyncio.create_task(self._run())

    def note_attendance(self, *, is_watched: bool) -> None:
        if is_watched == self._is_watched:
            return
        self._is_watched = is_watched
        if self._task is not None:
            self.stop()
            self.wake(self._table())

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        try:
            while owed := owed_moves(self._table()):
                if not (self._is_watched or _has_a_persons_result(self._table(), owed[0].round)):
                    await asyncio.Future()  # Whoever comes starts this afresh.
                await asyncio.sleep(self._pause)
                for move in owed:
                    command = await _choose(move, self._seed, self._search)
                    with suppress(Refusal):  # The round moved on during the search.
                        await self._play(move.seat, command)
        except Exception as error:
            log_internal_error("A computer breaker missed its move", error)
        self._task = None

    async def _search(self, job: Callable[[], str]) -> str:
        urgency = Urgency.AT_ONCE if self._is_watched else Urgency.LATER
        return await self._searches.run(ALL_ROOMS, job, urgency)


def _has_a_persons_result(table: Table, round: Round) -> bool:
    """In a match, a maker has one too."""
    return table.match is not None or any(each.has_people and each.rows for each in round.boards)


def owed_moves(table: Table) -> list[OwedMove]:
    """The guesses that computers should make at this point of the round."""
    round = table.live
    if round is None:
        return []
    return [OwedMove(round, seat) for seat in computers_to_move(round)]


async def _choose(
    move: OwedMove, seed: str | None, off_loop: Callable[[Callable[[], str]], Awaitable[str]]
) -> RoomCommand:
    """A guess or, if the solver keeps failing, a resignation, so that the round goes on."""
    round = move.round
    board, level = round.board(move.seat), round.member(move.seat).computer
    assert level is not None
    search = partial(
        suggest,
        round.game,
        board.history,
        level,
        seed=seed,
        guesses_left=PlayedBoard.of(round, board).guesses_left,
    )
    for _ in range(_TRIES):
        try:
            code = await off_loop(search)
            return Guess(round.number, board.turn, round.rules.parse(code))
        except Exception as error:
            log_internal_error("Gave up a computer breaker's search", error)
    logger.warning("A computer breaker found no move and resigned.")
    return Resign(round.number)
