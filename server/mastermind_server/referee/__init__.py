"""The referee: from a state, a moment and a command to log entries, or a `Refusal`.

It does no I/O. Every ruling is written on a `Draft`, which the room keeps only once it is stored.
"""

from collections.abc import Callable
from typing import Any

from mastermind_server.referee import chat, deadlines, moves, rounds, seating, setup
from mastermind_server.referee.draft import Draft
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Role, Seat
from mastermind_shared.room.permissions import Permission
from mastermind_shared.room.table import Round

_RULINGS: dict[type, tuple[Permission, Callable[[Draft, Seat, Any], None]]] = {
    commands.SetCode: (Permission.SET_CODE, moves.set_code),
    commands.Guess: (Permission.GUESS, moves.guess),
    commands.Resign: (Permission.RESIGN, moves.resign),
    commands.Hint: (Permission.HINT, moves.hint),
    commands.Skip: (Permission.SKIP, moves.skip),
    commands.Hurry: (Permission.HURRY, deadlines.hurry),
    commands.Start: (Permission.START, rounds.start),
    commands.EndRound: (Permission.END_ROUND, rounds.end_early),
    commands.Leave: (Permission.LEAVE, seating.leave),
    commands.Remove: (Permission.REMOVE, seating.remove),
    commands.HandSeat: (Permission.HAND_SEAT, seating.hand_seat),
    commands.Swap: (Permission.SWAP, seating.swap),
    commands.AddComputer: (Permission.ADD_COMPUTER, seating.add_computer),
    commands.Configure: (Permission.CHANGE_ACCESS, setup.configure),
}
"""For each command, the permission that it needs and the function that writes its events."""

_ROLE_PERMISSIONS: dict[Role, Permission] = {
    "maker": Permission.BECOME_MAKER,
    "breaker": Permission.BECOME_BREAKER,
    "spectator": Permission.BECOME_SPECTATOR,
}
_NAME_A_ROUND = (
    commands.Guess,
    commands.SetCode,
    commands.Resign,
    commands.Hint,
    commands.EndRound,
)


def decide(draft: Draft, seat: Seat | None, command: commands.RoomCommand, name: str = "") -> None:
    """Rule on a command from a seat, or from a spectator who goes by `name`."""
    if isinstance(command, commands.Chat):
        draft.require(seat, Permission.CHAT)
        chat.say(draft, seat, command.text, spectator_name=name)
        return
    if isinstance(command, commands.SetRole):
        permission = _ROLE_PERMISSIONS[command.role]
        ruling: Callable[[Draft, Seat, Any], None] = seating.set_role
    else:
        permission, ruling = _RULINGS[type(command)]
    if seat in draft.table.players and draft.table.live:
        _refuse_if_stale(draft.table.live, seat, command)
    draft.require(seat, permission)
    assert seat is not None  # Only chat is permitted without a seat.
    ruling(draft, seat, command)


def _refuse_if_stale(round: Round, seat: Seat | None, command: commands.RoomCommand) -> None:
    """Refuse a command that was meant for another round or turn, which makes resending safe."""
    if isinstance(command, _NAME_A_ROUND) and command.round != round.number:
        raise Refusal("stale_round", f"This is round {round.number}, not round {command.round}.")
    if isinstance(command, commands.Guess) and round.commitment:
        board = round.board_of(seat)
        if board and not board.outcome and command.turn != board.turn:
            raise Refusal("stale_turn", f"The next guess is #{board.turn}, not #{command.turn}.")
