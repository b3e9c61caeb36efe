"""How to join, large enough to be read from a projector."""

from mastermind_client.screen.drawing.blocks import blank_lines, centered, flowed, widest
from mastermind_client.screen.drawing.lettering import lettered
from mastermind_client.screen.drawing.qr import draw_qr
from mastermind_client.screen.drawing.spans import Block, Line, Size, Span
from mastermind_shared.view.room.model import Invitation

_SPACING = 4


def large_address(invitation: Invitation, room: str, space: Size) -> Block:
    """The whole address in large letters, or else the room's code, or else nothing."""
    texts = [invitation.address, room]
    if invitation.web_address is not None:
        # With its port, the address works in a browser as well as in a terminal.
        texts.insert(0, invitation.web_address.removeprefix("http://"))
    for text in texts:
        letters = lettered(text, space)
        if letters:
            return letters
    return []


def draw_small_qr(invitation: Invitation, space: Size, *, ascii: bool) -> Block:
    """The QR code above its caption. Nothing if there is no web page, or too little room."""
    if invitation.web_address is None:
        return []
    above_caption = Size(space.width, space.height - 1)
    qr = draw_qr(invitation.web_address, above_caption, large=False, ascii=ascii)
    if not qr:
        return []
    return qr + centered([[Span("Scan to join", "muted")]], widest(qr))


def draw_banner(invitation: Invitation, room: str, last_line: Line, space: Size) -> Block:
    """The ways to join and the large address, above one more line, which `space` leaves out."""
    command = [Span(invitation.join_command, "accent")]
    if invitation.web_address is not None and space.height > 0:
        web_address = [Span(invitation.web_address, "accent")]
        ways = flowed([web_address, command], space.width, _SPACING)[: space.height]
        address = large_address(invitation, room, Size(space.width, space.height - len(ways)))
        has_spare_line = space.height > len(ways) + len(address)
        parts = [ways, address, blank_lines(1 if has_spare_line else 0), [last_line]]
    else:
        parts = _command_and_address(
            command, large_address(invitation, room, space), last_line, space
        )

    lines: Block = []
    for part in parts:
        lines += centered(part, space.width)
    return lines


def _command_and_address(
    command: Line, address: Block, last_line: Line, space: Size
) -> list[Block]:
    if space.height > len(address) + 1:
        return [[command], address, blank_lines(1), [last_line]]
    # The two share a line. If they cannot, the command gives way.
    shared_line = flowed([command, last_line], space.width, _SPACING)[-1]
    return [[shared_line], address]
