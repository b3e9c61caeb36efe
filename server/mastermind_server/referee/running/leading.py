"""What only the leader of a led room does: give out roles, look at pegs, and hand the room on."""

from mastermind_server import limits
from mastermind_server.referee.draft import Draft
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.duel import require_role_in_duel
from mastermind_shared.room.permissions import possible_leaders, require_maker_unsettled


def give_role(draft: Draft, seat: Seat, command: commands.SetRole) -> None:
    """A new maker takes over from the last. With no maker, the computer makes."""
    table = draft.table
    if command.seat is None or command.seat not in [player.seat for player in table.people]:
        raise Refusal("unknown_seat", tr("No person has seat {seat}.", seat=command.seat))
    if table.role_of(command.seat) == command.role:
        return
    require_role_in_duel(table, command.seat, command.role)
    if command.role == "maker":
        require_maker_unsettled(table)
        if table.maker is not None and table.maker.seat == seat:
            draft.record(events.RoleChanged(seat, "spectator"))
        elif table.maker is not None:
            draft.record(events.RoleChanged(table.maker.seat, "breaker"))
    draft.record(events.RoleChanged(command.seat, command.role))


def hand_over(draft: Draft, seat: Seat, command: commands.HandOver) -> None:
    if command.seat not in possible_leaders(draft.asker(seat)):
        raise Refusal(
            "unknown_seat", tr("The room can be handed only to another person who is here.")
        )
    draft.record(events.OwnerChanged(command.seat, handed=True))


def take_over(draft: Draft, seat: Seat) -> None:
    """For a club's leader who comes in: the room is theirs, if whoever ran it has gone."""
    table, situation = draft.table, draft.situation
    has_stayed_away = (
        table.head in situation.gone
        and situation.now >= situation.away[table.head] + limits.OWNER_GRACE
    )
    if seat != table.head and (has_stayed_away or table.head not in table.players):
        draft.record(events.OwnerChanged(seat, handed=True))


def peek(draft: Draft, seat: Seat, command: commands.Peek) -> None:
    """Send the leader a racer's rows so far. The later ones come as they are played."""
    round = draft.live_round()
    if command.seat not in round.breakers:
        raise Refusal(
            "unknown_seat", tr("Seat {seat} has no board in this round.", seat=command.seat)
        )
    if seat not in round.board(command.seat).peeked_by:
        peeked = events.Peeked(round.number, seat, command.seat, round.board(command.seat).rows)
        draft.record(events.Peeked(round.number), private=peeked, audience=draft.owner_alone)
