"""The facts about a board: as a grid to stand beside it or, where no grid fits, in words."""

from mastermind_client.terminal.screen.drawing.blocks import (
    BOX_SIDES,
    beside,
    snug_box,
    widest,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.pegs import NARROW, WIDE, peg
from mastermind_client.terminal.screen.drawing.spans import Block, Line, Size, Span, gap, joined
from mastermind_client.terminal.screen.panels.board import SMALLEST_FRAMED, narrowest_board
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.view import actions
from mastermind_shared.view.fact_grid import FactGrid, SymbolFacts
from mastermind_shared.view.rules import RulesView

_CELLS = {"yes": Span("✓", "good"), "maybe": Span("?", "strong"), "no": Span("·", "muted")}
_MEANINGS = {
    "yes": Phrase("yes", "whether a color is in a place"),
    "maybe": Phrase("maybe", "whether a color is in a place"),
    "no": Phrase("no", "whether a color is in a place"),
}
_COUNT_HEADING = Phrase("has", "a column of at most 4 letters: how many of a color the code has")
_COUNT_WIDTH = len("1-10")
_LINES_PER_LINE_OF_WORDS = 3


def draw_grid(grid: FactGrid, rules: RulesView, space: Size) -> Block:
    """The fullest form that leaves a board its room in this space. Empty if none does."""
    roomy = _table(grid, peg_width=WIDE, spacing=2)
    close = _table(grid, peg_width=NARROW, spacing=1)
    meanings = [[cell, Span(f" {_MEANINGS[verdict]}", "muted")] for verdict, cell in _CELLS.items()]
    key = joined(meanings, spacing=2)
    beside_framed = space.width - SMALLEST_FRAMED.width
    beside_bare = space.width - narrowest_board(rules)
    fullest_first = [
        (_boxed([*roomy, [], key]), beside_framed),
        (_boxed([*close, key]), beside_framed),
        (_boxed(close), beside_framed),
        (beside([[[gap(1)]], close]), beside_bare),
        (beside([[[gap(1)]], _table(grid, peg_width=NARROW, spacing=0)]), beside_bare),
    ]
    for block, width in fullest_first:
        if widest(block) <= width and len(block) <= space.height:
            return block
    return []


def draw_facts_in_words(grid: FactGrid, space: Size) -> Block:
    """As much as fits in a third of the height."""
    height = max(space.height // _LINES_PER_LINE_OF_WORDS, 1)
    lines = wrapped(" ".join(grid.sentences), space.width)
    if len(lines) <= height:
        return lines
    pointer = Span(tr('… see "{command}"', command=actions.BOARD.typed), "muted")
    lines = wrapped(" ".join(grid.sentences), space.width - len(pointer.text))[:height]
    return [*lines[:-1], [*lines[-1], pointer]]


def _boxed(content: Block) -> Block:
    return snug_box(trc("a title", "Facts"), content, widest(content) + BOX_SIDES)


def _table(grid: FactGrid, peg_width: int, spacing: int) -> Block:
    """Places run across and colors down. The tenth place is headed 0, to keep its column."""
    pegs = len(grid.symbols[0].places)
    numbers = [[Span(str(place)[-1], "muted")] for place in range(1, pegs + 1)]
    before_count = gap(max(spacing, 1))
    heading = [gap(peg_width + 1), *joined(numbers, spacing), before_count]
    heading.append(Span(str(_COUNT_HEADING).ljust(_COUNT_WIDTH), "muted"))

    def line_of(facts: SymbolFacts) -> Line:
        cells = joined([[_CELLS[verdict]] for verdict in facts.places], spacing)
        return [peg(facts.symbol, peg_width), gap(1), *cells, before_count, Span(facts.count)]

    return [heading, *map(line_of, grid.symbols)]
