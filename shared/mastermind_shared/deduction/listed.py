"""Every fact of a board whose secrets can all be listed."""

import itertools
from collections.abc import Iterator, Mapping
from functools import lru_cache

from mastermind_shared.deduction.bitsets import Bits, Counts, at_least, in_exactly
from mastermind_shared.deduction.facts import CountFact, Fact, PlaceFact, Proof, Row, count_range
from mastermind_shared.deduction.proofs import shortest_proof
from mastermind_shared.errors import Contradiction
from mastermind_shared.game.rules import Rules

MOST_SECRETS = 300_000
"""A board with more secrets than this is not listed."""


class _Secrets:
    """All the secrets of a board, sorted by what they have in each place and how often."""

    def __init__(self, rules: Rules) -> None:
        self.everything = (1 << rules.size) - 1
        pegs = _every_secret(rules)
        self.holding: list[dict[str, Bits]] = []
        """For each place and symbol, the secrets that have the symbol there."""
        for place in range(rules.pegs):
            column = pegs[place :: rules.pegs]
            self.holding.append(
                {symbol: _where(symbol, column, rules.symbols) for symbol in rules.symbols}
            )

        tiers = {}
        for symbol in rules.symbols:
            tiers[symbol] = at_least([place[symbol] for place in self.holding], self.everything)
        self.counts = Counts(tiers, self.everything)


def _every_secret(rules: Rules) -> str:
    """The secrets, written one after another."""
    if rules.repeats:
        return "".join(map("".join, itertools.product(rules.symbols, repeat=rules.pegs)))
    return "".join(map("".join, itertools.permutations(rules.symbols, rules.pegs)))


def _where(symbol: str, column: str, symbols: str) -> Bits:
    """A bit for each character of a column, which is set where that is the symbol."""
    to_binary = {ord(other): "1" if other == symbol else "0" for other in symbols}
    return int(column.translate(to_binary), 2)


_secrets_of = lru_cache(maxsize=8)(_Secrets)


@lru_cache(maxsize=512)
def _fitting(rules: Rules, row: Row) -> Bits:
    """The secrets that would give a row's guess its clue."""
    secrets = _secrets_of(rules)
    guess, clue = row
    in_place = [secrets.holding[place][symbol] for place, symbol in enumerate(guess)]
    right_exact = in_exactly(clue.exact, in_place, secrets.everything)
    return right_exact & secrets.counts.sharing(guess, clue.exact + clue.partial)


def listed_facts(rules: Rules, rows: tuple[Row, ...]) -> Iterator[Fact]:
    """Every fact that follows from the rows, or `Contradiction` if no code fits them."""
    secrets = _secrets_of(rules)
    fitting = {number: _fitting(rules, row) for number, row in enumerate(rows, start=1)}
    left = secrets.everything
    for fit_row in fitting.values():
        left &= fit_row
    if not left:
        raise Contradiction("No code fits every clue, so one of them is wrong.")

    for symbol in rules.symbols:
        least, most = secrets.counts.range_among(symbol, left)
        if (least, most) != count_range(rules):
            wrong = secrets.counts.outside(symbol, least, most)
            yield CountFact(symbol, least, most, _rows_against(wrong, fitting))

    for place, holding in enumerate(secrets.holding, start=1):
        symbols = "".join(symbol for symbol in rules.symbols if holding[symbol] & left)
        if symbols != rules.symbols:
            wrong = secrets.everything
            for symbol in symbols:
                wrong ^= holding[symbol]
            yield PlaceFact(place, symbols, _rows_against(wrong, fitting))


def _rows_against(wrong: Bits, fitting: Mapping[int, Bits]) -> Proof:
    """The fewest rows that rule out all of the wrong secrets."""

    def proves(rows: Proof) -> bool:
        left = wrong
        for row in rows:
            left &= fitting[row]
            if not left:
                return True
        return False

    return shortest_proof(tuple(fitting), proves)
