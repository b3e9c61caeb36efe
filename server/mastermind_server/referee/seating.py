"""Who sits in the room, under which name and in which role."""

from mastermind_server import limits
from mastermind_server.referee.draft import Draft
from mastermind_server.storage.entries import Seal
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Role, Seat
from mastermind_shared.room.names import checked_name, distinct_name
from mastermind_shared.room.table import Table

_MAKER_IS_SETTLED = "The maker of a match is fixed, or rotates by itself."


def seat_person(draft: Draft, name: str | None, role: Role, token_hash: str) -> None:
    """Give a newcomer the next seat."""
    table = draft.table
    if table.settings.locked and table.last_seat:
        raise Refusal("room_locked", f"Room {table.room} is locked. You can still watch it.")
    _require_role_free(table, role)
    joined = events.PlayerJoined(_next_seat(table), _distinct(table, checked_name(name)), role)
    draft.record(joined, seal=Seal(token_hash=token_hash))


def add_computer(draft: Draft, seat: Seat, command: commands.AddComputer) -> None:
    draft.require_owner(seat, "seat a computer")
    name = _distinct(draft.table, f"Computer ({command.level})")
    draft.record(events.PlayerJoined(_next_seat(draft.table), name, "breaker", command.level))


def leave(draft: Draft, seat: Seat, command: commands.Leave) -> None:
    draft.record(events.PlayerLeft(seat))


def remove(draft: Draft, seat: Seat, command: commands.Remove) -> None:
    draft.require_owner(seat, "remove a player")
    if command.seat == seat:
        raise Refusal("unknown_seat", "You cannot remove yourself. To go, leave the room.")
    if command.seat not in draft.table.players:
        raise Refusal("unknown_seat", f"No other player has seat {command.seat}.")
    draft.record(events.PlayerLeft(command.seat, removed=True))


def set_role(draft: Draft, seat: Seat, command: commands.SetRole) -> None:
    round = draft.table.live
    if round and (seat == round.maker or seat in round.boards):
        draft.require_break("change your role")
    if draft.table.players[seat].role != command.role:
        if command.role == "maker" and draft.table.in_match:
            raise Refusal("match_running", _MAKER_IS_SETTLED)
        _require_role_free(draft.table, command.role)
        draft.record(events.RoleChanged(seat, command.role))


def swap(draft: Draft, seat: Seat, command: commands.Swap) -> None:
    """Pass the maker's role to the next player round the table."""
    draft.require_owner(seat, "swap roles")
    draft.require_break("swap roles")
    table = draft.table
    if table.in_match or table.settings.rotate:
        raise Refusal("match_running", _MAKER_IS_SETTLED)
    breakers = [player.seat for player in table.players.values() if player.role == "breaker"]
    if len(breakers) < (1 if table.maker else 2):
        raise Refusal("no_breaker", "There is nobody to swap with yet.")
    after = table.maker.seat if table.maker else 0
    if table.maker:
        draft.record(events.RoleChanged(after, "breaker"))
    heir = next((breaker for breaker in breakers if breaker > after), breakers[0])
    draft.record(events.RoleChanged(heir, "maker"))


def _distinct(table: Table, name: str) -> str:
    return distinct_name(name, (player.name for player in table.players.values()))


def _next_seat(table: Table) -> Seat:
    if len(table.players) >= limits.SEATS:
        raise Refusal(
            "room_full",
            f"Room {table.room} is full: it has {limits.SEATS} seats. You can watch it.",
        )
    return table.last_seat + 1


def _require_role_free(table: Table, role: Role) -> None:
    if role == "maker" and table.maker and not table.settings.rotate:
        raise Refusal("role_taken", f"{table.maker.name} is already the maker. Play as a breaker.")
