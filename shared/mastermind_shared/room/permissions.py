"""What may this seat do now? `refusal_for` is the one answer.

The referee refuses by it, and the view offers by it, so the two cannot disagree. It judges who
asks and when. What a command carries, such as the pegs of a guess, is the referee's to check.
"""

from collections.abc import Callable, Container
from enum import Enum, auto
from typing import NamedTuple

from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.fields import Role, Seat
from mastermind_shared.room import capacity
from mastermind_shared.room.table import CREATOR, Round, Table
from mastermind_shared.room.turns import next_lineup, next_on_shared_board

PATIENCE = 60.0
"""How many seconds a move may be owed before anyone who waits for it can hurry it."""
_MAKER_IS_SETTLED = "The maker of a match is fixed, or rotates by itself."


class Permission(Enum):
    """Something that a viewer of a room may or may not do."""

    TAKE_SEAT = auto()
    RETURN_TO_SEAT = auto()
    """Take a seat again that was left during this match. A lock is no bar to that."""
    LEAVE = auto()
    CHAT = auto()
    BECOME_MAKER = auto()
    BECOME_BREAKER = auto()
    BECOME_SPECTATOR = auto()
    SET_CODE = auto()
    GUESS = auto()
    HINT = auto()
    SKIP = auto()
    RESIGN = auto()
    HURRY = auto()
    START = auto()
    END_ROUND = auto()
    SWAP = auto()
    ADD_COMPUTER = auto()
    REMOVE = auto()
    HAND_SEAT = auto()
    CHANGE_ACCESS = auto()
    """Lock, mute or unlist the room."""
    CHANGE_GAME = auto()
    """Change the rules, or any other setting."""


class Asker(NamedTuple):
    """Who asks for a permission, and how the room stands."""

    table: Table
    seat: Seat | None
    """None for someone who is only watching."""
    away: Container[Seat] = ()
    """The seats that have no connection."""
    now: float = 0
    """The time on the server's clock."""


_NEED_NO_SEAT = frozenset({Permission.TAKE_SEAT, Permission.RETURN_TO_SEAT, Permission.CHAT})
_FIT_A_FULL_LOG = frozenset(
    {
        Permission.SET_CODE,
        Permission.GUESS,
        Permission.RESIGN,
        Permission.HURRY,
        Permission.END_ROUND,
        Permission.LEAVE,
        Permission.REMOVE,
    }
)
"""These bring a round nearer its end, so a full log still takes them."""


def refusal_for(asker: Asker, permission: Permission) -> Refusal | None:
    """Why the asker may not do this now, or None if they may."""
    table = asker.table
    if table.seq >= capacity.EVENTS and permission not in _FIT_A_FULL_LOG:
        return Refusal(
            "log_full",
            f"This room has reached {capacity.EVENTS:,} events. Open a new one after the round.",
        )
    if asker.seat not in table.players and permission not in _NEED_NO_SEAT:
        return Refusal("not_seated", "You are watching. Join the room to play.")
    try:
        _CHECKS[permission](asker)
    except Refusal as refusal:
        return refusal.with_traceback(None)
    return None


def permissions_of(asker: Asker) -> frozenset[Permission]:
    """Everything that the asker may do now."""
    return frozenset(each for each in Permission if refusal_for(asker, each) is None)


def hurry_times(asker: Asker) -> dict[Seat, float]:
    """The people whom the asker may hurry, each with the time from which they may.

    The owner may hurry anyone at once, and so may a player who is waiting for the owner. Anyone
    else who is waiting must first have some patience.
    """
    table, round = asker.table, asker.table.live
    if round is None or asker.seat not in table.players:
        return {}
    awaited = round.awaited
    is_owner, is_waiting = table.is_owner(asker.seat), asker.seat not in awaited
    if not (is_owner or is_waiting):
        return {}
    people = {player.seat for player in table.people} - {asker.seat}
    idle = [seat for seat in awaited if seat in people and seat not in round.countdowns]
    if is_owner or table.owner in awaited:
        return dict.fromkeys(idle, 0.0)
    return {seat: round.awaited_since(seat) + PATIENCE for seat in idle}


def seats_to_hurry(asker: Asker) -> list[Seat]:
    return [seat for seat, time in hurry_times(asker).items() if time <= asker.now]


def removable_seats(asker: Asker) -> list[Seat]:
    """Whoever stands in as owner cannot remove the creator, who gets the room back on return."""
    return [seat for seat in asker.table.players if seat not in (asker.seat, CREATOR)]


def seats_to_hand_over(asker: Asker) -> dict[Seat, list[Seat]]:
    """Each seat that is away, with the people who came later and so could be its player."""
    others = removable_seats(asker)
    people = [player.seat for player in asker.table.people if player.seat in others]
    here = sorted(seat for seat in people if seat not in asker.away)
    newcomers = {seat: [to for to in here if to > seat] for seat in people if seat in asker.away}
    return {seat: later for seat, later in newcomers.items() if later}


def require_free_role(table: Table, role: Role) -> None:
    """A room has one maker, unless the players take turns."""
    if role == "maker" and table.maker and not table.settings.rotate:
        raise Refusal("role_taken", f"{table.maker.name} is already the maker. Play as a breaker.")


# Each check below raises a `Refusal`, or returns if the permission is granted.


def _take_seat(asker: Asker) -> None:
    table = asker.table
    if asker.seat in table.players:
        raise Refusal("already_in_room", "You have a seat already.")
    is_creator = table.last_seat == 0
    if table.settings.locked and not is_creator:
        raise Refusal("room_locked", f"Room {table.room} is locked. You can still watch it.")
    _require_free_seat(table)


def _return_to_seat(asker: Asker) -> None:
    _require_free_seat(asker.table)


def _leave(asker: Asker) -> None:
    """Whoever has a seat may give it up."""


def _chat(asker: Asker) -> None:
    if asker.table.settings.muted and not asker.table.is_owner(asker.seat):
        raise Refusal("chat_muted", "The room's owner has muted the chat.")


def _change_role(asker: Asker) -> None:
    round = asker.table.live
    if round and round.includes(asker.seat):
        _require_no_round(asker, "change your role")


def _become_maker(asker: Asker) -> None:
    _change_role(asker)
    if asker.table.role_of(asker.seat) == "maker":
        return
    if asker.table.in_match:
        raise Refusal("match_running", _MAKER_IS_SETTLED)
    require_free_role(asker.table, "maker")


def _set_code(asker: Asker) -> None:
    round = _live_round(asker)
    if asker.seat != round.maker:
        raise Refusal("not_maker", "Only this round's maker sets the code.")
    if round.commitment:
        raise Refusal("code_already_set", "The code is already set.")


def _guess(asker: Asker) -> None:
    round = _live_round(asker)
    _require_open_board(asker, round)
    if not round.commitment:
        raise Refusal("code_not_set", f"{round.maker_name} has not set the code yet.")
    _require_turn(asker, round)


def _hint(asker: Asker) -> None:
    round = _live_round(asker)
    if not round.settings.hints:
        raise Refusal("hints_off", "Hints are off in this room. Its owner can allow them.")
    _require_open_board(asker, round)


def _skip(asker: Asker) -> None:
    """A breaker may skip their own turn, and the owner anyone's."""
    round = _live_round(asker)
    if not (round.shared and round.commitment):
        raise Refusal("not_your_turn", "Only a turn on a shared board can be skipped.")
    if not asker.table.is_owner(asker.seat):
        _require_turn(asker, round)
    if next_on_shared_board(round, asker.away) is None:
        raise Refusal("no_breaker", "There is nobody to pass the turn to.")


def _resign(asker: Asker) -> None:
    round = _live_round(asker)
    if asker.seat != round.maker:
        _require_open_board(asker, round)
    elif round.commitment:
        raise Refusal("code_already_set", "Your code is set, so you have nothing left to resign.")


def _hurry(asker: Asker) -> None:
    if asker.seat in _live_round(asker).awaited:
        _require_owner(asker, "hurry the others before making a move")
    if seats_to_hurry(asker):
        return
    if hurry_times(asker):
        raise Refusal(
            "not_owner",
            f"Only the room's owner can hurry someone before {PATIENCE:.0f} seconds have passed.",
        )
    raise Refusal("nobody_idle", "Nobody else owes a move, or their countdown has begun.")


def _start(asker: Asker) -> None:
    _require_owner(asker, "start a round")
    _require_no_round(asker, "start the next round")
    if not next_lineup(asker.table).breakers:
        raise Refusal("no_breaker", "A round needs a breaker. Wait for one, or add a computer.")


def _end_round(asker: Asker) -> None:
    _require_owner(asker, "end a round")
    _live_round(asker)


def _swap(asker: Asker) -> None:
    _require_owner(asker, "swap roles")
    _require_no_round(asker, "swap roles")
    table = asker.table
    if table.in_match or table.settings.rotate:
        raise Refusal("match_running", _MAKER_IS_SETTLED)
    breakers_needed = 1 if table.maker else 2
    if len(table.breakers) < breakers_needed:
        raise Refusal("no_breaker", "There is nobody to swap with yet.")


def _add_computer(asker: Asker) -> None:
    _require_owner(asker, "seat a computer")
    _require_free_seat(asker.table)


def _remove(asker: Asker) -> None:
    _require_owner(asker, "remove a player")
    if not removable_seats(asker):
        raise Refusal("unknown_seat", "There is nobody whom you can remove.")


def _hand_seat(asker: Asker) -> None:
    """Never during a round, when the seat could bring the maker's code or a rival's pegs."""
    _require_owner(asker, "hand a seat back")
    _require_no_round(asker, "hand a seat back")
    if not seats_to_hand_over(asker):
        raise Refusal("unknown_seat", "Nobody who is away can have joined again since.")


def _change_access(asker: Asker) -> None:
    _require_owner(asker, "change the room")


def _change_game(asker: Asker) -> None:
    _require_owner(asker, "change the room")
    _require_no_round(asker, "change the game")
    if asker.table.in_match:
        raise Refusal("match_running", "You can change the game when this match is over.")


_CHECKS: dict[Permission, Callable[[Asker], None]] = {
    Permission.TAKE_SEAT: _take_seat,
    Permission.RETURN_TO_SEAT: _return_to_seat,
    Permission.LEAVE: _leave,
    Permission.CHAT: _chat,
    Permission.BECOME_MAKER: _become_maker,
    Permission.BECOME_BREAKER: _change_role,
    Permission.BECOME_SPECTATOR: _change_role,
    Permission.SET_CODE: _set_code,
    Permission.GUESS: _guess,
    Permission.HINT: _hint,
    Permission.SKIP: _skip,
    Permission.RESIGN: _resign,
    Permission.HURRY: _hurry,
    Permission.START: _start,
    Permission.END_ROUND: _end_round,
    Permission.SWAP: _swap,
    Permission.ADD_COMPUTER: _add_computer,
    Permission.REMOVE: _remove,
    Permission.HAND_SEAT: _hand_seat,
    Permission.CHANGE_ACCESS: _change_access,
    Permission.CHANGE_GAME: _change_game,
}


def _live_round(asker: Asker) -> Round:
    round = asker.table.live
    if round is None:
        raise Refusal("no_round", "No round is being played.")
    return round


def _require_no_round(asker: Asker, to_do: str) -> None:
    if asker.table.live:
        raise Refusal("round_running", f"You can {to_do} when this round is over.")


def _require_owner(asker: Asker, to_do: str) -> None:
    table = asker.table
    if not table.is_owner(asker.seat):
        owner = table.name(table.owner)
        raise Refusal("not_owner", f"Only {owner}, who owns the room, can {to_do}.")


def _require_free_seat(table: Table) -> None:
    if len(table.players) >= capacity.SEATS:
        raise Refusal(
            "room_full",
            f"Room {table.room} is full: it has {capacity.SEATS} seats. You can watch it.",
        )


def _require_open_board(asker: Asker, round: Round) -> None:
    board = round.board_of(asker.seat)
    if board is None:
        raise Refusal("not_breaker", "You are not a breaker in this round.")
    if board.outcome:
        raise Refusal("board_closed", "You have finished this round.")


def _require_turn(asker: Asker, round: Round) -> None:
    if round.shared and asker.seat != round.turn_of:
        raise Refusal("not_your_turn", f"It is {asker.table.name(round.turn_of)}'s turn.")
