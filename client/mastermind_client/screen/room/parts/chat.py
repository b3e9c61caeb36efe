"""The latest lines of a room's chat."""

from collections.abc import Sequence

from mastermind_client.screen.drawing.blocks import wrapped_after
from mastermind_client.screen.drawing.spans import Block, Size
from mastermind_shared.view.room.model import ChatLine


def draw_chat(chat: Sequence[ChatLine], space: Size) -> Block:
    if space.height <= 0:
        return []
    lines: Block = []
    for message in chat[-space.height :]:
        lines += wrapped_after(message.speaker, message.text, space.width)
    return lines[-space.height :]
