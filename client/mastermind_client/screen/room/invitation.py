"""How to join, large enough to be read from a projector."""

from mastermind_client.screen.drawing.blocks import blank_lines, centered, flowed
from mastermind_client.screen.drawing.lettering import lettered
from mastermind_client.screen.drawing.spans import Block, Line, Size, Span
from mastermind_shared.view.room.model import Invitation


def large_address(invitation: Invitation, room: str, space: Size) -> Block:
    """The whole address in large letters, or else the room's code, or else nothing."""
    return lettered(invitation.address, space) or lettered(room, space)


def draw_banner(invitation: Invitation, room: str, last_line: Line, space: Size) -> Block:
    """The join command and the large address, above one more line."""
    command = [Span(invitation.join_command, "accent")]
    address = large_address(invitation, room, space)
    if space.height > len(address) + 1:
        parts = [[command], address, blank_lines(1), [last_line]]
    else:
        # The two share a line. If they cannot, the command gives way.
        shared_line = flowed([command, last_line], space.width, spacing=4)[-1]
        parts = [[shared_line], address]

    lines: Block = []
    for part in parts:
        lines += centered(part, space.width)
    return lines
