"""The referee: from a state, a moment and a command to log entries, or a `Refusal`.

It does no I/O. Every ruling is written on a `Draft`, which the room keeps only once it is stored.
"""

from collections.abc import Callable
from typing import Any

from mastermind_server import limits
from mastermind_server.referee import chat, deadlines, moves, rounds, seating, setup
from mastermind_server.referee.draft import Draft
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Seat

_FINISHING: dict[type, Callable[[Draft, Seat, Any], None]] = {
    commands.SetCode: moves.set_code,
    commands.Guess: moves.guess,
    commands.Resign: moves.resign,
    commands.Hurry: deadlines.hurry,
    commands.EndRound: rounds.end_early,
    commands.Leave: seating.leave,
    commands.Remove: seating.remove,
}
"""The commands that bring a round nearer its end, which even a full log accepts."""

_RULINGS: dict[type, Callable[[Draft, Seat, Any], None]] = {
    **_FINISHING,
    commands.Start: rounds.start,
    commands.Hint: moves.hint,
    commands.Skip: moves.skip,
    commands.SetRole: seating.set_role,
    commands.Swap: seating.swap,
    commands.AddComputer: seating.add_computer,
    commands.Configure: setup.configure,
}


def decide(draft: Draft, seat: Seat | None, command: commands.RoomCommand, name: str = "") -> None:
    """Rule on a command from a seat, or from a spectator who goes by `name`."""
    if type(command) not in _FINISHING:
        require_space(draft)
    player = None if seat is None else draft.table.players.get(seat)
    if isinstance(command, commands.Chat):
        chat.say(draft, seat, player.name if player else f"{name} (watching)", command.text)
    elif player is None:
        raise Refusal("not_seated", "You are watching. Join the room to play.")
    else:
        _RULINGS[type(command)](draft, player.seat, command)


def require_space(draft: Draft) -> None:
    if draft.table.seq >= limits.EVENTS:
        raise Refusal(
            "log_full",
            f"This room has reached {limits.EVENTS:,} events. Open a new one after the round.",
        )
