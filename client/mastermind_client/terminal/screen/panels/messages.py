"""The sentences around the input line: remarks, and the question with its label."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_client.terminal.screen.drawing.blocks import padded, wrapped
from mastermind_client.terminal.screen.drawing.spans import Block, Line, Span, gap, width_of
from mastermind_client.terminal.ui.labels import as_sentence, capital, with_colon
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_shared.language import tr
from mastermind_shared.text import cells
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action
from mastermind_shared.view.prose import Remark

LEAST_PART_HEIGHT = 2
"""A line of the text, and the line that says how to read on."""

_ANSWER_SPACE = 12
"""The columns that a label must leave for typing."""
_CONFETTI = [gap(1), *(Span("★ ", f"ink-{color}") for color in "rybgpo")]
_CONFETTI_MARGIN = 2


class DrawnQuestion(NamedTuple):
    lines: Block
    """What stands above the input line."""
    label: Line
    """What stands on it, before the typed text."""


def draw_remarks(remarks: Sequence[Remark], width: int) -> Block:
    lines: Block = []
    for remark in remarks:
        if remark.tone == "win":
            lines += _celebration(remark.text, width)
        else:
            lines += wrapped(remark.text, width, remark.tone)
    return lines


def part_of(text: Block, height: int, part: int) -> Block:
    """All of a text if it fits, or else one part of it. After the last part comes the first."""
    if len(text) <= height:
        return text
    if height < LEAST_PART_HEIGHT:
        return [[*line, Span("…")] for line in text[: max(height, 0)]]
    length = height - 1
    parts = math.ceil(len(text) / length)
    number = part % parts + 1
    if number < parts:
        way_on = tr("↓ PgDn for more ({part} of {parts})", part=number, parts=parts)
    else:
        way_on = tr("↑ PgUp to go back ({part} of {parts})", part=number, parts=parts)
    sign = Span(way_on, "accent")
    return [*padded(text[(number - 1) * length : number * length], length), [sign]]


def _celebration(text: str, width: int) -> Block:
    lines = wrapped(f" ★ {text} ★ ", width, "win")
    if len(lines) > 1:  # A star would be left alone on the last line.
        return wrapped(f"★ {text}", width, "win")
    line = lines[0]
    if width_of(line + _CONFETTI) + _CONFETTI_MARGIN <= width:
        line += _CONFETTI
    return lines


def draw_question(
    prompt: Prompt[object], width: int, compact: bool, is_paused: bool
) -> DrawnQuestion:
    """`compact` saves a line where it can, by putting the status in place of a missing label."""
    status = (
        wrapped(prompt.status, width, "banner" if is_paused else "muted") if prompt.status else []
    )
    if not prompt.label:
        if compact and _leaves_room_to_type(prompt.status, width):
            return DrawnQuestion([], [Span(f"{prompt.status} › ".lstrip(), "muted")])
        return DrawnQuestion(status, [Span("› ", "muted")])
    if _leaves_room_to_type(prompt.label, width):
        return DrawnQuestion(status, [Span(f"{prompt.label} ", "accent")])
    return DrawnQuestion(status + wrapped(prompt.label, width, "accent"), [Span("› ", "accent")])


def draw_question_of_action(action: Action, width: int, chat_audience: str) -> DrawnQuestion:
    """For an action that the input line is lent to."""
    label = [Span(f"{with_colon(capital(str(action.typed)))} ", "accent")]
    about = chat_audience if action is actions.SAY else as_sentence(str(action.help))
    return DrawnQuestion(wrapped(about, width, "muted") if about else [], label)


def _leaves_room_to_type(label: str, width: int) -> bool:
    return cells(label) + _ANSWER_SPACE <= width
