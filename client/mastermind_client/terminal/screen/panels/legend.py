"""The legend: the symbols, which can be clicked, and what the marks mean."""

from mastermind_client.terminal.screen.drawing.blocks import flowed
from mastermind_client.terminal.screen.drawing.clicks import ChooseSymbol
from mastermind_client.terminal.screen.drawing.pegs import NARROW, WIDE, peg
from mastermind_client.terminal.screen.drawing.spans import Block, Line, Size, Span
from mastermind_client.terminal.ui.labels import with_colon
from mastermind_shared.language import cached_by_language, trc
from mastermind_shared.view.rules import RulesView, SymbolView


@cached_by_language
def draw_legend(rules: RulesView, space: Size, crossed: str) -> Block:
    """The fullest form that fits. The block is cached, so copy it before changing it."""
    width = space.width
    named = [_named_swatch(symbol, crossed) for symbol in rules.symbols]
    wide = [[_swatch(symbol.symbol, crossed, WIDE)] for symbol in rules.symbols]
    narrow = [[_swatch(symbol.symbol, crossed, NARROW)] for symbol in rules.symbols]
    meanings = _mark_meanings(rules, rules.exact_meaning, rules.partial_meaning, rules.miss_meaning)
    brief_meanings = _brief_meanings(rules)

    fullest_first = [
        flowed(named, width, spacing=2) + flowed(meanings, width, spacing=3),
        flowed(named, width, spacing=2) + flowed(brief_meanings, width, spacing=2),
        flowed(wide, width) + flowed(meanings, width, spacing=3),
        flowed(wide, width) + flowed(brief_meanings, width, spacing=2),
        flowed(narrow + brief_meanings, width),
        flowed(wide, width),
    ]
    for legend in fullest_first:
        if len(legend) <= space.height:
            return legend
    return flowed(narrow, width)[: space.height]


def _brief_meanings(rules: RulesView) -> list[Line]:
    exact = trc("a mark in brief: right color, right place", "placed")
    partial = trc("a mark in brief: right color, wrong place", "elsewhere")
    if rules.by_place:
        return _mark_meanings(rules, exact, partial, trc("a mark in brief: no match", "neither"))
    return _mark_meanings(rules, exact, partial, trc("a mark in brief: nothing is right", "none"))


def _mark_meanings(rules: RulesView, exact: str, partial: str, miss: str) -> list[Line]:
    if not rules.by_place:
        meanings = [
            [Span(rules.exact_mark, "key-peg"), Span(f" {exact}", "muted")],
            [Span(rules.partial_mark, "key-peg"), Span(f" {partial}", "muted")],
        ]
        if rules.miss_mark:
            meanings.append([Span(with_colon(rules.miss_mark)), Span(f" {miss}", "muted")])
        return meanings
    # Sentences write a clue by place as "xo-", so each mark comes with its letter.
    return [
        [Span(rules.exact_mark, "key-exact"), Span(" x"), Span(f" {exact}", "muted")],
        [Span(rules.partial_mark, "key-partial"), Span(" o"), Span(f" {partial}", "muted")],
        [Span(rules.miss_mark, "key-hole"), Span(" -"), Span(f" {miss}", "muted")],
    ]


def _swatch(symbol: str, crossed: str, width: int) -> Span:
    if symbol in crossed:
        return Span(f"×{symbol}×"[:width], "crossed", ChooseSymbol(symbol))
    return peg(symbol, width, ChooseSymbol(symbol))


def _named_swatch(symbol: SymbolView, crossed: str) -> Line:
    line = [_swatch(symbol.symbol, crossed, WIDE)]
    if symbol.name:
        style = "crossed" if symbol.symbol in crossed else ""
        line.append(Span(f" {symbol.name}", style, ChooseSymbol(symbol.symbol)))
    return line
