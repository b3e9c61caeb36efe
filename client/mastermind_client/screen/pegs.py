"""Pegs, clue marks and the legend. Every peg carries its letter, so color never tells alone."""

from functools import lru_cache

from mastermind_client.scenes import FREE
from mastermind_client.screen.spans import Block, Click, Line, Span, flowed, gap
from mastermind_client.words.rules import places
from mastermind_shared.game import clues, palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Feedback
from mastermind_shared.protocol.fields import Row

HOLE, SLOT, HIDDEN, VEILED = "·", FREE, "?", "*"


def peg_style(symbol: str) -> str:
    if symbol in palette.COLOR_NAMES:
        return f"peg-{symbol.lower()}"
    return {HOLE: "muted", SLOT: "accent"}.get(symbol, "digit" if symbol.isdigit() else "veiled")


def peg(symbol: str, width: int = 3, click: Click | None = None) -> Span:
    return Span(symbol.center(width), peg_style(symbol), click)


def pegs(code: str, width: int = 3, spacing: int = 1) -> Line:
    return [span for symbol in code for span in (peg(symbol, width), gap(spacing))][:-1]


@lru_cache(maxsize=256)
def clue_marks(rules: Rules, clue: tuple[int, int], spaced: bool = False) -> Line:
    exact, partial, missed = list(rules.clue.marks)
    marks = clues.marks(Feedback(*clue), rules.pegs, rules.clue.marks)
    runs = ((exact, "strong"), (partial, ""), (missed, "muted"))
    return [Span((mark + " " * spaced) * marks.count(mark), style) for mark, style in runs]


def row_marks(rules: Rules, row: Row, spaced: bool = False) -> Line:
    if row.missed:
        return [Span("late".ljust(rules.pegs * (1 + spaced))[: rules.pegs * (1 + spaced)], "bad")]
    return clue_marks(rules, row.feedback, spaced)


def legend(rules: Rules, width: int, height: int, crossed: frozenset[str]) -> Block:
    """The symbols, which can be clicked, and what the marks mean: as fully as there is room."""
    exact, partial = places(rules)
    marks = rules.clue.marks
    key = [
        [Span(marks[0], "strong"), Span(f" {exact}", "muted")],
        [Span(marks[1]), Span(f" {partial}", "muted")],
    ]
    brief = [[key[0][0], Span(" placed", "muted")], [key[1][0], Span(" elsewhere", "muted")]]
    named = flowed((_swatch(symbol, crossed, 3, named=True) for symbol in rules.symbols), width, 2)
    bare = [_swatch(symbol, crossed, 3) for symbol in rules.symbols]
    for block in (
        named + flowed(key, width, 3),
        flowed(bare, width) + flowed(key, width, 3),
        flowed(bare, width) + flowed(brief, width, 2),
        flowed([*(_swatch(symbol, crossed, 1) for symbol in rules.symbols), *brief], width),
        flowed(bare, width),
    ):
        if len(block) <= height:
            return block
    return flowed((_swatch(symbol, crossed, 1) for symbol in rules.symbols), width)[:height]


def _swatch(symbol: str, crossed: frozenset[str], width: int, named: bool = False) -> Line:
    click = Click("type", symbol.lower())
    name = palette.COLOR_NAMES.get(symbol) if named else None
    style = "crossed" * (symbol in crossed)
    face = Span(f"×{symbol}×"[:width], style, click) if style else peg(symbol, width, click)
    return [face, *([Span(f" {name}", style, click)] if name else [])]
