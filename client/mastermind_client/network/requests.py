"""Commands on their way to the server: which answer is whose, and what to do with no answer."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager

from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import Done, Error
from mastermind_shared.room.round import Round


class OpenRequests:
    """The requests that somebody is waiting on, by their `id`, and any answers so far."""

    def __init__(self) -> None:
        self._ids = itertools.count(1)
        self._answers: dict[int, Done | Error | None] = {}

    @contextmanager
    def opened(self) -> Iterator[int]:
        """The id of a new request. Its answer is kept until the block ends."""
        request_id = next(self._ids)
        self._answers[request_id] = None
        try:
            yield request_id
        finally:
            del self._answers[request_id]

    def answer_to(self, request_id: int) -> Done | Error | None:
        """None while no answer has come."""
        return self._answers[request_id]

    def deliver(self, answer: Done | Error) -> None:
        """Keep an answer for its request. One that nobody waits for is dropped."""
        request_id = answer.id
        if request_id is None:
            # The server could not read the id. It answers in order, so this is for the oldest.
            request_id = min(self._answers, default=None)
        if request_id in self._answers:
            self._answers[request_id] = answer


def safe_to_resend(command: commands.RoomCommand) -> bool:
    """Whether a command cannot count twice, because it names its round, and a guess its turn."""
    return isinstance(
        command, commands.Guess | commands.SetCode | commands.Resign | commands.EndRound
    )


def took_effect(command: commands.RoomCommand, round: Round | None, seat: Seat | None) -> bool:
    """Whether the round shows this seat's guess or code. The log proves no other command."""
    if round is None or seat is None:
        return False
    if isinstance(command, commands.SetCode) and command.round == round.number:
        return any(each.maker == seat and each.secret == command.code for each in round.targets)
    if isinstance(command, commands.Guess) and command.round == round.number:
        return _is_on_board(command, round, seat)
    return False


def _is_on_board(guess: commands.Guess, round: Round, seat: Seat) -> bool:
    board = round.board_of(seat)
    if board is None or not 1 <= guess.turn <= len(board.rows):
        return False
    row = board.rows[guess.turn - 1]
    return row.seat == seat and row.code == guess.code
