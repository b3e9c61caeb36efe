"""Who has the two places of a duel. Both are breakers' places, and there is no maker's."""

from mastermind_shared.errors import Refusal
from mastermind_shared.language import Phrase, tr
from mastermind_shared.protocol.fields import Role, Seat
from mastermind_shared.room.table import Table
from mastermind_shared.shown_names import shown_name
from mastermind_shared.wording import listed

PLACES = 2


def is_for_duels(table: Table) -> bool:
    return table.settings.mode == "duel"


def why_no_place(table: Table, seat: Seat | None) -> str:
    """For someone who has none, or with None for a newcomer. Empty if they could take one."""
    if table.in_match and not table.has_part(seat):
        return tr("A duel is under way, so nobody else can play until its match has ended.")
    if len(table.breakers) < PLACES:
        return ""
    names = listed(shown_name(player.name) for player in table.breakers)
    taken = tr("{names} have the two places in this duel.", names=names)
    if any(player.computer for player in table.breakers):
        return f"{taken} " + tr("One is free once the owner removes a computer.")
    return f"{taken} " + tr("One is free when either of them chooses to watch, or leaves.")


def require_role_in_duel(table: Table, seat: Seat | None, role: Role) -> None:
    """For someone who does not have this role yet. Any other room has nothing against it."""
    if not is_for_duels(table):
        return
    if role == "maker":
        raise Refusal(
            "role_taken", Phrase("In a duel both players make a code, so nobody is the maker.")
        )
    if role == "breaker" and (reason := why_no_place(table, seat)):
        raise Refusal("role_taken", reason)


def role_on_arrival(table: Table, seat: Seat | None, asked_for: Role) -> Role:
    """Nobody is turned away from a duel: they play if they can have a place, and else watch."""
    if not is_for_duels(table) or asked_for == "spectator":
        return asked_for
    return "spectator" if why_no_place(table, seat) else "breaker"


def lack_of_duellists(table: Table) -> str:
    """Empty if a round can start. One who is left plays the match out, so that leaving loses it."""
    if table.in_match:
        return "" if table.breakers else tr("Both players have left this duel. End its match.")
    if len(table.breakers) < PLACES:
        return tr("A duel needs two players. Wait for another, or add a computer.")
    return ""
