"""`view_of`: the pure function from what a viewer knows to what they are shown and offered."""

from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import RuleSheet, Seat
from mastermind_shared.room.permissions import Permission, hurry_times, permissions_of, resume_time
from mastermind_shared.room.standings import Scorecard
from mastermind_shared.room.table import Player
from mastermind_shared.room.teams import team_of, teams_of
from mastermind_shared.shown_names import Team, shown_name
from mastermind_shared.view.codes_left import codes_left
from mastermind_shared.view.room import titles
from mastermind_shared.view.room.briefing import briefing_for
from mastermind_shared.view.room.broadcast.door import Door, door_of
from mastermind_shared.view.room.broadcast.model import Podium
from mastermind_shared.view.room.broadcast.moments import end_of_news
from mastermind_shared.view.room.chat import chat_audience, chat_of
from mastermind_shared.view.room.crowd import players_to_list, scorecards_to_list, seats_to_list
from mastermind_shared.view.room.grades import graded_boards
from mastermind_shared.view.room.lesson.audience import has_summary, sees_presentation
from mastermind_shared.view.room.lesson.model import ClassSummary, Presentation
from mastermind_shared.view.room.local import on_one_device
from mastermind_shared.view.room.model import Invitation, PlayerView, RoomView
from mastermind_shared.view.room.offers import SOLO_RULES, offers_for
from mastermind_shared.view.room.question import ASKED_ABOUT, question_for
from mastermind_shared.view.room.question.waiting import pause_notice
from mastermind_shared.view.room.rounds import round_view
from mastermind_shared.view.room.spotlight import ranks_everyone, seats_out_of_sight
from mastermind_shared.view.room.teams import team_views
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.room.words.announcements import announcements_of, last_renaming
from mastermind_shared.view.room.words.leader import what_leaving_does
from mastermind_shared.view.room.words.results import match_result, round_result
from mastermind_shared.view.room.words.statuses import (
    extras_in_words,
    head_count,
    out_of_sight_status,
    player_status,
)
from mastermind_shared.view.room.words.totals import standing_views, standings_caption
from mastermind_shared.view.rules import rules_view
from mastermind_shared.view.settings import SettingRow, settings_table
from mastermind_shared.wording import any_of

_OTHER_ADDRESSES_SHOWN = 3
_IN_SOLO = {
    Permission.CHAT,
    *ASKED_ABOUT,
    *(rule.permission for rule in SOLO_RULES if rule.permission),
}
"""A solo game's view has no use for the other permissions."""


def view_of(viewpoint: Viewpoint) -> RoomView:
    table = viewpoint.table
    if viewpoint.focus and viewpoint.focus in seats_out_of_sight(viewpoint, table.round):
        viewpoint = replace(viewpoint, focus=None)  # The board has dropped out of the top.
    permissions = permissions_of(viewpoint.asker, _IN_SOLO if viewpoint.solo else Permission)
    rules = table.round.rules if table.round else table.rules
    seats = seats_to_list(viewpoint)
    cards = viewpoint.scorecards
    is_muted = table.settings.muted or table.is_muted(viewpoint.seat)
    door = door_of(viewpoint)
    teams = teams_of(table)
    view = RoomView(
        room=table.room,
        solo=viewpoint.solo,
        seat=viewpoint.seat,
        is_owner=viewpoint.is_owner,
        watching=viewpoint.watching,
        connected=viewpoint.connected,
        headline=titles.headline(table),
        round_title=titles.round_title(table),
        setup=titles.setup(table),
        sheet=RuleSheet.of(table.rules),
        settings=table.settings,
        rules=rules_view(rules),
        invitation=_invitation(viewpoint, door),
        door=door,
        players=_player_views(viewpoint, seats),
        teams=team_views(table, teams, viewpoint.seat),
        spectators=viewpoint.presence.spectators,
        head_count=head_count(viewpoint),
        round=round_view(viewpoint, table.round, seats) if table.round else None,
        is_match=table.match is not None,
        standings=standing_views(
            scorecards_to_list(viewpoint, cards),
            viewpoint.seat,
            among=cards,
            team=team_of(teams, viewpoint.seat),
        ),
        round_result=round_result(viewpoint),
        match_result=match_result(viewpoint, cards),
        chat=chat_of(viewpoint),
        chat_audience=chat_audience(viewpoint) if Permission.CHAT in permissions else "",
        chat_muted=is_muted and Permission.CHAT not in permissions,
        held=_held(viewpoint),
        crossed="".join(symbol for symbol in rules.symbols if symbol in viewpoint.pencil.crossed),
        codes_left=_codes_left(viewpoint),
        counting=viewpoint.counting,
        facts=viewpoint.facts,
        focus=viewpoint.focus,
        my_clock=_my_clock(viewpoint),
        my_deadline=_my_deadline(viewpoint),
        expires=_expiry(viewpoint),
        question=question_for(viewpoint, permissions),
        offers=offers_for(viewpoint, permissions),
        settings_table=_settings_table(viewpoint, permissions),
        announcements=announcements_of(table, viewpoint.seat),
        standings_caption=standings_caption(cards),
        paused=pause_notice(table, may_resume=Permission.RESUME in permissions),
        presentation=_presentation(viewpoint),
        summary=_summary(viewpoint),
        podium=_podium(viewpoint, cards),  # Its grades can wait longest, so it asks last.
        briefing=briefing_for(table),
        top_only=viewpoint.top_only and not ranks_everyone(table.round),
        leaving=what_leaving_does(table, viewpoint.seat),
        renamed_at=last_renaming(table),
    )
    return on_one_device(viewpoint, view) if viewpoint.local else view


def with_new_rows(view: RoomView, viewpoint: Viewpoint) -> RoomView:
    """An earlier view, with the parts that show the boards built afresh."""
    round, seats = viewpoint.table.round, seats_to_list(viewpoint)
    return replace(
        view,
        players=_player_views(viewpoint, seats),
        round=round_view(viewpoint, round, seats) if round else None,
        expires=_expiry(viewpoint),
    )


def with_next_turn(view: RoomView, viewpoint: Viewpoint) -> RoomView:
    """The same, for the parts that follow the viewer's own board."""
    return replace(
        view,
        held=_held(viewpoint),
        my_clock=_my_clock(viewpoint),
        my_deadline=_my_deadline(viewpoint),
        question=question_for(viewpoint, permissions_of(viewpoint.asker, ASKED_ABOUT)),
    )


# The next three load what they need when it is first needed, so that a solo game starts sooner.


def _podium(viewpoint: Viewpoint, cards: Sequence[Scorecard]) -> Podium | None:
    table = viewpoint.table
    is_between_rounds = table.in_match and table.live is None
    # So that the awards are ready in time. Where views share an analyst, one asks for all.
    asks_early = viewpoint.is_owner or viewpoint.watching or not viewpoint.compact
    if is_between_rounds and asks_early and table.round:
        graded_boards(viewpoint.findings, [table.round])
    if not table.match_over:
        return None
    from mastermind_shared.view.room.broadcast.podium import podium_of

    return podium_of(viewpoint, cards)


def _presentation(viewpoint: Viewpoint) -> Presentation | None:
    presented = viewpoint.table.presentation
    if presented is None or not sees_presentation(viewpoint):
        return None
    from mastermind_shared.view.room.lesson.presentation import presentation_of

    return presentation_of(viewpoint, presented)


def _summary(viewpoint: Viewpoint) -> ClassSummary | None:
    round = viewpoint.table.round
    if round is None or not has_summary(viewpoint):
        return None
    from mastermind_shared.view.room.lesson.summary import summary_of

    return summary_of(viewpoint, round)


def _settings_table(
    viewpoint: Viewpoint, permissions: frozenset[Permission]
) -> tuple[SettingRow, ...]:
    if viewpoint.solo or Permission.CHANGE_ACCESS not in permissions:
        return ()
    table, game_may_change = viewpoint.table, Permission.CHANGE_GAME in permissions
    return settings_table(table.rules, table.settings, game_may_change=game_may_change)


def _invitation(viewpoint: Viewpoint, door: Door) -> Invitation | None:
    if not viewpoint.addresses:
        return None
    address, *others = viewpoint.addresses
    typed = f'"{address}"' if "[" in address else address  # A shell would expand the brackets.
    other_addresses = ""
    if others:
        other_addresses = tr(
            "If that fails, try {addresses}", addresses=any_of(others[:_OTHER_ADDRESSES_SHOWN])
        )
    return Invitation(
        address=address,
        web_address=viewpoint.web_address,
        join_command=f"mastermind join {typed}",
        watch_command=f"mastermind watch {typed}",
        other_addresses=other_addresses,
        advertised=viewpoint.watching and not door.closed,
        prominent=viewpoint.table.round is None and not door.closed,
    )


def _player_views(viewpoint: Viewpoint, seats: set[Seat] | None) -> tuple[PlayerView, ...]:
    teams = teams_of(viewpoint.table)
    out_of_sight = seats_out_of_sight(viewpoint, viewpoint.table.round)
    return tuple(
        _player_view(
            viewpoint,
            player,
            team_of(teams, player.seat) if teams else None,
            in_sight=player.seat not in out_of_sight,
        )
        for player in players_to_list(viewpoint, seats)
    )


def _player_view(
    viewpoint: Viewpoint, player: Player, team: Team | None, *, in_sight: bool
) -> PlayerView:
    extras = viewpoint.table.extras_of(player.seat)
    return PlayerView(
        seat=player.seat,
        name=shown_name(player.name),
        role=player.role,
        is_me=player.seat == viewpoint.seat,
        away=player.seat in viewpoint.presence.away,
        status=player_status(viewpoint, player) if in_sight else out_of_sight_status(),
        in_sight=in_sight,
        color=team.color if team else "",
        extras=extras_in_words(extras) if extras else "",
    )


def _held(viewpoint: Viewpoint) -> str:
    round, board = viewpoint.table.round, viewpoint.own_board
    if round is None or board is None or not viewpoint.guessing:
        return ""
    guesses = [row.code for row in board.rows if row.code]
    return viewpoint.pencil.held_from(guesses[-1], round.rules.symbols) if guesses else ""


def _codes_left(viewpoint: Viewpoint) -> str:
    if viewpoint.counts and viewpoint.counts[-1] is not None:
        return codes_left(viewpoint.counts[-1])
    return ""


def _my_clock(viewpoint: Viewpoint) -> float | None:
    round, seat = viewpoint.table.live, viewpoint.seat
    if round is None or seat is None:
        return None
    return round.deadline(seat)


def _my_deadline(viewpoint: Viewpoint) -> float | None:
    round, seat, clock = viewpoint.table.live, viewpoint.seat, _my_clock(viewpoint)
    if round is None or seat is None or round.paused or seat not in round.countdowns:
        return clock
    countdown = round.countdowns[seat].deadline
    return countdown if clock is None else min(clock, countdown)


def _expiry(viewpoint: Viewpoint) -> float | None:
    times = [*hurry_times(viewpoint.asker).values(), resume_time(viewpoint.table)]
    times.append(end_of_news(viewpoint))
    coming = [time for time in times if time is not None and time > viewpoint.now]
    return min(coming, default=None)
