"""The latest lines of a room's chat."""

from collections.abc import Sequence

from mastermind_client.screen.drawing.blocks import wrapped
from mastermind_client.screen.drawing.spans import Block, Size, Span
from mastermind_shared.view.room.model import ChatLine


def draw_chat(chat: Sequence[ChatLine], space: Size) -> Block:
    if space.height <= 0:
        return []
    lines: Block = []
    for message in chat[-space.height :]:
        lines += _message_lines(message, space.width)
    return lines[-space.height :]


def _message_lines(message: ChatLine, width: int) -> Block:
    first_line, *other_lines = wrapped(f"{message.speaker} {message.text}", width)
    text, speaker_end = first_line[0].text, len(message.speaker)
    return [[Span(text[:speaker_end], "strong"), Span(text[speaker_end:])], *other_lines]
