"""Who may take, change or give away a seat."""

from mastermind_shared.errors import Refusal
from mastermind_shared.language import Phrase, Plural
from mastermind_shared.protocol.fields import Role, Seat
from mastermind_shared.room import capacity
from mastermind_shared.room.duel import require_role_in_duel
from mastermind_shared.room.permissions.asking import (
    Asker,
    Check,
    Permission,
    require_leader,
    require_no_round,
    require_owner,
)
from mastermind_shared.room.table import CREATOR, Table
from mastermind_shared.room.turns import latecomers

_MAKER_IS_SETTLED = Phrase("The maker of a match is fixed, or rotates by itself.")
_FULL = Plural(
    "Room {room} is full: it has {count} seat. You can watch it.",
    "Room {room} is full: it has {count} seats. You can watch it.",
)


def removable_seats(asker: Asker) -> list[Seat]:
    """Whoever stands in as owner cannot remove the head, who gets the room back on return."""
    return [seat for seat in asker.table.players if seat not in (asker.seat, asker.table.head)]


def possible_leaders(asker: Asker) -> list[Seat]:
    """The other people who are here, to any of whom a leader can hand the room on."""
    others = [player.seat for player in asker.table.people if player.seat != asker.seat]
    return [seat for seat in others if seat not in asker.away]


def seats_to_hand_over(asker: Asker) -> dict[Seat, list[Seat]]:
    """Each seat that is away, with the people who came later and so could be its player."""
    others = [seat for seat in removable_seats(asker) if seat != CREATOR]
    people = [player.seat for player in asker.table.people if player.seat in others]
    here = sorted(seat for seat in people if seat not in asker.away)
    newcomers = {seat: [to for to in here if to > seat] for seat in people if seat in asker.away}
    return {seat: later for seat, later in newcomers.items() if later}


def require_free_role(table: Table, role: Role) -> None:
    """A room has one maker, unless the players take turns."""
    if role == "maker" and table.maker and not table.settings.rotate:
        name = table.shown_name(table.maker.seat)
        raise Refusal(
            "role_taken", Phrase("{name} is already the maker. Play as a breaker.", name=name)
        )


def require_maker_unsettled(table: Table) -> None:
    if table.in_match:
        raise Refusal("match_running", _MAKER_IS_SETTLED)


def _take_seat(asker: Asker) -> None:
    table = asker.table
    if asker.seat in table.players:
        raise Refusal("already_in_room", Phrase("You have a seat already."))
    is_creator = table.last_seat == 0
    if table.settings.locked and not is_creator:
        raise Refusal(
            "room_locked", Phrase("Room {room} is locked. You can still watch it.", room=table.room)
        )
    _require_free_seat(table)


def _return_to_seat(asker: Asker) -> None:
    _require_free_seat(asker.table)


def _change_role(asker: Asker) -> None:
    round = asker.table.live
    if round and round.includes(asker.seat):
        require_no_round(asker, Phrase("You can change your role when this round is over."))


def _become_breaker(asker: Asker) -> None:
    _change_role(asker)
    if asker.table.role_of(asker.seat) != "breaker":
        require_role_in_duel(asker.table, asker.seat, "breaker")


def _become_maker(asker: Asker) -> None:
    _change_role(asker)
    require_role_in_duel(asker.table, asker.seat, "maker")
    if asker.table.role_of(asker.seat) == "maker":
        return
    if asker.table.led:
        require_owner(asker, Phrase("Only {owner} can choose the maker."))
    require_maker_unsettled(asker.table)
    require_free_role(asker.table, "maker")


def _give_role(asker: Asker) -> None:
    require_leader(asker, Phrase("Only {owner} can give someone a role."))
    require_no_round(asker, Phrase("You can give someone a role when this round is over."))


def _hand_over(asker: Asker) -> None:
    require_leader(asker, Phrase("Only {owner} can hand the room on."))
    if not possible_leaders(asker):
        raise Refusal("unknown_seat", Phrase("Nobody else is here to take the room."))


def _swap(asker: Asker) -> None:
    require_no_round(asker, Phrase("You can swap roles when this round is over."))
    table = asker.table
    require_role_in_duel(table, None, "maker")
    if table.in_match or table.settings.rotate:
        raise Refusal("match_running", _MAKER_IS_SETTLED)
    breakers_needed = 1 if table.maker else 2
    if len(table.breakers) < breakers_needed:
        raise Refusal("no_breaker", Phrase("There is nobody to swap with yet."))


def _add_computer(asker: Asker) -> None:
    if asker.table.game.evasive:
        raise Refusal("room_full", Phrase("The evasive maker plays against one breaker only."))
    require_role_in_duel(asker.table, None, "breaker")
    _require_free_seat(asker.table)


def _remove(asker: Asker) -> None:
    if not removable_seats(asker):
        raise Refusal("unknown_seat", Phrase("There is nobody whom you can remove."))


def _hand_seat(asker: Asker) -> None:
    """Never during a round, when the seat could bring the maker's code or a rival's pegs."""
    require_no_round(asker, Phrase("You can hand a seat back when this round is over."))
    if not seats_to_hand_over(asker):
        raise Refusal("unknown_seat", Phrase("Nobody who is away can have joined again since."))


def _deal_in(asker: Asker) -> None:
    if not latecomers(asker.table):
        raise Refusal("unknown_seat", Phrase("Nobody is waiting to join a round of this match."))


def _require_free_seat(table: Table) -> None:
    if len(table.players) >= capacity.SEATS:
        raise Refusal("room_full", _FULL.of(capacity.SEATS, room=table.room))


CHECKS: dict[Permission, Check] = {
    Permission.TAKE_SEAT: _take_seat,
    Permission.RETURN_TO_SEAT: _return_to_seat,
    Permission.BECOME_MAKER: _become_maker,
    Permission.BECOME_BREAKER: _become_breaker,
    Permission.BECOME_SPECTATOR: _change_role,
    Permission.GIVE_ROLE: _give_role,
    Permission.HAND_OVER: _hand_over,
    Permission.SWAP: _swap,
    Permission.ADD_COMPUTER: _add_computer,
    Permission.REMOVE: _remove,
    Permission.HAND_SEAT: _hand_seat,
    Permission.DEAL_IN: _deal_in,
}
