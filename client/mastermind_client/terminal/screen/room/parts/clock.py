"""The one large clock of a screen that is watched."""

from mastermind_client.terminal.screen.drawing.blocks import each_centered, widest
from mastermind_client.terminal.screen.drawing.lettering import lettered
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span
from mastermind_shared.protocol.fields import LONGEST_NAME
from mastermind_shared.text import cells
from mastermind_shared.view.room.broadcast.model import RoundClock
from mastermind_shared.wording import minutes

URGENT_SECONDS = 10
_LARGEST_SCALE = 4
_LABEL_WIDTH = LONGEST_NAME + 7
"""It is enough for most labels, so that the clock stays put when its label changes."""


def draw_clock(clock: RoundClock, space: Size, now: float, *, ascii: bool) -> Block:
    """The time in figures as large as fit above its label, or else both on one line."""
    seconds = clock.seconds_at(now)
    time, style = minutes(seconds), _style(clock, seconds)
    figures = lettered(
        time, Size(space.width, space.height - 1), style, largest=_LARGEST_SCALE, ascii=ascii
    )
    if not figures:
        return [[Span(time, style), Span(f" {clock.label}", "muted")]]
    width = min(max(widest(figures), _LABEL_WIDTH, cells(clock.label)), space.width)
    return each_centered([*figures, [Span(clock.label, "muted")]], width)


def _style(clock: RoundClock, seconds: float) -> str:
    if clock.stopped_at is not None:
        return "muted"
    if clock.deadline is not None and seconds < URGENT_SECONDS:
        return "bad"
    return "accent"
