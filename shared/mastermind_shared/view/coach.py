"""One seat's hints, count and grid of facts.

Every viewer has a coach, so the steps and their wording load only when help is asked for.
"""

import asyncio
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct, field

from mastermind_shared.deduction.facts import Fact
from mastermind_shared.errors import Refusal
from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol.commands import Hint
from mastermind_shared.protocol.fields import HelpKind
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.table import Table
from mastermind_shared.solver import Count, count_fits
from mastermind_shared.view.device import Device
from mastermind_shared.view.fact_grid import FactGrid, fact_grid
from mastermind_shared.view.rules import Highlight

if TYPE_CHECKING:
    from mastermind_shared.view.hints import Tip


class Aids(Struct):
    """What a player wants beside their board after every guess."""

    count: bool = False
    """The number of codes left."""
    facts: bool = False
    """The grid of facts."""


class _Facts(NamedTuple):
    """What is certain, and the turn that it was worked out for."""

    round_number: int
    turn: int
    known: tuple[Fact, ...]


class _Said(Struct):
    """What this connection has been told on one turn. The log has the rest."""

    round_number: int
    turn: int
    checked: set[Code] = field(default_factory=set)
    highlights: tuple[Highlight, ...] = ()


class Coach:
    """Every kind of help is recorded by the server, which may refuse it."""

    def __init__(self, device: Device, aids: Aids) -> None:
        self.aids = aids
        self._device = device
        self._counts: dict[tuple[int, int], Count] = {}
        """By round, and number of rows played."""
        self._facts: _Facts | None = None
        self._one_update_at_a_time = asyncio.Lock()
        self._said = _Said(round_number=0, turn=0)

    def counts(self) -> tuple[Count | None, ...]:
        """The codes left after each row of this seat's board, where they have been counted."""
        round = self._device.table.round
        if round is None or not self.aids.count:
            return ()
        board = round.part_of(self._device.seat)
        if board is None:
            return ()
        return tuple(self._counts.get((round.number, rows)) for rows in range(1, board.turn))

    def grid(self) -> FactGrid | None:
        """The facts, if they are wanted and allowed. Until an update they may be a row behind."""
        if not (self.aids.facts and self._may_help()):
            return None
        round, _ = self._own_board()
        if self._facts is None or self._facts.round_number != round.number:
            return fact_grid(round.rules, ())
        return fact_grid(round.rules, self._facts.known)

    def forget(self) -> None:
        """Drop all that was worked out from the rows, for when some of them are lost."""
        self._counts.clear()
        self._facts = None
        self._said = _Said(round_number=0, turn=0)

    def highlights(self) -> tuple[Highlight, ...]:
        """What the latest hint points to, until the next guess."""
        if not (self._said.highlights and self._may_help()):
            return ()
        return self._said_on_turn(*self._own_board()).highlights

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
                count = await self._device.off_loop(partial(count_fits, round.rules, board.history))
                self._counts[round.number, len(board.rows)] = count
            if owes_grid:
                from mastermind_shared.deduction.engine import facts_of

                facts = await self._device.off_loop(partial(facts_of, round.rules, board.history))
                self._facts = _Facts(round.number, board.turn, facts)
            if not board.hints:
                with suppress(Refusal):  # The round has just ended.
                    await self._device.request(Hint(round.number, "aid"))

    async def hint(self, typed_guess: str) -> str:
        """The next step of help: a check of a typed guess, a reason, or at last a best guess."""
        from mastermind_shared.view import hints

        round, board = self._own_board()
        played, said = PlayedBoard.of(round, board), self._said_on_turn(round, board)
        code = round.rules.parse(typed_guess) if typed_guess else None
        helps = round.member(board.seat).helps
        asked = [kind for turn, kind in helps if turn == board.turn and kind != "aid"]

        kind: HelpKind = "step"
        if code is None or code in said.checked:
            tip = await self._next_tip(round, board)
        elif asked.count("check") > len(said.checked):
            # An earlier connection may have paid for this very check, so it comes with a step.
            check = await self._device.off_loop(partial(hints.check_tip, played, code))
            tip = await self._next_tip(round, board)
            by_row = {each.row: each for each in (*check.highlights, *tip.highlights)}
            both = tuple(by_row[row] for row in sorted(by_row))
            tip = tip._replace(text=f"{check.text} {tip.text}", highlights=both)
        else:
            kind, tip = "check", await self._device.off_loop(partial(hints.check_tip, played, code))
        if not asked:
            tip = await self._device.off_loop(partial(hints.with_count, played, tip))

        if tip.is_news:
            await self._device.request(Hint(round.number, kind))
        if code is not None:
            said.checked.add(code)
        said.highlights = tip.highlights
        return tip.text

    def _said_on_turn(self, round: Round, board: Board) -> _Said:
        if (self._said.round_number, self._said.turn) != (round.number, board.turn):
            self._said = _Said(round.number, board.turn)
        return self._said

    async def _next_tip(self, round: Round, board: Board) -> "Tip":
        from mastermind_shared.view import hints

        steps_taken = [turn for turn, kind in round.member(board.seat).helps if kind == "step"]
        names_a_guess = not _is_against_people(self._device.table, round, board)
        played = PlayedBoard.of(round, board)
        job = partial(hints.next_tip, played, steps_taken, names_a_guess=names_a_guess)
        return await self._device.off_loop(job)

    def _owes_count(self) -> bool:
        counts = self.counts()
        if not counts or counts[-1] is not None:
            return False
        return self._may_help()

    def _owes_grid(self) -> bool:
        if not (self.aids.facts and self._may_help()):
            return False
        round, board = self._own_board()
        if self._facts is None or self._facts.round_number != round.number:
            return bool(board.history)
        return self._facts.turn != board.turn

    def _may_help(self) -> bool:
        return refusal_for(Asker(self._device.table, self._device.seat), Permission.HINT) is None

    def _own_board(self) -> tuple[Round, Board]:
        round, seat = self._device.table.round, self._device.seat
        assert round is not None and seat is not None  # Or no hint would be on offer.
        return round, round.part(seat)


def _is_against_people(table: Table, round: Round, board: Board) -> bool:
    """Whether a person made the code, or is a rival in this round or its match."""
    if round.targets[board.target].maker is not None or round.settings.rotate:
        return True
    if round.is_one_team:
        return False
    rounds = (*table.played, round) if table.match else (round,)
    racers = {member.seat for each in rounds for member in each.members if not member.computer}
    return len(racers) > 1
