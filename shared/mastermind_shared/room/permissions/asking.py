"""What can be asked for, who asks, and the conditions that several permissions share."""

from collections.abc import Callable, Collection, Container
from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from mastermind_shared.errors import Refusal
from mastermind_shared.language import Phrase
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

    __hash__ = object.__hash__  # An enum's own is slow, and each view looks up a hundred.


class Asker(Struct, frozen=True):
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


ONLY_FOR_OWNER = {
    Permission.START: Phrase("Only {owner} can start a round."),
    Permission.CHANGE_TEAMS: Phrase("Only {owner} can change the teams."),
    Permission.ALLOW: Phrase("Only {owner} can give a player more time or hints."),
    Permission.END_ROUND: Phrase("Only {owner} can end a round."),
    Permission.END_MATCH: Phrase("Only {owner} can end a match."),
    Permission.CHANGE_ACCESS: Phrase("Only {owner} can change the room."),
    Permission.CHANGE_GAME: Phrase("Only {owner} can change the room."),
    Permission.PAUSE: Phrase("Only {owner} can pause the round."),
    Permission.MUTE: Phrase("Only {owner} can mute someone."),
    Permission.UNMUTE: Phrase("Only {owner} can unmute someone."),
    Permission.BAN: Phrase("Only {owner} can ban someone."),
    Permission.UNBAN: Phrase("Only {owner} can lift a ban."),
    Permission.RENAME: Phrase("Only {owner} can rename someone."),
    Permission.PRESENT: Phrase("Only {owner} can present a board."),
    Permission.STOP_PRESENTING: Phrase("Only {owner} can end a presentation."),
    Permission.SWAP: Phrase("Only {owner} can swap roles."),
    Permission.ADD_COMPUTER: Phrase("Only {owner} can seat a computer."),
    Permission.REMOVE: Phrase("Only {owner} can remove a player."),
    Permission.HAND_SEAT: Phrase("Only {owner} can hand a seat back."),
    Permission.DEAL_IN: Phrase("Only {owner} can deal a player in."),
}
"""What anyone else is told."""


def live_round(asker: Asker) -> Round:
    round = asker.table.live
    if round is None:
        raise Refusal("no_round", Phrase("No round is being played."))
    return round


def require_no_round(asker: Asker, otherwise: Phrase) -> None:
    if asker.table.live:
        raise Refusal("round_running", otherwise)


def require_owner(asker: Asker, otherwise: Phrase) -> None:
    """`otherwise` has a place for the `owner`."""
    if not asker.table.is_owner(asker.seat):
        raise Refusal("not_owner", otherwise.with_values(owner=_owner(asker.table)))


def require_leader(asker: Asker, otherwise: Phrase) -> None:
    if not asker.table.led:
        raise Refusal("not_owner", Phrase("Only a leader can do that, and this room has none."))
    require_owner(asker, otherwise)


def _owner(table: Table) -> Phrase:
    if table.owner is None:
        return Phrase("the room's leader, who has left,", "the {owner} in: Only {owner} can")
    name = table.shown_name(table.owner)
    if table.led:
        return Phrase("{name}, who leads the room,", "the {owner} in: Only {owner} can", name=name)
    return Phrase("{name}, who owns the room,", "the {owner} in: Only {owner} can", name=name)
