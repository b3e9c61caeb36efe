"""How to join, large enough to be read from a projector."""

from mastermind_client.terminal.screen.drawing.blocks import (
    each_centered,
    flowed,
    widest,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.lettering import lettered
from mastermind_client.terminal.screen.drawing.qr import draw_qr
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span
from mastermind_shared.language import tr
from mastermind_shared.view.room.model import Invitation

_SPACING = 4


def large_address(invitation: Invitation, room: str, space: Size) -> Block:
    """The whole address in large letters, or else the room's code, or else nothing."""
    if not invitation.prominent:
        return []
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
    caption = wrapped(tr("Scan to join"), widest(qr), "muted")
    return (qr + each_centered(caption, widest(qr)))[: space.height]


def draw_ways_in(invitation: Invitation, space: Size) -> Block:
    """The addresses in small print, for latecomers."""
    ways = [[Span(invitation.join_command, "muted")]]
    if invitation.web_address is not None:
        ways.insert(0, [Span(invitation.web_address, "muted")])
    return each_centered(flowed(ways, space.width, _SPACING), space.width)[: max(space.height, 0)]
