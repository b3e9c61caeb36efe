"""What a big screen says of coming in: whether anyone still can, and who has."""

from msgspec import Struct

from mastermind_shared.language import tr
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.shown_names import shown_name
from mastermind_shared.view.room.viewpoint import Viewpoint


class Door(Struct, frozen=True, kw_only=True):
    closed: str
    """Why a newcomer would get no seat: "Room KQTZ is locked. ...". Empty if they would."""
    arrivals_title: str
    arrivals: tuple[str, ...]
    """Who is waiting to play, and has no part in the round on show. The newest first."""


def door_of(viewpoint: Viewpoint) -> Door:
    newcomer = Asker(viewpoint.table, None, viewpoint.presence.away, viewpoint.now)
    refusal = refusal_for(newcomer, Permission.TAKE_SEAT)
    return Door(
        closed=str(refusal) if refusal else "",
        arrivals_title=tr("Waiting to play"),
        arrivals=_arrivals(viewpoint),
    )


def _arrivals(viewpoint: Viewpoint) -> tuple[str, ...]:
    """Whoever has a board has a list of the players beside it, and needs no second one."""
    round = viewpoint.table.round
    if round is None or viewpoint.own_board is not None:
        return ()
    return tuple(
        shown_name(player.name)
        for player in reversed(list(viewpoint.table.players.values()))
        if player.role != "spectator" and not round.includes(player.seat)
    )
