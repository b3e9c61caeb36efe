"""The codes of a board that fit a row or a fact, and the facts that hold for a set of codes."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from mastermind_shared.deduction.bitsets import Bits, Counts, at_least, in_exactly
from mastermind_shared.deduction.facts import CountFact, Fact, PlaceFact, count_range
from mastermind_shared.game.marks import matches_of
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import (
    EXACT_MARK,
    MISS_MARK,
    PARTIAL_MARK,
    Code,
    Feedback,
    MarkedFeedback,
)
from mastermind_shared.game.secret_codes import every_secret


class Part(NamedTuple):
    """The codes that give one clue to a guess."""

    clue: Feedback
    codes: Bits

    @property
    def size(self) -> int:
        return self.codes.bit_count()


def is_one_code(codes: Bits) -> bool:
    return codes.bit_count() == 1


class CodeSets:
    """The sets of one board whose secrets can all be listed. Get it from `code_sets_of`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.everything: Bits = (1 << rules.size) - 1
        all_pegs = "".join(every_secret(rules))
        self._at_place = [
            _sets_by_symbol(all_pegs[place :: rules.pegs], rules.symbols)
            for place in range(rules.pegs)
        ]
        """`_at_place[0]["R"]` is the codes that start with red."""
        tiers = {}
        for symbol in rules.symbols:
            tiers[symbol] = at_least([place[symbol] for place in self._at_place], self.everything)
        self._counts = Counts(tiers, self.everything)

    @cached_property
    def codes(self) -> list[Code]:
        """Every secret. The list is far larger than the sets, so it is kept only once asked for."""
        return every_secret(self._rules)

    def fitting_row(self, guess: Code, feedback: Feedback) -> Bits:
        """The codes that would give this guess this clue."""
        if feedback.marks is not None:
            return self._fitting_marks(guess, feedback.marks)
        right_exact = in_exactly(feedback.exact, self._in_place(guess), self.everything)
        return right_exact & self._counts.sharing(guess, feedback.exact + feedback.partial)

    def parts(self, guess: Code, codes: Bits) -> Iterator[Part]:
        """These codes, grouped by the clue that they would give to a guess.

        They come one by one, since all those of a large board by place would fill 300 MB.
        """
        if self._rules.clues == "places":
            for marks, part in self._parts_by_exact_marks(guess, codes).items():
                yield from self._parts_by_partial_marks(guess, marks, part)
            return
        for matches in range(self._rules.pegs + 1):
            sharing = codes & self._counts.sharing(guess, matches)
            in_place = at_least(self._in_place(guess), sharing)
            for exact in range(matches + 1):
                part = in_place[exact] ^ in_place[exact + 1]
                if part:
                    yield Part(Feedback(exact, matches - exact), part)

    def one_of(self, codes: Bits) -> Code:
        """The first of some codes, in symbol order."""
        first = 1 << (codes.bit_length() - 1)
        return "".join(self.symbols_at(place, first) for place in range(1, self._rules.pegs + 1))

    def fitting_facts(self, facts: Iterable[Fact]) -> Bits:
        """The codes of which all of these facts are true."""
        return self.common(map(self._fitting_fact, facts))

    def common(self, sets: Iterable[Bits]) -> Bits:
        """The codes that are in all of these sets."""
        codes = self.everything
        for other in sets:
            codes &= other
        return codes

    def facts_about(self, codes: Bits) -> Iterator[Fact]:
        """All that is true of every one of these codes. The facts cite no rows."""
        rules = self._rules
        for symbol in rules.symbols:
            least, most = self._counts.range_among(symbol, codes)
            if (least, most) != count_range(rules):
                yield CountFact(symbol, least, most, rows=())
        for place in range(1, rules.pegs + 1):
            symbols = self.symbols_at(place, codes)
            if symbols != rules.symbols:
                yield PlaceFact(place, symbols, rows=())

    def symbols_at(self, place: int, codes: Bits) -> str:
        """The symbols that these codes have in a place, which counts from 1."""
        holding = self._at_place[place - 1]
        return "".join(symbol for symbol in holding if holding[symbol] & codes)

    def _in_place(self, guess: Code) -> list[Bits]:
        """For each peg of a guess, the codes that match it exactly."""
        return [self._at_place[place][symbol] for place, symbol in enumerate(guess)]

    def _fitting_marks(self, guess: Code, marks: str) -> Bits:
        codes = self._counts.allowed_by_marks(guess, marks)
        for mark, in_place in zip(marks, self._in_place(guess), strict=True):
            if mark == EXACT_MARK:
                codes &= in_place
            else:
                codes &= ~in_place
        return codes

    def _parts_by_exact_marks(self, guess: Code, codes: Bits) -> dict[str, Bits]:
        parts = {"": codes}
        for in_place in self._in_place(guess):
            finer = {}
            for marks, part in parts.items():
                finer[marks + EXACT_MARK] = part & in_place
                finer[marks + MISS_MARK] = part & ~in_place
            parts = {marks: part for marks, part in finer.items() if part}
        return parts

    def _parts_by_partial_marks(self, guess: Code, exact_marks: str, codes: Bits) -> list[Part]:
        """Split codes with the same exact matches as scoring does, from the left."""
        parts = {exact_marks: codes}
        for place, symbol in enumerate(guess):
            for marks, part in list(parts.items()):
                if marks[place] == EXACT_MARK:
                    continue
                has_another = self._counts.having(symbol, matches_of(symbol, guess, marks) + 1)
                parts[marks[:place] + PARTIAL_MARK + marks[place + 1 :]] = part & has_another
                parts[marks] = part & ~has_another
            parts = {marks: part for marks, part in parts.items() if part}
        return [Part(MarkedFeedback(marks), part) for marks, part in parts.items()]

    def _fitting_fact(self, fact: Fact) -> Bits:
        if isinstance(fact, CountFact):
            return self.everything ^ self._counts.outside(fact.symbol, fact.least, fact.most)
        codes = 0
        for symbol in fact.symbols:
            codes |= self._at_place[fact.place - 1][symbol]
        return codes


@lru_cache(maxsize=8)
def code_sets_of(rules: Rules) -> CodeSets:
    return CodeSets(rules)


def _sets_by_symbol(column: str, symbols: str) -> dict[str, Bits]:
    """`column` has one peg of every code. A symbol's set has a 1 wherever the symbol stands."""
    sets = {}
    for symbol in symbols:
        bits = "".join("1" if other == symbol else "0" for other in symbols)
        sets[symbol] = int(column.translate(str.maketrans(symbols, bits)), base=2)
    return sets
