"""Which actions a room offers to a viewer.

Whatever the server has a say in is offered by its `Permission`, and restates no rule here.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from mastermind_shared.language import Phrase, cached_by_language, tr, trc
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
from mastermind_shared.room.permissions import Permission, refusal_for
from mastermind_shared.settings import Alternative
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action
from mastermind_shared.view.room.lesson.audience import has_summary, summary_name
from mastermind_shared.view.room.model import ActionChoice, ActionView, Offer
from mastermind_shared.view.room.offers import choices, conditions, people
from mastermind_shared.view.room.pegs import may_open_pegs
from mastermind_shared.view.room.viewpoint import Viewpoint

_T = TypeVar("_T")
_Part: TypeAlias = _T | Callable[[Viewpoint], _T]
"""A part of an offer: the same for everyone, or a function that finds it for one viewer."""


class OfferRule(NamedTuple):
    """When an action is offered, and what it sends."""

    action: Action
    permission: Permission | None = None
    """None for an action that never reaches the server."""
    when: _Part[bool] = True
    """Whether there is any point in it: a board to look at, or something that it would change."""
    command: _Part[commands.RoomCommand | ViewCommand | None] = None
    choices: _Part[Sequence[ActionChoice]] = ()
    needs_choices: bool = False
    """Whether there is no point in it without any."""
    in_solo: bool = False
    """Whether a game against the computer offers it too."""
    label: _Part[str | Phrase] = ""
    warning: _Part[str] = ""
    then: _Part[commands.RoomCommand | None] = None
    asks_for: str | Phrase = ""
    answers: _Part[Sequence[Alternative]] = ()
    fills: str = ""
    extra: _Part[ActionChoice | None] = None


def offers_for(viewpoint: Viewpoint, permissions: frozenset[Permission]) -> tuple[Offer, ...]:
    offers: dict[Action, Offer] = {}
    for rule in SOLO_RULES if viewpoint.solo else OFFER_RULES:
        if rule.permission is not None and rule.permission not in permissions:
            continue
        if rule.action in offers or not _found(rule.when, viewpoint):
            continue
        options = tuple(_found(rule.choices, viewpoint))
        if options or not rule.needs_choices:
            offers[rule.action] = Offer(
                action_view(rule.action),
                command=_found(rule.command, viewpoint),
                choices=options,
                label=str(_found(rule.label, viewpoint)),
                warning=_found(rule.warning, viewpoint),
                then=_found(rule.then, viewpoint),
                asks_for=str(rule.asks_for),
                answers=tuple(_found(rule.answers, viewpoint)),
                fills=rule.fills,
                extra=_found(rule.extra, viewpoint),
            )
    return tuple(offers.values())


@cached_by_language
def action_view(action: Action) -> ActionView:
    return ActionView(action.word, str(action.label), str(action.warning or ""))


def why_not_offered(viewpoint: Viewpoint, action: Action) -> str:
    """A sentence on why a room does not offer an action now, or nothing if none would help."""
    rules = [rule for rule in OFFER_RULES if rule.action is action]
    if viewpoint.solo and action.needs and not any(rule.in_solo for rule in rules):
        return tr("It needs a room with other players.")
    # An action's last rule is its most general. Where that asks nothing of the server, or the
    # server has no objection, there is merely nothing to use it on.
    if rules and rules[-1].permission is not None:
        refusal = refusal_for(viewpoint.asker, rules[-1].permission)
        if refusal is not None:
            return str(refusal)
    return str(action.needs or "")


def _found(part: _Part[_T], viewpoint: Viewpoint) -> _T:
    return part(viewpoint) if callable(part) else part


def _round_number(viewpoint: Viewpoint) -> int:
    round = viewpoint.table.round
    assert round is not None  # Or the action would not be on offer.
    return round.number


def _change_of_role(action: Action, permission: Permission, role: Role) -> OfferRule:
    return OfferRule(
        action,
        permission,
        when=lambda viewpoint: viewpoint.table.role_of(viewpoint.seat) != role,
        command=commands.SetRole(role),
    )


def _switch(action: Action, setting: str, value: bool) -> OfferRule:
    return OfferRule(
        action,
        Permission.CHANGE_ACCESS,
        when=lambda viewpoint: getattr(viewpoint.table.settings, setting) != value,
        command=commands.Configure(settings={setting: value}),
    )


def _step_of_presentation(action: Action, label: Phrase, rows: int) -> OfferRule:
    """The step that shows so many more rows, if the board has them."""

    def command(viewpoint: Viewpoint) -> commands.Present | None:
        shown = viewpoint.table.presentation
        if shown is None:
            return None
        round = viewpoint.table.ended_round(shown.round)
        if round is None or not 1 <= shown.step + rows <= len(round.board(shown.seat).rows):
            return None
        return commands.Present(shown.seat, shown.round, shown.step + rows, shown.named)

    return OfferRule(
        action,
        Permission.PRESENT,
        when=lambda viewpoint: command(viewpoint) is not None,
        command=command,
        label=label,
    )


def _is_presenting_to_a_class(viewpoint: Viewpoint) -> bool:
    return viewpoint.is_leader and viewpoint.table.presentation is not None


def _switch_name(viewpoint: Viewpoint) -> commands.Present:
    shown = viewpoint.table.presentation
    assert shown is not None  # Or the action would not be on offer.
    return commands.Present(shown.seat, shown.round, shown.step, named=not shown.named)


def _lock_too(viewpoint: Viewpoint) -> ActionChoice | None:
    """Anyone can get a new card, so only a lock keeps a nuisance from a seat."""
    if viewpoint.table.settings.locked:
        return None
    return ActionChoice(
        trc("a button", "Ban, and lock the room"), commands.Configure(settings={"locked": True})
    )


def _unmute_chat(viewpoint: Viewpoint) -> commands.Configure | None:
    if not viewpoint.table.settings.muted:
        return None
    return commands.Configure(settings={"muted": False})


def _warning_for_a_maker(viewpoint: Viewpoint) -> str:
    """Whoever may resign but has no board gives up only the making of the code."""
    return "" if viewpoint.own_board else tr("Have the computer choose the code instead of you?")


def _start_after_swap(viewpoint: Viewpoint) -> commands.Start | None:
    """In the waiting room, people may still be on their way."""
    return None if viewpoint.table.round is None else commands.Start()


OFFER_RULES = (
    OfferRule(actions.RESUME, Permission.RESUME, command=commands.Resume()),
    _step_of_presentation(actions.NEXT, Phrase("Next guess", "a button"), rows=1),
    _step_of_presentation(actions.PREVIOUS, Phrase("Previous guess", "a button"), rows=-1),
    OfferRule(
        actions.BACK,
        Permission.STOP_PRESENTING,
        command=commands.StopPresenting(),
        label=Phrase("Stop presenting", "a button"),
    ),
    OfferRule(
        actions.NAME,
        Permission.PRESENT,
        when=_is_presenting_to_a_class,
        command=_switch_name,
        label=lambda viewpoint: (
            trc("a button", "Show the name")
            if _switch_name(viewpoint).named
            else trc("a button", "Hide the name")
        ),
    ),
    OfferRule(
        actions.TAKE,
        Permission.GUESS,
        command=lambda viewpoint: choices.proposals_to_take(viewpoint)[0].command,
        choices=choices.proposals_to_take,
        needs_choices=True,
    ),
    OfferRule(actions.DEAL, Permission.DEAL_IN, choices=choices.players_to_deal_in),
    OfferRule(actions.HINT, Permission.HINT, command=Advise(), in_solo=True),
    OfferRule(actions.SKIP, Permission.SKIP, command=commands.Skip()),
    OfferRule(actions.HURRY, Permission.HURRY, command=commands.Hurry()),
    OfferRule(
        actions.REVIEW,
        when=lambda viewpoint: (
            conditions.round_is_over(viewpoint) and conditions.may_review(viewpoint)
        ),
        choices=choices.boards_to_review,
        in_solo=True,
    ),
    OfferRule(
        actions.EXPORT,
        Permission.EXPORT,
        when=conditions.round_is_over,
        choices=choices.exports,
        in_solo=True,
    ),
    OfferRule(actions.PAUSE, Permission.PAUSE, command=commands.Pause()),
    OfferRule(actions.SETTINGS, Permission.CHANGE_GAME),
    OfferRule(actions.SAY, Permission.CHAT, command=commands.Chat(text="")),
    OfferRule(
        actions.COUNT,
        Permission.HINT,
        command=lambda viewpoint: ShowCount(on=not viewpoint.counting),
        in_solo=True,
    ),
    OfferRule(actions.HOLD, when=conditions.has_guess_to_hold, in_solo=True),
    OfferRule(actions.CROSS, when=conditions.is_guessing, in_solo=True),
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
        warning=_warning_for_a_maker,
        in_solo=True,
    ),
    OfferRule(actions.PROPOSE, Permission.PROPOSE),
    OfferRule(actions.SUMMARY, when=has_summary, command=Read("summary"), label=summary_name),
    OfferRule(
        actions.PRESENT,
        Permission.PRESENT,
        when=conditions.has_board_to_present,
        choices=choices.boards_to_present,
    ),
    OfferRule(
        actions.DETAILS,
        when=conditions.may_review,
        choices=choices.boards_to_review,
        in_solo=True,
    ),
    OfferRule(actions.RETRY, when=conditions.may_retry, in_solo=True),
    OfferRule(actions.SWAP, Permission.SWAP, command=commands.Swap(), then=_start_after_swap),
    OfferRule(actions.START, Permission.START, command=commands.Start()),
    OfferRule(actions.SHUFFLE, Permission.CHANGE_TEAMS, command=commands.Shuffle()),
    OfferRule(
        actions.MOVE,
        Permission.CHANGE_TEAMS,
        choices=people.to_move,
        needs_choices=True,
        asks_for=Phrase("To which team?"),
        answers=people.teams_to_move_to,
        fills="team",
    ),
    OfferRule(actions.PLAY, Permission.TAKE_SEAT),
    _change_of_role(actions.PLAY, Permission.BECOME_BREAKER, "breaker"),
    _change_of_role(actions.MAKE, Permission.BECOME_MAKER, "maker"),
    _change_of_role(actions.WATCH, Permission.BECOME_SPECTATOR, "spectator"),
    OfferRule(
        actions.MAKER,
        Permission.GIVE_ROLE,
        choices=people.makers,
        needs_choices=True,
    ),
    OfferRule(actions.PLAYERS, command=Read("players")),
    OfferRule(
        actions.NEXT,
        when=conditions.can_browse_boards,
        command=lambda viewpoint: Look(choices.neighbor(viewpoint, step=1), passing=True),
    ),
    OfferRule(
        actions.PREVIOUS,
        when=conditions.is_browsing_boards,
        command=lambda viewpoint: Look(choices.neighbor(viewpoint, step=-1), passing=True),
    ),
    OfferRule(actions.BACK, when=conditions.is_browsing_boards, command=Look(None)),
    OfferRule(
        actions.SHOW,
        when=conditions.can_browse_boards,
        choices=choices.boards_to_show,
        label=lambda viewpoint: (
            trc("a button", "Open a racer's pegs") if may_open_pegs(viewpoint) else ""
        ),
    ),
    OfferRule(actions.STANDINGS, when=conditions.has_round, command=Read("standings")),
    OfferRule(
        actions.RESULT,
        when=conditions.result_is_replaced,
        command=Read("result"),
        in_solo=True,
    ),
    OfferRule(
        actions.REVIEW,
        choices=choices.boards_to_review,
        needs_choices=True,
        in_solo=True,
        label=Phrase("Review the last round", "a button"),
    ),
    OfferRule(actions.COMPUTER, Permission.ADD_COMPUTER, choices=choices.levels),
    OfferRule(
        actions.END,
        Permission.END_ROUND,
        command=lambda viewpoint: commands.EndRound(_round_number(viewpoint)),
    ),
    OfferRule(actions.END_MATCH, Permission.END_MATCH, command=commands.EndMatch()),
    OfferRule(actions.INVITE, when=lambda viewpoint: bool(viewpoint.addresses)),
    OfferRule(
        actions.EXPORT,
        Permission.EXPORT,
        when=conditions.can_export_earlier_rounds,
        choices=choices.exports,
    ),
    OfferRule(actions.SETTINGS, Permission.CHANGE_ACCESS),
    OfferRule(actions.RULES, Permission.CHANGE_GAME),
    OfferRule(actions.SET, Permission.CHANGE_GAME),
    OfferRule(
        actions.ALLOW,
        Permission.ALLOW,
        choices=people.to_allow,
        needs_choices=True,
        asks_for=Phrase("What may they have?"),
        answers=people.extras,
        fills="extra",
    ),
    OfferRule(actions.REMOVE, Permission.REMOVE, choices=choices.players_to_remove),
    OfferRule(actions.HAND, Permission.HAND_SEAT, choices=choices.seats_to_hand),
    _switch(actions.LOCK, "locked", True),
    _switch(actions.UNLOCK, "locked", False),
    _switch(actions.MUTE, "muted", True)._replace(
        choices=people.to_mute,
        label=lambda viewpoint: trc("a button", "Mute") if people.unmuted(viewpoint) else "",
    ),
    OfferRule(
        actions.UNMUTE,
        Permission.CHANGE_ACCESS,
        when=lambda viewpoint: viewpoint.table.settings.muted or bool(people.to_unmute(viewpoint)),
        command=_unmute_chat,
        choices=people.to_unmute,
        label=lambda viewpoint: trc("a button", "Unmute") if people.to_unmute(viewpoint) else "",
    ),
    OfferRule(
        actions.RENAME,
        Permission.RENAME,
        choices=people.to_rename,
        asks_for=Phrase("New name"),
        fills="to",
    ),
    OfferRule(
        actions.BAN,
        Permission.BAN,
        when=conditions.has_company,
        choices=people.to_ban,
        extra=_lock_too,
    ),
    OfferRule(
        actions.BAN_ADDRESS,
        Permission.BAN,
        when=conditions.has_company,
        choices=lambda viewpoint: people.to_ban(viewpoint, address_too=True),
    ),
    OfferRule(actions.UNBAN, Permission.UNBAN, choices=people.to_unban),
    OfferRule(actions.HAND_OVER, Permission.HAND_OVER, choices=people.leaders),
    OfferRule(actions.CARD, when=lambda viewpoint: viewpoint.has_card),
)
"""The most useful first, since a narrow key bar drops the last. The first rule to offer an
action is the one that counts."""
SOLO_RULES = tuple(rule for rule in OFFER_RULES if rule.in_solo)
