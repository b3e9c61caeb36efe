"""The facts that are kept beside a board: a grid of places by colors, and the same in words."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from mastermind_shared.deduction.facts import CountFact, Fact
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import Phrase, Words, cached_by_language, tr, trc
from mastermind_shared.view.naming import none_of, symbol_name
from mastermind_shared.wording import any_of

Verdict: TypeAlias = Literal["yes", "maybe", "no"]


class SymbolFacts(Struct, frozen=True, kw_only=True):
    """One color's line of the grid."""

    symbol: str
    places: tuple[Verdict, ...]
    """Whether it is in each place."""
    count: str
    """How many the code has: "0", "2", "1-3", or "?" while nothing is known."""


class FactGrid(Struct, frozen=True):
    symbols: tuple[SymbolFacts, ...]
    sentences: tuple[str, ...]
    """The same in words, for where a grid cannot be drawn."""


@cached_by_language  # A coach asks with every view.
def fact_grid(rules: Rules, facts: tuple[Fact, ...]) -> FactGrid:
    counts: dict[str, CountFact] = {}
    allowed = [rules.symbols] * rules.pegs
    for fact in facts:
        if isinstance(fact, CountFact):
            counts[fact.symbol] = fact
        else:
            allowed[fact.place - 1] = fact.symbols
    lines = tuple(
        SymbolFacts(
            symbol=symbol,
            places=tuple(_verdict(symbol, symbols) for symbols in allowed),
            count=_count_in_figures(counts.get(symbol)),
        )
        for symbol in rules.symbols
    )
    return FactGrid(lines, _sentences(rules, counts, allowed))


def _verdict(symbol: str, allowed: str) -> Verdict:
    if symbol not in allowed:
        return "no"
    return "yes" if allowed == symbol else "maybe"


def _count_in_figures(fact: CountFact | None) -> str:
    if fact is None:
        return "?"
    if fact.least == fact.most:
        return str(fact.least)
    return f"{fact.least}-{fact.most}"


def _sentences(rules: Rules, counts: dict[str, CountFact], allowed: list[str]) -> tuple[str, ...]:
    known = [counts[symbol] for symbol in rules.symbols if symbol in counts]
    absent = [fact.symbol for fact in known if fact.most == 0]
    amounts = [_count_in_words(rules, fact) for fact in known if fact.most > 0]
    still_in = [symbol for symbol in rules.symbols if symbol not in absent]
    sentences = []
    if absent:
        missing = none_of(symbol_name(rules, symbol) for symbol in absent)
        sentences.append(tr("There is no {symbols}.", symbols=missing))
    if amounts:
        sentences.append(tr("How many: {amounts}.", amounts=", ".join(amounts)))
    for place, symbols in enumerate(allowed, 1):
        ruled_out = [symbol for symbol in still_in if symbol not in symbols]
        if len(symbols) == 1 or len(symbols) <= len(ruled_out):
            either = any_of(_names(rules, symbols))
            sentences.append(tr("Place {number} is {symbols}.", number=place, symbols=either))
        elif ruled_out:
            neither = none_of(_names(rules, ruled_out))
            sentences.append(tr("Place {number} is not {symbols}.", number=place, symbols=neither))
    if not sentences:
        return (tr("Nothing is certain yet."),)
    return tuple(sentences)


def _names(rules: Rules, symbols: Sequence[str]) -> list[Words | str]:
    names = palette.worded_names(rules.symbols)
    return [names.get(symbol, symbol) for symbol in symbols]


def _count_in_words(rules: Rules, fact: CountFact) -> str:
    least, most = fact.least, fact.most
    name = palette.worded_names(rules.symbols).get(fact.symbol)
    if name is None:
        kind = palette.noun_for(rules.symbols).one
        name = Phrase(
            "of {kind} {symbol}", "as in: exactly 2 of digit 7", kind=kind, symbol=fact.symbol
        )
    if least == most:
        return trc("how many of a color", "exactly {number} {color}", number=least, color=name)
    if least == 0:
        return trc("how many of a color", "at most {number} {color}", number=most, color=name)
    return trc(
        "how many of a color", "{least} to {most} {color}", least=least, most=most, color=name
    )
