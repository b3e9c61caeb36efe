"""The room before its first round: how to join it, its rules, and who is here."""

from mastermind_client.terminal.screen.drawing.blocks import (
    BOX_ENDS,
    BOX_SIDES,
    beside,
    centered,
    inside_box,
    snug_box,
    widest,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.qr import draw_qr
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span
from mastermind_client.terminal.screen.room.parts.arrivals import draw_names
from mastermind_client.terminal.screen.room.parts.invitation import large_address
from mastermind_client.terminal.screen.room.parts.players import draw_extras, draw_players
from mastermind_client.terminal.screen.room.parts.teams import draw_teams
from mastermind_client.terminal.ui.labels import as_sentence
from mastermind_shared.language import tr
from mastermind_shared.view.room.model import Invitation, RoomView

_WIDEST = 76
_LEAST_FRAMED_HEIGHT = 14
_LINES_KEPT_FOR_PLAYERS = 6
"""The large address may not take these."""
_NARROWEST_BESIDE_QR = 42
_WIDEST_BESIDE_QR = 60
_AFTER_QR = 1


def draw_waiting_room(view: RoomView, space: Size, now: float, *, ascii: bool) -> Block:
    if space.height < _LEAST_FRAMED_HEIGHT:
        return _unframed(view, Size(min(space.width, _WIDEST), space.height), now)
    invitation = view.invitation
    if invitation and invitation.web_address is not None and not view.door.closed:
        beside_qr = max(len(invitation.web_address) + BOX_SIDES, _NARROWEST_BESIDE_QR)
        qr_space = Size(space.width - beside_qr - _AFTER_QR, space.height)
        qr = draw_qr(invitation.web_address, qr_space, large=view.watching, ascii=ascii)
        if qr:
            return _with_qr(view, invitation, qr, space, now)
    return _without_qr(view, space, now)


def _with_qr(view: RoomView, invitation: Invitation, qr: Block, space: Size, now: float) -> Block:
    """The code at the left, the room and its players at the right, and large letters above."""
    most = max(_WIDEST_BESIDE_QR, len(invitation.web_address or "") + BOX_SIDES)
    width = min(space.width - widest(qr) - _AFTER_QR, most)
    inner_width = width - BOX_SIDES
    ways = _ways_beside_qr(invitation, inner_width)
    setup = wrapped(as_sentence(view.setup), inner_width)

    about = list(ways)
    for line in (invitation.watch_command, invitation.other_addresses):
        if line:
            about += wrapped(line, inner_width, "muted")
    about += [[], *setup, *wrapped(view.rules.introduction, inner_width, "muted")]
    needed = max(len(view.players), len(_seated(view, Size(inner_width, space.height), now)))
    if len(about) + needed + 2 * BOX_ENDS > space.height:
        about = ways + setup  # Who is here matters more than the rest.
    room = snug_box(tr("Room {room}", room=view.room), about, width)

    players = _players_box(view, Size(width, space.height - len(room)), now)
    lines = beside([qr, room + players], _AFTER_QR)
    address = large_address(invitation, view.room, Size(space.width, space.height - len(lines) - 1))
    if address:
        address.append([])
    return centered(address, space.width) + centered(lines, space.width)


def _ways_beside_qr(invitation: Invitation, width: int) -> Block:
    assert invitation.web_address is not None  # Or there would be no code.
    return [
        *wrapped(tr("Scan to join, or open"), width),
        [Span(invitation.web_address, "accent")],
        *wrapped(tr("Or, in a terminal:"), width),
        *wrapped(invitation.join_command, width, "accent"),
    ]


def _without_qr(view: RoomView, space: Size, now: float) -> Block:
    width = min(space.width, _WIDEST)
    inner_width = width - BOX_SIDES
    about = snug_box(tr("Room {room}", room=view.room), _about_the_room(view, inner_width), width)
    free = space.height - len(about)

    address: Block = []
    if view.invitation:
        for_teams = len(_players_box(view, Size(width, free), now)) if view.teams else 0
        address_space = Size(space.width, free - max(for_teams, _LINES_KEPT_FOR_PLAYERS))
        address = large_address(view.invitation, view.room, address_space)
    free -= len(address)

    players = _players_box(view, Size(width, free), now)
    return centered(address, space.width) + centered(about + players, space.width)


def _players_box(view: RoomView, space: Size, now: float) -> Block:
    return snug_box(view.head_count, _seated(view, inside_box(space), now), space.width)


def _unframed(view: RoomView, space: Size, now: float) -> Block:
    lines: Block = []
    if view.door.closed:
        lines += wrapped(view.door.closed, space.width, "accent")
    elif view.invitation:
        lines.append([Span(tr("Friends type:"), "muted")])
        lines += wrapped(view.invitation.join_command, space.width, "accent")
        if view.invitation.web_address is not None:
            other_way = tr("or open {address}", address=view.invitation.web_address)
            lines += wrapped(other_way, space.width, "accent")
    return lines + _seated(view, Size(space.width, space.height - len(lines)), now)


def _about_the_room(view: RoomView, width: int) -> Block:
    lines = _how_to_join(view.invitation, view.door.closed, width) if view.invitation else []
    lines += wrapped(as_sentence(view.setup), width)
    lines += wrapped(view.rules.introduction, width, "muted")
    return lines


def _how_to_join(invitation: Invitation, closed: str, width: int) -> Block:
    lines: Block = []
    for way in [closed] if closed else invitation.ways_to_play:
        lines += wrapped(way, width, "accent")
    for way in invitation.other_ways:
        lines += wrapped(way, width, "muted")
    return [*lines, []]


def _by_team(view: RoomView, space: Size) -> Block:
    """The teams and, if there are lines to spare, whoever is in none."""
    lines = draw_teams(view.teams, space)
    others = [player for player in view.players if not player.color]
    rest = Size(space.width, space.height - len(lines))
    return lines + draw_names([f"{each.name} ({each.status.text})" for each in others], rest)


def _seated(view: RoomView, space: Size, now: float) -> Block:
    extras = draw_extras(view.players, Size(space.width, space.height // 2))
    return _players(view, Size(space.width, space.height - len(extras)), now) + extras


def _players(view: RoomView, space: Size, now: float) -> Block:
    """A line for each player or, for a crowd, just the names, newest first."""
    if view.teams:
        return _by_team(view, space)
    if len(view.players) <= space.height:
        return draw_players(view.players, round=None, rules=view.rules, space=space, now=now)
    return draw_names([player.name for player in reversed(view.players)], space)
