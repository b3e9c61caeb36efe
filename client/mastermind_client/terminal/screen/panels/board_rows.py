"""One row of a board, at one of the scales that a board is drawn in."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_client.terminal.screen.drawing.blocks import padded
from mastermind_client.terminal.screen.drawing.clicks import (
    ChooseSymbol,
    Click,
    HoldPlace,
    TakeBackFrom,
)
from mastermind_client.terminal.screen.drawing.pegs import (
    HIDDEN,
    NARROW,
    UNPLAYED,
    WIDE,
    between_rims,
    free_place,
    mark_tiles,
    marks_width,
    peg,
    rim_of,
    row_marks,
)
from mastermind_client.terminal.screen.drawing.spans import Block, Line, Span, gap
from mastermind_shared.view.rules import RowView, RulesView

_GUTTER = len("99 ▸ ")
_BEFORE_CLUE = 2
_RIMMED_HEIGHT = 3
"""A row this high has half a line of color above and below its pegs."""


class Scale(NamedTuple):
    peg_width: int
    spacing: int
    row_height: int
    spaced_marks: bool
    tiled_marks: bool = False
    """Whether there is room for a tile for each mark of a clue by place."""

    @property
    def face(self) -> int:
        """Which of a row's lines has the letters."""
        return 1 if self.row_height == _RIMMED_HEIGHT else 0

    def pegs_end(self, pegs: int) -> int:
        """The column after a row's last peg."""
        return _GUTTER + pegs * (self.peg_width + self.spacing)

    def row_width(self, rules: RulesView) -> int:
        """Up to the end of the clue's marks."""
        marks = WIDE * rules.pegs if self.tiled_marks else marks_width(rules, self.spaced_marks)
        return self.pegs_end(rules.pegs) + _BEFORE_CLUE + marks


class ClueForm(NamedTuple):
    """How much room there is for a clue, beyond its marks."""

    has_words: bool
    has_second_line: bool


def secret_row(code: str, free: str, caption: str, scale: Scale) -> Block:
    """`free` is what stands in `code` for a place that is still to be filled."""
    faces = [_face(symbol, free, scale) for symbol in code]
    block = _row(gap(_GUTTER), faces, scale)
    block[scale.face] += [gap(_BEFORE_CLUE), Span(caption, "muted")]
    return block


def empty_row(turn: int, pegs: int, scale: Scale) -> Block:
    return _row(Span(f"{turn:2}   ", "muted"), _plain_pegs(UNPLAYED * pegs, scale), scale)


def current_row(turn: int, code: str, free: str, held: str, scale: Scale) -> Block:
    """The row being played. Its held pegs are in brackets, where those fit."""
    faces = []
    for place, symbol in enumerate(code):
        face = _face(symbol, free, scale, TakeBackFrom(place))
        is_held = symbol != free and held[place : place + 1] == symbol
        if is_held and scale.peg_width > NARROW:
            face = face._replace(text=f"[{symbol}]".center(scale.peg_width))
        faces.append(face)
    return _row(Span(f"{turn:2} ▸ ", "accent"), faces, scale)


def played_row(
    turn: int,
    row: RowView,
    rules: RulesView,
    scale: Scale,
    clue_form: ClueForm,
    is_latest: bool,
    is_cited: bool = False,
) -> Block:
    pegs = rules.pegs
    if row.code:
        faces = _clickable_pegs(row.code, scale, is_latest)
    else:
        code = UNPLAYED * pegs if row.clue is None else HIDDEN * pegs
        faces = _plain_pegs(code, scale)
    label = Span(f"{turn:2} → ", "selected") if is_cited else Span(f"{turn:2}   ")
    block = _row(label, faces, scale)

    if row.clue and len(row.clue.lines) > 1 and clue_form.has_second_line:
        return _with_clue_lines(block, row.clue.lines, pegs, scale)
    block[scale.face] += _marks(row, rules, scale)
    if row.clue and clue_form.has_words:
        block[scale.face].append(Span(f" {row.note or row.clue.text}", "muted"))
    return block


def _marks(row: RowView, rules: RulesView, scale: Scale) -> Line:
    """Spaced marks end in a blank part of their tile, so they begin with one too."""
    if row.clue is None or not scale.spaced_marks:
        return [gap(_BEFORE_CLUE), *row_marks(row, rules, scale.spaced_marks)]
    if row.clue.places and scale.tiled_marks:
        return [gap(_BEFORE_CLUE), *mark_tiles(row.clue)]
    marks = row_marks(row, rules, spaced=True)
    return [gap(_BEFORE_CLUE - 1), Span(" ", marks[0].style), *marks]


def _face(symbol: str, free: str, scale: Scale, click: Click | None = None) -> Span:
    if symbol == free:
        return free_place(free, scale.peg_width, click)
    return peg(symbol, scale.peg_width, click)


def _with_clue_lines(block: Block, clue_lines: Sequence[str], pegs: int, scale: Scale) -> Block:
    """The row, with a clue of several lines in place of marks."""
    block = padded(block, scale.face + len(clue_lines))
    for index, text in enumerate(clue_lines, scale.face):
        if not block[index]:
            block[index].append(gap(scale.pegs_end(pegs)))
        block[index] += [gap(_BEFORE_CLUE), Span(text, "strong")]
    return block


def _plain_pegs(code: str, scale: Scale) -> list[Span]:
    return [peg(symbol, scale.peg_width) for symbol in code]


def _clickable_pegs(code: str, scale: Scale, is_latest: bool) -> list[Span]:
    faces = []
    for place, symbol in enumerate(code):
        click: Click = HoldPlace(place) if is_latest else ChooseSymbol(symbol)
        faces.append(peg(symbol, scale.peg_width, click))
    return faces


def _row(label: Span, faces: list[Span], scale: Scale) -> Block:
    line, spacing = [label], gap(scale.spacing)
    for face in faces:
        line += [between_rims(face) if scale.row_height == _RIMMED_HEIGHT else face, spacing]
    if scale.row_height == _RIMMED_HEIGHT:
        return [_rim(faces, "▄", scale), line, _rim(faces, "▀", scale)]
    return padded([line], scale.row_height)


def _rim(faces: list[Span], half_block: str, scale: Scale) -> Line:
    line = [gap(_GUTTER)]
    for face in faces:
        line += [rim_of(face, half_block), gap(scale.spacing)]
    return line
