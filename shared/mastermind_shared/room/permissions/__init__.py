"""What may this seat do now? `refusal_for` is the one answer.

The referee refuses by it, and the view offers by it, so the two cannot disagree. It judges who
asks and when. What a command carries, such as the pegs of a guess, is the referee's to check.
Every view asks for them all and reads no refusal, so a refusal holds a `Phrase`, and no text.
"""

from collections.abc import Iterable

from mastermind_shared.errors import Refusal
from mastermind_shared.language import Phrase, Plural
from mastermind_shared.room import capacity
from mastermind_shared.room.permissions import moves, running, seats
from mastermind_shared.room.permissions.asking import (
    ONLY_FOR_OWNER,
    Asker,
    Permission,
    require_owner,
)
from mastermind_shared.room.permissions.moves import PATIENCE, hurry_times, seats_to_hurry
from mastermind_shared.room.permissions.running import (
    bans_to_lift,
    lack_of_players,
    mutes_to_lift,
    not_yours_to_lift,
    resume_time,
)
from mastermind_shared.room.permissions.seats import (
    possible_leaders,
    removable_seats,
    require_free_role,
    require_maker_unsettled,
    seats_to_hand_over,
)

__all__ = [
    "PATIENCE",
    "Asker",
    "Permission",
    "bans_to_lift",
    "hurry_times",
    "lack_of_players",
    "mutes_to_lift",
    "not_yours_to_lift",
    "permissions_of",
    "possible_leaders",
    "refusal_for",
    "removable_seats",
    "require_free_role",
    "require_maker_unsettled",
    "resume_time",
    "seats_to_hand_over",
    "seats_to_hurry",
]

_CHECKS = seats.CHECKS | moves.CHECKS | running.CHECKS
_NEED_NO_SEAT = frozenset(
    {
        Permission.TAKE_SEAT,
        Permission.RETURN_TO_SEAT,
        Permission.CHAT,
        Permission.RESUME,
        Permission.EXPORT,
    }
)
_FIT_A_FULL_LOG = frozenset(
    {
        Permission.SET_CODE,
        Permission.GUESS,
        Permission.RESIGN,
        Permission.HURRY,
        Permission.END_ROUND,
        Permission.END_MATCH,
        Permission.LEAVE,
        Permission.REMOVE,
        Permission.RESUME,
        Permission.EXPORT,
    }
)
"""These bring a round nearer its end, or write nothing, so a full log still takes them."""
_STOPPED_BY_A_PAUSE = frozenset(moves.CHECKS) - {Permission.HINT}
_ON_ONE_DEVICE = frozenset(
    {
        Permission.TAKE_SEAT,
        Permission.LEAVE,
        Permission.START,
        Permission.SET_CODE,
        Permission.GUESS,
        Permission.HINT,
        Permission.SKIP,
        Permission.RESIGN,
        Permission.ALLOW,
        Permission.EXPORT,
    }
)
_LOG_IS_FULL = Plural(
    "This room has reached {count} event. Open a new one after the round.",
    "This room has reached {count} events. Open a new one after the round.",
)


def refusal_for(asker: Asker, permission: Permission) -> Refusal | None:
    """Why the asker may not do this now, or None if they may."""
    table = asker.table
    if table.seq >= capacity.EVENTS and permission not in _FIT_A_FULL_LOG:
        return Refusal("log_full", _LOG_IS_FULL.of(capacity.EVENTS))
    if table.settings.local and permission not in _ON_ONE_DEVICE:
        return Refusal("one_device", Phrase("It needs a room in which each player has a device."))
    if asker.seat not in table.players and permission not in _NEED_NO_SEAT:
        return Refusal("not_seated", Phrase("You are watching. Join the room to play."))
    if permission in _STOPPED_BY_A_PAUSE and table.paused:
        return Refusal("paused", Phrase("The round is paused. Play on when it resumes."))
    try:
        if permission in ONLY_FOR_OWNER:
            require_owner(asker, ONLY_FOR_OWNER[permission])
        if permission in _CHECKS:
            _CHECKS[permission](asker)
    except Refusal as refusal:
        return refusal.with_traceback(None)
    return None


def permissions_of(asker: Asker, among: Iterable[Permission] = Permission) -> frozenset[Permission]:
    """Everything that the asker may do now."""
    if not asker.table.is_owner(asker.seat):
        among = [each for each in among if each not in ONLY_FOR_OWNER]
    return frozenset(each for each in among if refusal_for(asker, each) is None)
