"""What follows from some rows by a few rules that are always right."""

from functools import lru_cache

from mastermind_shared.deduction.facts import (
    CountFact,
    Fact,
    PlaceFact,
    ScoredGuess,
    Subject,
    count_range,
)
from mastermind_shared.deduction.large.multisets import multisets_fitting, multisets_of
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import EXACT_MARK


@lru_cache(maxsize=2048)
def conclusions(rules: Rules, rows: tuple[ScoredGuess, ...]) -> dict[Subject, Fact]:
    """Facts that follow from these rows, which some code must fit. They cite no rows."""
    counts = multisets_of(rules).counts
    multisets = multisets_fitting(rules, rows)
    ranges = {symbol: counts.range_among(symbol, multisets) for symbol in rules.symbols}

    facts: dict[Subject, Fact] = {}
    for symbol, (least, most) in ranges.items():
        if (least, most) != count_range(rules):
            facts[symbol] = CountFact(symbol, least, most, rows=())
    for place, allowed in enumerate(_allowed_by_place(rules, rows, ranges), start=1):
        if len(allowed) < rules.colors:
            symbols = "".join(symbol for symbol in rules.symbols if symbol in allowed)
            facts[place] = PlaceFact(place, symbols, rows=())
    return facts


def allowed_by_marks(rules: Rules, rows: tuple[ScoredGuess, ...]) -> list[set[str]]:
    """The symbols that each place's own marks leave it. Without marks, that is all of them."""
    places = [set(rules.symbols) for _ in range(rules.pegs)]
    for guess, clue in rows:
        if clue.marks is None:
            continue
        for allowed, symbol, mark in zip(places, guess, clue.marks, strict=True):
            if mark == EXACT_MARK:
                allowed.intersection_update(symbol)
            else:
                allowed.discard(symbol)
    return places


def _allowed_by_place(
    rules: Rules, rows: tuple[ScoredGuess, ...], ranges: dict[str, tuple[int, int]]
) -> list[set[str]]:
    """Each clue and each count says in how many places the code agrees with some row of pegs."""
    agreements = [(guess, clue.exact, clue.exact) for guess, clue in rows]
    for symbol, (least, most) in ranges.items():
        agreements.append((symbol * rules.pegs, least, most))

    places = allowed_by_marks(rules, rows)
    while True:
        choices_before = sum(map(len, places))
        for pegs, least, most in agreements:
            _narrow(places, pegs, least, most)
        if sum(map(len, places)) == choices_before:
            return places


def _narrow(places: list[set[str]], pegs: str, least: int, most: int) -> None:
    """Use that from `least` to `most` of these pegs are right and in place."""
    sure = 0
    unsure = []
    for allowed, symbol in zip(places, pegs, strict=True):
        if symbol not in allowed:
            continue
        if len(allowed) == 1:
            sure += 1
        else:
            unsure.append((allowed, symbol))

    if sure == most:
        for allowed, symbol in unsure:
            allowed.remove(symbol)
    elif sure + len(unsure) == least:
        for allowed, symbol in unsure:
            allowed.intersection_update(symbol)
