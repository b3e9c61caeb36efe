"""Pegs and clue marks. Every peg carries its letter, so color never tells alone."""

from functools import lru_cache

from mastermind_client.terminal.screen.drawing.clicks import Click
from mastermind_client.terminal.screen.drawing.spans import Line, Span, gap, joined, width_of
from mastermind_shared.game import palette
from mastermind_shared.language import trc
from mastermind_shared.view.rules import ClueView, RowView, RulesView

UNPLAYED = "·"
"""A place in a row that has not been played."""
HIDDEN = "?"
"""A peg that the viewer may not see."""
VEILED = "*"
"""A peg of the secret that the viewer is typing."""

WIDE = 3
NARROW = 1

_TOO_LATE = "×"
_PLACE_STYLES = {"x": "key-exact", "o": "key-partial", "-": "key-hole"}


def peg_style(symbol: str) -> str:
    if symbol in palette.COLOR_NAMES:
        return f"peg-{symbol.lower()}"
    if symbol == palette.HOLE:
        return "hole"
    if symbol == UNPLAYED:
        return "muted"
    if symbol in (HIDDEN, VEILED, " "):
        return "veiled"
    return "symbol"


@lru_cache(maxsize=1024)
def peg(symbol: str, width: int, click: Click | None = None) -> Span:
    return Span(symbol.center(width), peg_style(symbol), click)


def wide_pegs(code: str) -> Line:
    return joined([[peg(symbol, WIDE)] for symbol in code], spacing=1)


def narrow_pegs(code: str) -> Line:
    return [peg(symbol, NARROW) for symbol in code]


def marks_width(rules: RulesView, spaced: bool = False) -> int:
    """The columns that a row's clue takes."""
    width = 2 * rules.pegs if spaced else rules.pegs
    if rules.by_place:
        return max(width, len("1●1○"))
    return width


@lru_cache(maxsize=256)
def clue_marks(clue: ClueView, spaced: bool = False) -> Line:
    """A mark for each peg. The line is cached, so copy it before changing it."""
    marks = [f"{mark} " if spaced else mark for mark in clue.marks]
    if clue.places:
        styles = [_PLACE_STYLES[place] for place in clue.places]
        return [Span(mark, style) for mark, style in zip(marks, styles, strict=True)]
    matched = clue.exact + clue.partial
    return [
        Span("".join(marks[:matched]), "key-peg"),
        Span("".join(marks[matched:]), "key-hole"),
    ]


def row_marks(row: RowView, rules: RulesView, spaced: bool = False) -> Line:
    """A row's clue or, in the same width, that its turn was missed."""
    width = marks_width(rules, spaced)
    if row.clue is None:
        late = trc("in place of a clue, at most 4 letters", "late")
        return [Span((late if len(late) <= width else _TOO_LATE).ljust(width), "bad")]
    if not rules.by_place:
        return clue_marks(row.clue, spaced)
    if row.clue.places:
        marks = clue_marks(row.clue, spaced)
        return [*marks, gap(width - width_of(marks))]

    # The places are hidden. A mark for each peg would be read as standing in its place.
    counts = [f"{row.clue.exact}{rules.exact_mark}", f"{row.clue.partial}{rules.partial_mark}"]
    text = " ".join(counts)
    if len(text) > width:
        text = "".join(counts)
    return [Span(text.ljust(width), "key-peg")]
