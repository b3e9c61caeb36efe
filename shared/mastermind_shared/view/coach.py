"""One seat's hints, count and grid of facts. A terminal runs it, or the server for a page."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from mastermind_shared.deduction import Fact, facts_of
from mastermind_shared.errors import Refusal
from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol.commands import Hint, RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.room.table import Board, Round, Table
from mastermind_shared.solver import Count, count_fits
from mastermind_shared.view import coaching, hints
from mastermind_shared.view.fact_grid import FactGrid, fact_grid

_T = TypeVar("_T")

_FACTS_BEFORE_A_GUESS = 3
"""On one turn. A board can have twenty facts, and every hint counts in the results."""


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


class _Grid(NamedTuple):
    """A grid, and the turn that it was worked out for."""

    round_number: int
    turn: int
    shown: FactGrid


class _Hints:
    """What a seat's hints have said on one turn."""

    def __init__(self, round_number: int, turn: int, told_before: Sequence[Fact] = ()) -> None:
        self.round_number = round_number
        self.turn = turn
        self.told = list(told_before)
        """Every fact that has been told in this round."""
        self.facts_to_tell: list[Fact] | None = None
        """None until they are needed."""
        self.checked: set[Code] = set()
        self.latest: hints.Tip | None = None


class Coach:
    """Every kind of help is recorded by the server, which may refuse it."""

    def __init__(self, pupil: Pupil, off_loop: OffLoop) -> None:
        self.counting = False
        """Whether the player wants to see the codes left after every guess."""
        self.keeping_facts = False
        """Whether the player wants the grid of facts beside the board."""
        self._pupil = pupil
        self._off_loop = off_loop
        self._counts: dict[tuple[int, int], Count] = {}
        """By round, and number of rows played."""
        self._grid: _Grid | None = None
        self._one_update_at_a_time = asyncio.Lock()
        self._hints = _Hints(round_number=0, turn=0)

    def counts(self) -> tuple[Count | None, ...]:
        """The codes left after each row of this seat's board, where they have been counted."""
        round = self._pupil.table.round
        if round is None or not self.counting:
            return ()
        board = round.board_of(self._pupil.seat)
        if board is None:
            return ()
        return tuple(self._counts.get((round.number, rows)) for rows in range(1, board.turn))

    def grid(self) -> FactGrid | None:
        """The facts, if they are wanted and allowed. Until an update they may be a row behind."""
        if not (self.keeping_facts and self._may_help()):
            return None
        round, _ = self._own_board()
        if self._grid is None or self._grid.round_number != round.number:
            return fact_grid(round.rules, facts=())
        return self._grid.shown

    def forget(self) -> None:
        """Drop all that was worked out from the rows, for when some of them are lost."""
        self._counts.clear()
        self._grid = None
        self._hints = _Hints(round_number=0, turn=0)

    def cited_rows(self) -> tuple[int, ...]:
        """The rows that the latest hint points to, until the next guess."""
        if self._hints.latest is None or not self._may_help():
            return ()
        round, board = self._own_board()
        if (self._hints.round_number, self._hints.turn) != (round.number, board.turn):
            return ()
        return self._hints.latest.rows

    def owes_update(self) -> bool:
        """Whether the count or the grid is still to take in the latest row."""
        return self._owes_count() or self._owes_grid()

    async def update(self) -> None:
        """Work out what is owed. That marks the board as helped, if nothing has yet."""
        async with self._one_update_at_a_time:
            if not self.owes_update():
                return
            round, board = self._own_board()
            owes_count, owes_grid = self._owes_count(), self._owes_grid()
            if owes_count:
                count = await self._off_loop(partial(count_fits, round.rules, board.history))
                self._counts[round.number, len(board.rows)] = count
            if owes_grid:
                facts = await self._off_loop(partial(facts_of, round.rules, board.history))
                self._grid = _Grid(round.number, board.turn, fact_grid(round.rules, facts))
            if not board.hints:
                with suppress(Refusal):  # The round has just ended.
                    await self._pupil.request(Hint(round.number))

    async def hint(self, typed_guess: str) -> str:
        """The next step of help: a check of a typed guess, or a fact, or at last a best guess."""
        round, board = self._own_board()
        rules, history = round.rules, board.history
        code = rules.parse(typed_guess) if typed_guess else None
        await self._pupil.request(Hint(round.number))

        said = self._hints_of_turn(round.number, board.turn)
        is_first = said.latest is None
        if code is not None and code not in said.checked:
            said.checked.add(code)
            tip = hints.check_tip(rules, board, code)
        else:
            tip = await self._next_tip(said, round, board)
        if is_first:
            count = await self._off_loop(partial(count_fits, rules, history))
            codes_left = coaching.codes_left(count).lower()
            tip = tip._replace(text=f"{tip.text} So far, {codes_left} Ask again for more.")
        said.latest = tip
        return tip.text

    def _hints_of_turn(self, round_number: int, turn: int) -> _Hints:
        if self._hints.round_number != round_number:
            self._hints = _Hints(round_number, turn)
        elif self._hints.turn != turn:
            self._hints = _Hints(round_number, turn, told_before=self._hints.told)
        return self._hints

    async def _next_tip(self, said: _Hints, round: Round, board: Board) -> hints.Tip:
        rules, history = round.rules, board.history
        if said.facts_to_tell is None:
            untold = await self._off_loop(partial(hints.facts_to_tell, rules, history, said.told))
            said.facts_to_tell = untold[:_FACTS_BEFORE_A_GUESS]
        if said.facts_to_tell:
            fact = said.facts_to_tell.pop(0)
            said.told.append(fact)
            return hints.fact_tip(rules, board, fact)
        if said.latest is None:
            return hints.no_fact_tip(rules, history)
        best_guess_tip = partial(hints.best_guess_tip, rules, history, hard=round.settings.hard)
        return await self._off_loop(best_guess_tip)

    def _owes_count(self) -> bool:
        counts = self.counts()
        if not counts or counts[-1] is not None:
            return False
        return self._may_help()

    def _owes_grid(self) -> bool:
        if not (self.keeping_facts and self._may_help()):
            return False
        round, board = self._own_board()
        if self._grid is None or self._grid.round_number != round.number:
            return bool(board.history)
        return self._grid.turn != board.turn

    def _may_help(self) -> bool:
        return refusal_for(Asker(self._pupil.table, self._pupil.seat), Permission.HINT) is None

    def _own_board(self) -> tuple[Round, Board]:
        round, seat = self._pupil.table.round, self._pupil.seat
        assert round is not None and seat is not None  # Or no hint would be on offer.
        return round, round.boards[seat]
