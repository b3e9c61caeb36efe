"""What can be asked for, who asks, and the conditions that several permissions share."""

from collections.abc import Callable, Collection, Container
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table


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
    END_MATCH = auto()
    GIVE_ROLE = auto()
    """Change another person's role."""
    HAND_OVER = auto()
    PEEK = auto()
    EXPORT = auto()
    SWAP = auto()
    ADD_COMPUTER = auto()
    REMOVE = auto()
    HAND_SEAT = auto()
    CHANGE_ACCESS = auto()
    """Lock, mute or unlist the room."""
    CHANGE_GAME = auto()
    """Change the rules, or any other setting."""
    PAUSE = auto()
    RESUME = auto()
    MUTE = auto()
    UNMUTE = auto()
    BAN = auto()
    UNBAN = auto()
    RENAME = auto()
    PRESENT = auto()
    STOP_PRESENTING = auto()
    DEAL_IN = auto()
    PROPOSE = auto()
    CHANGE_TEAMS = auto()
    ALLOW = auto()
    """Give one player more time, or hints."""


class Asker(NamedTuple):
    """Who asks for a permission, and how the room stands."""

    table: Table
    seat: Seat | None
    """None for someone who is only watching."""
    away: Collection[Seat] = ()
    """The seats that have no connection."""
    now: float = 0
    """The time on the server's clock."""
    just_left: Container[Seat] = ()
    """Those of `away` that lost it a moment ago, as by a reload. Nothing follows from that."""

    @property
    def gone(self) -> set[Seat]:
        return {seat for seat in self.away if seat not in self.just_left}


Check: TypeAlias = Callable[[Asker], None]
"""Raises a `Refusal`, or returns if the permission is granted."""


def live_round(asker: Asker) -> Round:
    round = asker.table.live
    if round is None:
        raise Refusal("no_round", "No round is being played.")
    return round


def require_no_round(asker: Asker, to_do: str) -> None:
    if asker.table.live:
        raise Refusal("round_running", f"You can {to_do} when this round is over.")


def require_owner(asker: Asker, to_do: str) -> None:
    table = asker.table
    if table.is_owner(asker.seat):
        return
    if table.owner is None:
        raise Refusal("not_owner", f"Only the room's leader, who has left, can {to_do}.")
    owner = table.name(table.owner)
    if table.led:
        raise Refusal("not_owner", f"Only {owner}, who leads the room, can {to_do}.")
    raise Refusal("not_owner", f"Only {owner}, who owns the room, can {to_do}.")


def require_leader(asker: Asker, to_do: str) -> None:
    if not asker.table.led:
        raise Refusal("not_owner", f"Only a leader can {to_do}, and this room has none.")
    require_owner(asker, to_do)
