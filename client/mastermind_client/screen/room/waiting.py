"""The room before its first round: how to join it, its rules, and who is here."""

from mastermind_client.screen.drawing.blocks import (
    BOX_ENDS,
    BOX_SIDES,
    centered,
    flowed,
    snug_box,
    wrapped,
)
from mastermind_client.screen.drawing.spans import Block, Size, Span
from mastermind_client.screen.room.invitation import large_address
from mastermind_client.screen.room.players import draw_players
from mastermind_shared.view.room.model import Invitation, RoomView

_WIDEST = 76
_LEAST_FRAMED_HEIGHT = 14
_LINES_KEPT_FOR_PLAYERS = 6
"""The large address may not take these."""


def draw_waiting_room(view: RoomView, space: Size, now: float) -> Block:
    width = min(space.width, _WIDEST)
    if space.height < _LEAST_FRAMED_HEIGHT:
        return _unframed(view, Size(width, space.height), now)

    inner_width = width - BOX_SIDES
    about = snug_box(f"Room {view.room}", _about_the_room(view, inner_width), width)
    free = space.height - len(about)

    address: Block = []
    if view.invitation:
        address_space = Size(space.width, free - _LINES_KEPT_FOR_PLAYERS)
        address = large_address(view.invitation, view.room, address_space)
    free -= len(address)

    seated = _seated(view, Size(inner_width, max(free - BOX_ENDS, 1)), now)
    players = snug_box(f"Players ({len(view.players)})", seated, width)
    return centered(address, space.width) + centered(about + players, space.width)


def _unframed(view: RoomView, space: Size, now: float) -> Block:
    lines: Block = []
    if view.invitation:
        lines.append([Span("Friends type:", "muted")])
        lines += wrapped(view.invitation.join_command, space.width, "accent")
    return lines + _seated(view, Size(space.width, space.height - len(lines)), now)


def _about_the_room(view: RoomView, width: int) -> Block:
    lines = _how_to_join(view.invitation, width) if view.invitation else []
    lines += wrapped(f"{view.setup.capitalize()}.", width)
    lines += wrapped(view.rules.introduction, width, "muted")
    return lines


def _how_to_join(invitation: Invitation, width: int) -> Block:
    how_to_play, *other_ways = invitation.lines
    lines = wrapped(how_to_play, width, "accent")
    for way in other_ways:
        lines += wrapped(way, width, "muted")
    return [*lines, []]


def _seated(view: RoomView, space: Size, now: float) -> Block:
    """A line for each player or, for a crowd, just the names, newest first."""
    if len(view.players) <= space.height:
        return draw_players(view.players, round=None, pegs=view.rules.pegs, space=space, now=now)
    names = [[Span(player.name, "strong")] for player in reversed(view.players)]
    return flowed(names, space.width, spacing=2)[: max(space.height, 0)]
