"""Putting a finished board on every big screen, one row at a time."""

from mastermind_server.referee.draft import Draft
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr, trn
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table
from mastermind_shared.shown_names import shown_name


def present(draft: Draft, seat: Seat, command: commands.Present) -> None:
    round = _round_to_present(draft.table, command)
    board = round.board(command.seat)
    step = command.step
    if step is None:
        step = min(1, len(board.rows))
    if not 0 <= step <= len(board.rows):
        why = trn(
            "That board has {count} row, so there is no step {step}.",
            "That board has {count} rows, so there is no step {step}.",
            len(board.rows),
            step=step,
        )
        raise Refusal("bad_step", why)
    draft.record(events.Presented(round.number, command.seat, step, command.named))


def stop(draft: Draft, seat: Seat, command: commands.StopPresenting) -> None:
    draft.record(events.PresentationEnded())


def _round_to_present(table: Table, command: commands.Present) -> Round:
    name = shown_name(table.name(command.seat))
    if command.round is None:
        for earlier in reversed(table.played):
            if command.seat in earlier.breakers:
                return earlier
        raise Refusal(
            "not_breaker", tr("No round that has ended has a board for {name}.", name=name)
        )
    round = table.ended_round(command.round)
    if round is None:
        raise Refusal("no_round", tr("Only a round of this match that has ended can be presented."))
    if command.seat not in round.breakers:
        raise Refusal("not_breaker", tr("That round has no board for {name}.", name=name))
    return round
