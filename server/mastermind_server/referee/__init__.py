"""The referee: from a state, a situation and a command to log entries, or a `Refusal`.

It does no I/O. Every ruling is written on a `Draft`, which the room keeps only once it is stored.
"""

from collections.abc import Callable
from typing import Any

from mastermind_server.presence.connections import Attendee
from mastermind_server.referee import deadlines, moves, rounds, seating, setup
from mastermind_server.referee.draft import Draft
from mastermind_server.referee.running import (
    chat,
    fairness,
    leading,
    moderation,
    pausing,
    presenting,
)
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Role, Seat
from mastermind_shared.room.local import acting_seat
from mastermind_shared.room.permissions import Permission

_RULINGS: dict[type, tuple[Permission, Callable[[Draft, Seat, Any], None]]] = {
    commands.SetCode: (Permission.SET_CODE, moves.set_code),
    commands.Guess: (Permission.GUESS, moves.guess),
    commands.Propose: (Permission.PROPOSE, moves.propose),
    commands.Resign: (Permission.RESIGN, moves.resign),
    commands.Hint: (Permission.HINT, moves.hint),
    commands.Skip: (Permission.SKIP, moves.skip),
    commands.Hurry: (Permission.HURRY, deadlines.hurry),
    commands.Start: (Permission.START, rounds.start),
    commands.EndRound: (Permission.END_ROUND, rounds.end_early),
    commands.EndMatch: (Permission.END_MATCH, rounds.end_match_early),
    commands.Leave: (Permission.LEAVE, seating.leave),
    commands.Remove: (Permission.REMOVE, seating.remove),
    commands.HandSeat: (Permission.HAND_SEAT, seating.hand_seat),
    commands.Swap: (Permission.SWAP, seating.swap),
    commands.AddComputer: (Permission.ADD_COMPUTER, seating.add_computer),
    commands.DealIn: (Permission.DEAL_IN, seating.deal_in),
    commands.Shuffle: (Permission.CHANGE_TEAMS, fairness.shuffle),
    commands.Move: (Permission.CHANGE_TEAMS, fairness.move),
    commands.Allow: (Permission.ALLOW, fairness.allow),
    commands.Configure: (Permission.CHANGE_ACCESS, setup.configure),
    commands.Pause: (Permission.PAUSE, pausing.pause),
    commands.Mute: (Permission.MUTE, moderation.mute),
    commands.Unmute: (Permission.UNMUTE, moderation.unmute),
    commands.Ban: (Permission.BAN, moderation.ban),
    commands.Unban: (Permission.UNBAN, moderation.unban),
    commands.Rename: (Permission.RENAME, moderation.rename),
    commands.SetRole: (Permission.GIVE_ROLE, leading.give_role),
    commands.HandOver: (Permission.HAND_OVER, leading.hand_over),
    commands.Peek: (Permission.PEEK, leading.peek),
    commands.Present: (Permission.PRESENT, presenting.present),
    commands.StopPresenting: (Permission.STOP_PRESENTING, presenting.stop),
}
"""For each command, the permission that it needs and the function that writes its events."""

_ROLE_PERMISSIONS: dict[Role, Permission] = {
    "maker": Permission.BECOME_MAKER,
    "breaker": Permission.BECOME_BREAKER,
    "spectator": Permission.BECOME_SPECTATOR,
}


def decide(draft: Draft, sender: Attendee, command: commands.RoomCommand) -> None:
    """Rule on a command from a seat, or from a spectator."""
    if type(command) is commands.Chat:
        draft.require(sender.seat, Permission.CHAT)
        chat.say(draft, sender, command.text)
    elif type(command) is commands.Resume:
        draft.require(sender.seat, Permission.RESUME)
        pausing.resume(draft, sender.seat)
    elif type(command) is commands.Leave:
        _rule(draft, sender.seat, command)
    else:
        _rule(draft, acting_seat(draft.table, sender.seat), command)


def _rule(draft: Draft, seat: Seat | None, command: commands.RoomCommand) -> None:
    if type(command) is commands.SetRole and not _is_giving_role(draft, seat, command):
        permission = _ROLE_PERMISSIONS[command.role]
        ruling: Callable[[Draft, Seat, Any], None] = seating.set_role
    else:
        permission, ruling = _RULINGS[type(command)]
    moves.refuse_if_stale(draft.table, seat, command)
    draft.require(seat, permission)
    assert seat is not None  # None of these is permitted without a seat.
    ruling(draft, seat, command)


def _is_giving_role(draft: Draft, seat: Seat | None, command: commands.SetRole) -> bool:
    """A leader who names their own seat can take the maker's role from whoever has it."""
    if command.seat == seat:
        return draft.table.is_leader(seat)
    return command.seat is not None
