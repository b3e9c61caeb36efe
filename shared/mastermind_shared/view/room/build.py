"""`view_of`: the pure function from what a viewer knows to what they are shown and offered."""

from mastermind_shared.protocol.events import ChatSaid
from mastermind_shared.protocol.fields import RuleSheet, Settings
from mastermind_shared.room.permissions import Permission, hurry_times, permissions_of
from mastermind_shared.room.standings import standings
from mastermind_shared.room.table import Player
from mastermind_shared.view import coaching
from mastermind_shared.view.room.crowd import seats_to_list, standings_to_list
from mastermind_shared.view.room.model import ChatLine, Invitation, PlayerView, RoomView
from mastermind_shared.view.room.offers import offers_for
from mastermind_shared.view.room.question import question_for
from mastermind_shared.view.room.results import match_result, round_result, standing_views
from mastermind_shared.view.room.rounds import round_title, round_view
from mastermind_shared.view.room.statuses import player_status
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.rules import rules_view
from mastermind_shared.view.settings import SettingRow, settings_table
from mastermind_shared.wording import counted

_OTHER_ADDRESSES_SHOWN = 3


def view_of(viewpoint: Viewpoint) -> RoomView:
    table = viewpoint.table
    permissions = permissions_of(viewpoint.asker)
    rules = table.round.rules if table.round else table.rules
    seats = seats_to_list(viewpoint)
    players = [player for player in table.players.values() if seats is None or player.seat in seats]
    ranked = standings(table)
    listed = ranked if seats is None else standings_to_list(viewpoint, ranked)
    return RoomView(
        room=table.room,
        solo=viewpoint.solo,
        seat=viewpoint.seat,
        is_owner=viewpoint.is_owner,
        watching=viewpoint.watching,
        connected=viewpoint.connected,
        headline=_headline(viewpoint),
        round_title=round_title(table),
        setup=", ".join([table.rules.title, *_length(table.settings), *_options(table.settings)]),
        sheet=RuleSheet.of(table.rules),
        settings=table.settings,
        rules=rules_view(rules),
        invitation=_invitation(viewpoint),
        players=tuple(_player_view(viewpoint, player) for player in players),
        spectators=viewpoint.presence.spectators,
        round=round_view(viewpoint, table.round, seats) if table.round else None,
        is_match=table.match is not None,
        standings=standing_views(viewpoint, listed),
        round_result=round_result(viewpoint),
        match_result=match_result(viewpoint, ranked),
        chat=tuple(chat_line(message) for message in table.chat),
        chat_muted=table.settings.muted and Permission.CHAT not in permissions,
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
        announcements=viewpoint.announcements,
    )


def chat_line(message: ChatSaid) -> ChatLine:
    name, text = message.name or "", message.text or ""
    if message.aside:
        return ChatLine(f"{name.removesuffix(' (watching)')} (aside):", text, aside=True)
    return ChatLine(f"{name}:", text)


def _settings_table(
    viewpoint: Viewpoint, permissions: frozenset[Permission]
) -> tuple[SettingRow, ...]:
    if viewpoint.solo or Permission.CHANGE_GAME not in permissions:
        return ()
    return settings_table(viewpoint.table.rules, viewpoint.table.settings)


def _headline(viewpoint: Viewpoint) -> tuple[str, ...]:
    table = viewpoint.table
    if viewpoint.solo:
        game_number = table.round.number if table.round else 1
        return table.rules.title, f"game {game_number}"
    facts = [f"room {table.room}", round_title(table), table.rules.title]
    if table.match is None:  # In a match, the round's title gives the length.
        facts += _length(table.settings)
    return (*facts, *_options(table.settings))


def _length(settings: Settings) -> list[str]:
    if settings.rounds is None:
        return []
    return [counted(settings.rounds, "round")]


def _options(settings: Settings) -> list[str]:
    """A few words for each other setting that is not the usual one."""
    clock = f"{settings.clock:g} s a guess" if settings.clock else ""
    options = [
        (settings.rotate, "rotating maker"),
        (settings.mode == "coop", "one shared board"),
        (settings.clock is not None, clock),
        (settings.strict, "strict"),
        (settings.hints, "hints allowed"),
        (settings.show_pegs, "spectators see pegs"),
        (settings.locked, "locked"),
        (settings.muted, "chat muted"),
        (settings.unlisted, "unlisted"),
    ]
    return [words for applies, words in options if applies]


def _invitation(viewpoint: Viewpoint) -> Invitation | None:
    if not viewpoint.addresses:
        return None
    address, *others = viewpoint.addresses
    typed = f'"{address}"' if "[" in address else address  # A shell would expand the brackets.
    other_addresses = ""
    if others:
        other_addresses = f"If that fails, try {' or '.join(others[:_OTHER_ADDRESSES_SHOWN])}"
    return Invitation(
        address=address,
        web_address=viewpoint.web_address,
        join_command=f"mastermind join {typed}",
        watch_command=f"mastermind watch {typed}",
        other_addresses=other_addresses,
        advertised=viewpoint.watching and not viewpoint.table.settings.locked,
        prominent=viewpoint.table.round is None,
    )


def _player_view(viewpoint: Viewpoint, player: Player) -> PlayerView:
    return PlayerView(
        seat=player.seat,
        name=player.name,
        role=player.role,
        is_me=player.seat == viewpoint.seat,
        away=player.seat in viewpoint.presence.away,
        status=player_status(viewpoint, player),
    )


def _held(viewpoint: Viewpoint) -> str:
    board = viewpoint.own_board
    if board is None or not viewpoint.guessing or not board.history:
        return ""
    last_guess, _ = board.history[-1]
    return viewpoint.pencil.held_from(last_guess)


def _codes_left(viewpoint: Viewpoint) -> str:
    if viewpoint.counts and viewpoint.counts[-1] is not None:
        return coaching.codes_left(viewpoint.counts[-1])
    return ""


def _my_clock(viewpoint: Viewpoint) -> float | None:
    round, seat = viewpoint.table.live, viewpoint.seat
    if round is None or seat is None:
        return None
    return round.deadline(seat)


def _my_deadline(viewpoint: Viewpoint) -> float | None:
    round, seat, clock = viewpoint.table.live, viewpoint.seat, _my_clock(viewpoint)
    if round is None or seat is None or seat not in round.countdowns:
        return clock
    countdown = round.countdowns[seat].deadline
    return countdown if clock is None else min(clock, countdown)


def _expiry(viewpoint: Viewpoint) -> float | None:
    coming = [time for time in hurry_times(viewpoint.asker).values() if time > viewpoint.now]
    return min(coming, default=None)
