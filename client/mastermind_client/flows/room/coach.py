"""Hints, the count of codes left, and reviews. The solver runs off the event loop."""

import asyncio
from contextlib import suppress

from mastermind_client.frontend import Frontend
from mastermind_client.network.session import Session
from mastermind_client.scenes import Remark
from mastermind_client.words import coaching
from mastermind_shared.errors import InvalidInput, Refusal
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import History
from mastermind_shared.protocol.commands import Hint
from mastermind_shared.room.table import Board, Round
from mastermind_shared.solver import Count, advise, count_fits, review_game


async def show_review(ui: Frontend, title: str, rules: Rules, history: History) -> None:
    if not history:
        raise InvalidInput("There are no guesses to review.")
    found = await asyncio.to_thread(review_game, rules, history)
    ui.page(coaching.review_page(title, rules, found))


class Coach:
    """Helps one seat. Every kind of help is first recorded by the server, which may refuse it."""

    def __init__(self, ui: Frontend, session: Session, counting: bool) -> None:
        self.counting = counting
        self._ui = ui
        self._session = session
        self._counts: dict[tuple[int, int], Count] = {}
        """By round and number of rows."""
        self._given: set[tuple[int, int, str]] = set()
        self._turnstile = asyncio.Lock()

    @property
    def notes(self) -> list[str]:
        """The codes left after each row of this seat's board."""
        round = self._session.table.round
        board = round and round.boards.get(self._session.seat or 0)
        if not (self.counting and round and board):
            return []
        counts = (self._counts.get((round.number, rows)) for rows in range(1, board.turn))
        return [coaching.left(count) if count else "" for count in counts]

    @property
    def owes_count(self) -> bool:
        round, board = self._open_board() or (None, None)
        if not (self.counting and round and board and board.rows and round.settings.hints):
            return False
        return (round.number, len(board.rows)) not in self._counts

    async def keep_count(self) -> None:
        """Bring the count up to date. It marks the board as helped, if nothing has yet."""
        async with self._turnstile:
            if self.owes_count and (found := self._open_board()):
                round, board = found
                count = await asyncio.to_thread(count_fits, round.rules, board.history)
                self._counts[round.number, len(board.rows)] = count
                if not board.hints:
                    with suppress(Refusal):  # The round has just ended.
                        await self._session.request(Hint(round.number))
                self._ui.narrate(coaching.codes_left(count))

    async def hint(self, typed: str) -> None:
        """The next step: how many codes fit, a check of the typed guess, then a best guess."""
        if not (found := self._open_board()):
            return
        round, board = found
        rules, history, turn = round.rules, board.history, (round.number, board.turn)
        code = rules.parse(typed) if typed else None
        await self._session.request(Hint(round.number))
        said = []
        if self._is_new(*turn, "count"):
            said.append(coaching.codes_left(await asyncio.to_thread(count_fits, rules, history)))
        if code and self._is_new(*turn, code):
            said.append(coaching.check(rules, history, code))
        elif said:
            said.append("Ask again for a best guess, or with a guess typed to check it.")
        else:
            said.append(coaching.best_guess(await asyncio.to_thread(advise, rules, history)))
        self._ui.notify(Remark(" ".join(said), "strong"))

    def _is_new(self, round: int, turn: int, step: str) -> bool:
        new = (round, turn, step) not in self._given
        self._given.add((round, turn, step))
        return new

    def _open_board(self) -> tuple[Round, Board] | None:
        round, seat = self._session.table.live, self._session.seat
        return (round, round.boards[seat]) if round and seat and seat in round.guessing else None
