"""Showing that some rows do not prove a fact, by a *witness*: a code that fits them and breaks it.

The search has a fixed budget of steps, so finding no witness shows nothing.
"""

from mastermind_shared.deduction.facts import CountFact, Fact, ScoredGuess
from mastermind_shared.deduction.large.inference import allowed_by_marks
from mastermind_shared.deduction.large.multisets import multisets_fitting, multisets_of
from mastermind_shared.game.rules import Rules

_MULTISETS_TRIED = 8
_STEPS_PER_MULTISET = 150


def has_witness(rules: Rules, rows: tuple[ScoredGuess, ...], fact: Fact) -> bool:
    """Whether a code was found that fits these rows, and of which the fact is false."""
    multisets = multisets_of(rules)
    allowed = allowed_by_marks(rules, rows)
    if isinstance(fact, CountFact):
        wrong = multisets.counts.outside(fact.symbol, fact.least, fact.most)
    else:
        lost = allowed[fact.place - 1].difference(fact.symbols)
        allowed[fact.place - 1] = lost
        wrong = 0
        for symbol in lost:
            wrong |= multisets.counts.outside(symbol, least=0, most=0)

    candidates = multisets.some_of(wrong & multisets_fitting(rules, rows), _MULTISETS_TRIED)
    return any(_Arranger(rows, allowed).can_arrange(pegs) for pegs in candidates)


class _Arranger:
    """Puts pegs into places one by one, until each guess has as many exact matches as its clue."""

    def __init__(self, rows: tuple[ScoredGuess, ...], allowed: list[set[str]]) -> None:
        self._guesses = [guess for guess, _ in rows]
        self._exact = [clue.exact for _, clue in rows]
        self._allowed = allowed
        self._steps_left = _STEPS_PER_MULTISET

    def can_arrange(self, pegs: str) -> bool:
        fussiest_first = sorted(range(len(pegs)), key=lambda place: len(self._allowed[place]))
        return self._can_fill(fussiest_first, pegs, self._exact)

    def _can_fill(self, places: list[int], pegs: str, owed: list[int]) -> bool:
        """`owed` is, for each guess, the exact matches that these places must still give it."""
        if not places:
            return not any(owed)
        self._steps_left -= 1
        if self._steps_left < 0 or not self._is_within_reach(places, pegs, owed):
            return False

        place, *later = places
        options = []
        for symbol in set(pegs).intersection(self._allowed[place]):
            still_owed = self._owed_after(place, symbol, owed)
            if min(still_owed, default=0) >= 0:
                options.append((sum(still_owed), symbol, still_owed))
        for _, symbol, still_owed in sorted(options):
            if self._can_fill(later, pegs.replace(symbol, "", 1), still_owed):
                return True
        return False

    def _owed_after(self, place: int, symbol: str, owed: list[int]) -> list[int]:
        still_owed = list(owed)
        for index, guess in enumerate(self._guesses):
            if guess[place] == symbol:
                still_owed[index] -= 1
        return still_owed

    def _is_within_reach(self, places: list[int], pegs: str, owed: list[int]) -> bool:
        for guess, matches in zip(self._guesses, owed, strict=True):
            if matches and sum(guess[place] in pegs for place in places) < matches:
                return False
        return True
