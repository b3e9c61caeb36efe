"""The room before its first round: how to join it, its rules, and who is here."""

from mastermind_client.scenes import RoomScene
from mastermind_client.screen import panels
from mastermind_client.screen.lettering import lettered
from mastermind_client.screen.spans import (
    Block,
    Size,
    Span,
    box,
    centered,
    flowed,
    wrapped,
)
from mastermind_client.words import room
from mastermind_client.words.rules import introduction


def draw_waiting_room(scene: RoomScene, size: Size, now: float) -> Block:
    table = scene.table
    width = min(size.width, 76)
    if size.height < 14:
        invite = wrapped(room.join_command(scene), width, "accent")
        seated = _seated(scene, Size(width, size.height - 1 - len(invite)), now)
        return [[Span("Friends type:", "muted")], *invite, *seated]
    inner = width - 4
    command, *others = room.invitation(scene)
    lines = wrapped(command, inner, "accent")
    lines += [line for other in others for line in wrapped(other, inner, "muted")]
    lines += [[], *wrapped(f"{', '.join(room.setup(table)).capitalize()}.", inner)]
    lines += wrapped(introduction(table.rules), inner, "muted")
    top = box(f"Room {table.room}", lines, Size(width, len(lines) + 2))
    spare = Size(size.width, size.height - len(top) - 6)
    large = lettered(str(scene.addresses[0]), spare) or lettered(table.room, spare)
    seated = _seated(scene, Size(inner, max(size.height - len(large) - len(top) - 2, 1)), now)
    boxes = top + box(f"Players ({len(table.players)})", seated, Size(width, len(seated) + 2))
    return centered(large, size.width) + centered(boxes, size.width)


def _seated(scene: RoomScene, size: Size, now: float) -> Block:
    """A line for each player or, for a crowd, just the names, newest first."""
    players = scene.table.players.values()
    if len(players) <= size.height:
        return panels.players(scene, size.width, now, 0)
    names = ([Span(player.name, "strong")] for player in reversed(list(players)))
    return flowed(names, size.width, 2)[: max(size.height, 0)]
