"""Which actions a room offers to a viewer.

Whatever the server has a say in is offered by its `Permission`, and restates no rule here.
"""

from collections.abc import Callable
from typing import NamedTuple

from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Role
from mastermind_shared.room.permissions import Permission
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action
from mastermind_shared.view.room.model import Offer
from mastermind_shared.view.room.viewpoint import Viewpoint

_Condition = Callable[[Viewpoint], bool]


class Offering(NamedTuple):
    """When an action is offered, and what it sends."""

    action: Action
    permission: Permission | None = None
    """None for an action that never reaches the server."""
    when: _Condition = lambda viewpoint: True
    """Whether there is any point in it: a board to look at, or something that it would change."""
    command: Callable[[int], commands.RoomCommand] | None = None
    """Makes its command, given the number of the latest round."""
    in_solo: bool = False
    """Whether a game against the computer offers it too."""


def offers_for(viewpoint: Viewpoint, permissions: frozenset[Permission]) -> tuple[Offer, ...]:
    round = viewpoint.table.round
    round_number = round.number if round else 0
    offers = []
    for offering in OFFERINGS:
        if viewpoint.solo and not offering.in_solo:
            continue
        if offering.permission is not None and offering.permission not in permissions:
            continue
        if offering.when(viewpoint):
            command = offering.command(round_number) if offering.command else None
            offers.append(Offer(offering.action, command))
    return tuple(offers)


def _is_guessing(viewpoint: Viewpoint) -> bool:
    return viewpoint.guessing


def _has_guess_to_hold(viewpoint: Viewpoint) -> bool:
    board = viewpoint.own_board
    return board is not None and viewpoint.guessing and bool(board.history)


def _has_round(viewpoint: Viewpoint) -> bool:
    return viewpoint.table.round is not None


def _round_is_over(viewpoint: Viewpoint) -> bool:
    round = viewpoint.table.round
    return round is not None and round.over


def _can_browse_boards(viewpoint: Viewpoint) -> bool:
    """There are several boards, and the viewer is not busy with their own."""
    round = viewpoint.table.round
    if round is None or round.shared or len(round.boards) < 2:
        return False
    if round.over:
        return True
    return round.commitment is not None and not viewpoint.guessing


def _is_browsing_boards(viewpoint: Viewpoint) -> bool:
    return _can_browse_boards(viewpoint) and viewpoint.focus is not None


def _change_of_role(action: Action, permission: Permission, role: Role) -> Offering:
    return Offering(
        action,
        permission,
        when=lambda viewpoint: viewpoint.table.role_of(viewpoint.seat) != role,
        command=lambda round: commands.SetRole(role),
    )


def _switch(action: Action, setting: str, value: bool) -> Offering:
    return Offering(
        action,
        Permission.CHANGE_ACCESS,
        when=lambda viewpoint: getattr(viewpoint.table.settings, setting) != value,
        command=lambda round: commands.Configure(settings={setting: value}),
    )


OFFERINGS = (
    Offering(actions.HINT, Permission.HINT, command=commands.Hint, in_solo=True),
    Offering(actions.SKIP, Permission.SKIP, command=lambda round: commands.Skip()),
    Offering(actions.HURRY, Permission.HURRY, command=lambda round: commands.Hurry()),
    Offering(actions.REVIEW, when=_round_is_over, in_solo=True),
    Offering(actions.SAY, Permission.CHAT),
    Offering(actions.COUNT, Permission.HINT, command=commands.Hint, in_solo=True),
    Offering(actions.HOLD, when=_has_guess_to_hold, in_solo=True),
    Offering(actions.CROSS, when=_is_guessing, in_solo=True),
    Offering(actions.RESIGN, Permission.RESIGN, command=commands.Resign, in_solo=True),
    Offering(actions.EXPORT, when=_round_is_over, in_solo=True),
    Offering(actions.SWAP, Permission.SWAP, command=lambda round: commands.Swap()),
    Offering(actions.START, Permission.START, command=lambda round: commands.Start()),
    Offering(actions.PLAY, Permission.TAKE_SEAT),
    _change_of_role(actions.PLAY, Permission.BECOME_BREAKER, "breaker"),
    _change_of_role(actions.MAKE, Permission.BECOME_MAKER, "maker"),
    _change_of_role(actions.WATCH, Permission.BECOME_SPECTATOR, "spectator"),
    Offering(actions.PLAYERS),
    Offering(actions.NEXT, when=_can_browse_boards),
    Offering(actions.PREVIOUS, when=_is_browsing_boards),
    Offering(actions.BACK, when=_is_browsing_boards),
    Offering(actions.SHOW, when=_can_browse_boards),
    Offering(actions.STANDINGS, when=_has_round),
    Offering(actions.COMPUTER, Permission.ADD_COMPUTER),
    Offering(actions.END, Permission.END_ROUND, command=commands.EndRound),
    Offering(actions.RULES, Permission.CHANGE_GAME),
    Offering(actions.SET, Permission.CHANGE_GAME),
    Offering(actions.REMOVE, Permission.REMOVE),
    _switch(actions.LOCK, "locked", True),
    _switch(actions.UNLOCK, "locked", False),
    _switch(actions.MUTE, "muted", True),
    _switch(actions.UNMUTE, "muted", False),
)
"""The most useful first, since a narrow key bar drops the last."""
