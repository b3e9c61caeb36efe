"""One board, drawn as large as its space allows, with the newest row always in sight."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_client.screen.pegs import HIDDEN, HOLE, SLOT, peg, peg_style, row_marks
from mastermind_client.screen.spans import Block, Click, Line, Size, Span, gap
from mastermind_client.words.rules import clue_line
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import Row

_GUTTER = 5


class BoardView(NamedTuple):
    rules: Rules
    rows: Sequence[Row]
    top: str | None = None
    """The secret's row, where it is not just hidden."""
    caption: str = ""
    current: str | None = None
    """The pegs of the row being played, if one is."""
    notes: Sequence[str] = ()
    headed: bool = True
    """Whether the secret has a row."""
    held: str = ""
    """The pegs of the current row that are held from the last."""


class Scale(NamedTuple):
    peg: int
    spacing: int
    tall: int
    spaced_marks: bool = True

    def width(self, rules: Rules) -> int:
        marks = rules.pegs * (1 + self.spaced_marks)
        return _GUTTER + rules.pegs * (self.peg + self.spacing) + 2 + marks


_SCALES = (
    Scale(5, 2, 3),
    Scale(3, 2, 2),
    Scale(3, 1, 1),
    Scale(3, 0, 1, False),
    Scale(1, 1, 1, False),
    Scale(1, 0, 1, False),
)


def draw_board(view: BoardView, size: Size) -> Block:
    """At most `size`. Its width does not change as the game goes on."""
    rules = view.rules
    fitting = (scale for scale in _SCALES if scale.width(rules) <= size.width)
    whole = (
        s
        for s in fitting
        if s.tall == 1 or (rules.guesses + view.headed) * s.tall + 1 <= size.height
    )
    scale = next(whole, _SCALES[-1])
    spare = size.width - scale.width(rules)
    words = max(len(clue_line(rules, clue)) for clue in ((0, 0), (0, rules.pegs))) + 1
    words = words if words <= spare else 0
    header = _pegs_row(Span(" " * _GUTTER), view.top or HIDDEN * rules.pegs, scale)
    header[len(header) // 2 if scale.tall == 3 else 0] += [gap(2), Span(view.caption, "muted")]
    header += [[Span("─" * (scale.width(rules) + words), "frame")]]
    played = len(view.rows) + (view.current is not None)
    if size.height < 6 or (size.height < 9 and played + len(header) > size.height):
        header = header[:1] if view.top and size.height > 2 else []
    header = header if view.headed else []
    room = size.height - len(header)
    two_lines = "\n" in rules.describe((0, 0)) and 2 * played <= room
    last = max(played, 1)
    blocks = [_row(view, turn, scale, words, two_lines) for turn in _window(last, rules, room)]
    lines = [line for block in blocks for line in block]
    newest = sum(len(block) for block in blocks[: min(last, room)])
    return header + lines[max(newest - room, 0) :][:room]


def _window(last: int, rules: Rules, room: int) -> range:
    first = max(last - room, 0)
    return range(first, min(first + room, rules.guesses))


def _row(view: BoardView, index: int, scale: Scale, words: int, two_lines: bool) -> Block:
    rules = view.rules
    if index >= len(view.rows):
        if index == len(view.rows) and view.current is not None:
            number = Span(f"{index + 1:2} ▸ ", "accent")
            return _pegs_row(
                number, view.current.ljust(rules.pegs, SLOT), scale, "place", view.held
            )
        return _pegs_row(Span(f"{index + 1:2}   ", "muted"), HOLE * rules.pegs, scale)
    row = view.rows[index]
    code = row.code or (HOLE if row.missed else HIDDEN) * rules.pegs
    block = _pegs_row(
        Span(f"{index + 1:2}   "), code, scale, "hold" if index == len(view.rows) - 1 else "type"
    )
    middle = 1 if scale.tall == 3 else 0
    if two_lines and not row.missed:
        block += [[]] * (2 - len(block))
        indent = _GUTTER + rules.pegs * (scale.peg + scale.spacing)
        upper, lower = rules.describe(row.feedback).splitlines()
        block[middle] += [gap(2), Span(upper, "strong")]
        block[middle + 1] = [*(block[middle + 1] or [gap(indent)]), gap(2), Span(lower, "strong")]
        return block
    block[middle] += [gap(2), *row_marks(rules, row, scale.spaced_marks)]
    if words and not row.missed:
        note = view.notes[index] if index < len(view.notes) else ""
        block[middle].append(Span(f" {note or clue_line(rules, row.feedback)}", "muted"))
    return block


def _pegs_row(label: Span, code: str, scale: Scale, gesture: str = "", held: str = "") -> Block:
    face: Line = [label]
    for place, symbol in enumerate(code):
        click = Click(gesture, symbol.lower() if gesture == "type" else str(place))
        clickable = gesture == "place" or (gesture and symbol.isalnum())
        drawn = peg(symbol, scale.peg, click if clickable else None)
        if scale.peg > 1 and symbol.isalnum() and held[place : place + 1] == symbol:
            drawn = drawn._replace(text=f"[{symbol}]".center(scale.peg))
        face += [drawn, gap(scale.spacing)]
    if scale.tall < 3:
        return [face, []][: scale.tall]
    return [_rim(code, "▄", scale), face, _rim(code, "▀", scale)]


def _rim(code: str, half: str, scale: Scale) -> Line:
    line = [gap(_GUTTER)]
    for symbol in code:
        edge = " " if symbol in (HOLE, SLOT) else half
        line += [Span(edge * scale.peg, f"rim-{peg_style(symbol)}"), gap(scale.spacing)]
    return line
