"""Which actions a room offers to a viewer.

Whatever the server has a say in is offered by its `Permission`, and restates no rule here.
"""

from collections.abc import Callable
from typing import NamedTuple

from mastermind_shared.protocol import commands
from mastermind_shared.protocol.fields import Role
from mastermind_shared.protocol.view_commands import (
    Advise,
    Look,
    Read,
    ShowCount,
    ShowFacts,
    ViewCommand,
)
from mastermind_shared.room.permissions import Permission
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action
from mastermind_shared.view.room import choices
from mastermind_shared.view.room.model import Offer, Option
from mastermind_shared.view.room.viewpoint import Viewpoint

_Condition = Callable[[Viewpoint], bool]


class OfferRule(NamedTuple):
    """When an action is offered, and what it sends."""

    action: Action
    permission: Permission | None = None
    """None for an action that never reaches the server."""
    when: _Condition = lambda viewpoint: True
    """Whether there is any point in it: a board to look at, or something that it would change."""
    command: Callable[[Viewpoint], commands.RoomCommand | ViewCommand] | None = None
    choices: Callable[[Viewpoint], list[Option]] = lambda viewpoint: []
    in_solo: bool = False
    """Whether a game against the computer offers it too."""


def offers_for(viewpoint: Viewpoint, permissions: frozenset[Permission]) -> tuple[Offer, ...]:
    offers = []
    for rule in OFFER_RULES:
        if viewpoint.solo and not rule.in_solo:
            continue
        if rule.permission is not None and rule.permission not in permissions:
            continue
        if rule.when(viewpoint):
            command = rule.command(viewpoint) if rule.command else None
            offers.append(Offer(rule.action, command, tuple(rule.choices(viewpoint))))
    return tuple(offers)


def what_it_needs(action: Action, solo: bool) -> str:
    """Words that finish "It needs ...", for an action that a room does not offer now."""
    offered_in_solo = any(rule.in_solo for rule in OFFER_RULES if rule.action is action)
    if solo and not offered_in_solo and action.needs:
        return "a room with other players"
    return action.needs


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


def _round_number(viewpoint: Viewpoint) -> int:
    round = viewpoint.table.round
    assert round is not None  # Or the action would not be on offer.
    return round.number


def _change_of_role(action: Action, permission: Permission, role: Role) -> OfferRule:
    return OfferRule(
        action,
        permission,
        when=lambda viewpoint: viewpoint.table.role_of(viewpoint.seat) != role,
        command=lambda viewpoint: commands.SetRole(role),
    )


def _switch(action: Action, setting: str, value: bool) -> OfferRule:
    return OfferRule(
        action,
        Permission.CHANGE_ACCESS,
        when=lambda viewpoint: getattr(viewpoint.table.settings, setting) != value,
        command=lambda viewpoint: commands.Configure(settings={setting: value}),
    )


OFFER_RULES = (
    OfferRule(actions.HINT, Permission.HINT, command=lambda viewpoint: Advise(), in_solo=True),
    OfferRule(actions.SKIP, Permission.SKIP, command=lambda viewpoint: commands.Skip()),
    OfferRule(actions.HURRY, Permission.HURRY, command=lambda viewpoint: commands.Hurry()),
    OfferRule(actions.REVIEW, when=_round_is_over, choices=choices.boards_to_review, in_solo=True),
    OfferRule(actions.SAY, Permission.CHAT, command=lambda viewpoint: commands.Chat(text="")),
    OfferRule(
        actions.COUNT,
        Permission.HINT,
        command=lambda viewpoint: ShowCount(on=not viewpoint.counting),
        in_solo=True,
    ),
    OfferRule(actions.HOLD, when=_has_guess_to_hold, in_solo=True),
    OfferRule(actions.CROSS, when=_is_guessing, in_solo=True),
    OfferRule(
        actions.FACTS,
        Permission.HINT,
        command=lambda viewpoint: ShowFacts(on=viewpoint.facts is None),
        in_solo=True,
    ),
    OfferRule(
        actions.RESIGN,
        Permission.RESIGN,
        command=lambda viewpoint: commands.Resign(_round_number(viewpoint)),
        in_solo=True,
    ),
    OfferRule(actions.EXPORT, when=_round_is_over, choices=choices.formats, in_solo=True),
    OfferRule(actions.DETAILS, when=_round_is_over, choices=choices.boards_to_review, in_solo=True),
    OfferRule(actions.SWAP, Permission.SWAP, command=lambda viewpoint: commands.Swap()),
    OfferRule(actions.START, Permission.START, command=lambda viewpoint: commands.Start()),
    OfferRule(actions.PLAY, Permission.TAKE_SEAT),
    _change_of_role(actions.PLAY, Permission.BECOME_BREAKER, "breaker"),
    _change_of_role(actions.MAKE, Permission.BECOME_MAKER, "maker"),
    _change_of_role(actions.WATCH, Permission.BECOME_SPECTATOR, "spectator"),
    OfferRule(actions.PLAYERS, command=lambda viewpoint: Read("players")),
    OfferRule(
        actions.NEXT,
        when=_can_browse_boards,
        command=lambda viewpoint: Look(choices.neighbor(viewpoint, step=1)),
    ),
    OfferRule(
        actions.PREVIOUS,
        when=_is_browsing_boards,
        command=lambda viewpoint: Look(choices.neighbor(viewpoint, step=-1)),
    ),
    OfferRule(actions.BACK, when=_is_browsing_boards, command=lambda viewpoint: Look(None)),
    OfferRule(actions.SHOW, when=_can_browse_boards, choices=choices.boards_to_show),
    OfferRule(actions.STANDINGS, when=_has_round, command=lambda viewpoint: Read("standings")),
    OfferRule(actions.COMPUTER, Permission.ADD_COMPUTER, choices=choices.levels),
    OfferRule(
        actions.END,
        Permission.END_ROUND,
        command=lambda viewpoint: commands.EndRound(_round_number(viewpoint)),
    ),
    OfferRule(actions.INVITE, when=lambda viewpoint: bool(viewpoint.addresses)),
    OfferRule(actions.RULES, Permission.CHANGE_GAME),
    OfferRule(actions.SET, Permission.CHANGE_GAME),
    OfferRule(actions.REMOVE, Permission.REMOVE, choices=choices.players_to_remove),
    OfferRule(actions.HAND, Permission.HAND_SEAT, choices=choices.seats_to_hand),
    _switch(actions.LOCK, "locked", True),
    _switch(actions.UNLOCK, "locked", False),
    _switch(actions.MUTE, "muted", True),
    _switch(actions.UNMUTE, "muted", False),
)
"""The most useful first, since a narrow key bar drops the last."""
