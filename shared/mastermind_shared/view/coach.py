"""Hints and the count of codes left, for one seat. A terminal runs it, or the server for a page."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

from mastermind_shared.errors import Refusal
from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol.commands import Hint, RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.room.table import Board, Round, Table
from mastermind_shared.solver import Count, advise, count_fits
from mastermind_shared.view import coaching

_T = TypeVar("_T")


class Pupil(Protocol):
    """The seat that is being helped."""

    @property
    def table(self) -> Table: ...

    @property
    def seat(self) -> Seat | None: ...

    async def request(self, command: RoomCommand) -> None: ...


class OffLoop(Protocol):
    """Runs the solver somewhere other than on the event loop."""

    def __call__(self, job: Callable[[], _T], /) -> Awaitable[_T]: ...


class Coach:
    """Every kind of help is recorded by the server, which may refuse it."""

    def __init__(self, pupil: Pupil, off_loop: OffLoop) -> None:
        self.counting = False
        """Whether the player wants to see the codes left after every guess."""
        self._pupil = pupil
        self._off_loop = off_loop
        self._counts: dict[tuple[int, int], Count] = {}
        """By round, and number of rows played."""
        self._one_count_at_a_time = asyncio.Lock()
        self._hinted_turn: tuple[int, int] | None = None
        """The round and turn of the latest hint."""
        self._checked: set[Code] = set()
        """The guesses that have been checked on that turn."""

    def counts(self) -> tuple[Count | None, ...]:
        """The codes left after each row of this seat's board, where they have been counted."""
        round = self._pupil.table.round
        if round is None or not self.counting:
            return ()
        board = round.board_of(self._pupil.seat)
        if board is None:
            return ()
        return tuple(self._counts.get((round.number, rows)) for rows in range(1, board.turn))

    def forget_counts(self) -> None:
        self._counts.clear()

    def owes_count(self) -> bool:
        """Whether the latest row is still to be counted."""
        counts = self.counts()
        if not counts or counts[-1] is not None:
            return False
        return refusal_for(Asker(self._pupil.table, self._pupil.seat), Permission.HINT) is None

    async def update_count(self) -> None:
        """Count what is owed. That marks the board as helped, if nothing has yet."""
        async with self._one_count_at_a_time:
            if not self.owes_count():
                return
            round, board = self._own_board()
            count = await self._off_loop(partial(count_fits, round.rules, board.history))
            self._counts[round.number, len(board.rows)] = count
            if not board.hints:
                with suppress(Refusal):  # The round has just ended.
                    await self._pupil.request(Hint(round.number))

    async def hint(self, typed_guess: str) -> str:
        """The next step of help: how many codes fit, a check of a guess, then a best guess."""
        round, board = self._own_board()
        rules, history = round.rules, board.history
        code = rules.parse(typed_guess) if typed_guess else None
        await self._pupil.request(Hint(round.number))

        sentences = []
        is_first_hint = self._hinted_turn != (round.number, board.turn)
        if is_first_hint:
            self._hinted_turn, self._checked = (round.number, board.turn), set()
            count = await self._off_loop(partial(count_fits, rules, history))
            sentences.append(coaching.codes_left(count))
        if code is not None and code not in self._checked:
            self._checked.add(code)
            sentences.append(coaching.check_of_guess(rules, history, code))
        elif is_first_hint:
            sentences.append("Ask again for a best guess, or with a guess typed to check it.")
        else:
            advice = await self._off_loop(partial(advise, rules, history))
            sentences.append(coaching.best_guess(advice))
        return " ".join(sentences)

    def _own_board(self) -> tuple[Round, Board]:
        round, seat = self._pupil.table.round, self._pupil.seat
        assert round is not None and seat is not None  # Or no hint would be on offer.
        return round, round.boards[seat]
