"""Pegs and clue marks. Every peg carries its letter, so color never tells alone."""

from functools import lru_cache

from mastermind_client.screen.drawing.clicks import Click
from mastermind_client.screen.drawing.spans import Line, Span, joined
from mastermind_shared.game import palette
from mastermind_shared.view.pencil import FREE
from mastermind_shared.view.rules import ClueView, RowView

HOLE = "·"
"""A place in a row that has not been played."""
HIDDEN = "?"
"""A peg that the viewer may not see."""
VEILED = "*"
"""A peg of the secret that the viewer is typing."""

WIDE = 3
NARROW = 1


def peg_style(symbol: str) -> str:
    if symbol in palette.COLOR_NAMES:
        return f"peg-{symbol.lower()}"
    if symbol == HOLE:
        return "muted"
    if symbol == FREE:
        return "accent"
    if symbol.isdigit():
        return "digit"
    return "veiled"


def rim_style(symbol: str) -> str:
    """The peg's color as ink, and not as background."""
    return f"rim-{peg_style(symbol)}"


@lru_cache(maxsize=1024)
def peg(symbol: str, width: int, click: Click | None = None) -> Span:
    return Span(symbol.center(width), peg_style(symbol), click)


def wide_pegs(code: str) -> Line:
    return joined([[peg(symbol, WIDE)] for symbol in code], spacing=1)


def narrow_pegs(code: str) -> Line:
    return [peg(symbol, NARROW) for symbol in code]


def marks_width(pegs: int, spaced: bool) -> int:
    return 2 * pegs if spaced else pegs


@lru_cache(maxsize=256)
def clue_marks(clue: ClueView, spaced: bool = False) -> Line:
    """A mark for each peg. The line is cached, so copy it before changing it."""
    marks = [f"{mark} " if spaced else mark for mark in clue.marks]
    matched = clue.exact + clue.partial
    return [
        Span("".join(marks[:matched]), "key-peg"),
        Span("".join(marks[matched:]), "key-hole"),
    ]


def row_marks(row: RowView, pegs: int, spaced: bool = False) -> Line:
    """A row's clue or, in the same width, that its turn was missed."""
    if row.clue is None:
        width = marks_width(pegs, spaced)
        return [Span("late".ljust(width)[:width], "bad")]
    return clue_marks(row.clue, spaced)
