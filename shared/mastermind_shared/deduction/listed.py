"""Every fact of a board whose secrets can all be listed."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec.structs import replace

from mastermind_shared.deduction.bitsets import Bits
from mastermind_shared.deduction.code_sets import code_sets_of
from mastermind_shared.deduction.facts import Fact, Proof, ScoredGuess
from mastermind_shared.deduction.proofs import shortest_proof
from mastermind_shared.errors import Contradiction
from mastermind_shared.game.rows import checked_rows
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History
from mastermind_shared.language import tr

MOST_SECRETS = 300_000
"""A board with more secrets than this is not listed."""


@lru_cache(maxsize=512)
def _fitting(rules: Rules, row: ScoredGuess) -> Bits:
    """The secrets that would give a row's guess its clue."""
    guess, clue = row
    return code_sets_of(rules).fitting_row(guess, clue)


def can_be_listed(rules: Rules) -> bool:
    """Whether a board has few enough secrets to keep track of every one."""
    return rules.size <= MOST_SECRETS


def codes_fitting(rules: Rules, history: History) -> Bits:
    """The secrets that fit every row, or `Contradiction` if none does."""
    rows = checked_rows(rules, history)
    left = code_sets_of(rules).common(_fitting(rules, row) for row in rows)
    if not left:
        raise Contradiction(tr("No code fits every clue, so one of them is wrong."))
    return left


def part_sizes(rules: Rules, history: History, guess: Code) -> tuple[int, ...]:
    """How many codes would still fit after each clue that this guess can get, the most first."""
    parts = code_sets_of(rules).parts(guess, codes_fitting(rules, history))
    return tuple(sorted((part.size for part in parts), reverse=True))


def listed_facts(rules: Rules, rows: tuple[ScoredGuess, ...]) -> Iterator[Fact]:
    """Every fact that follows from the rows, or `Contradiction` if no code fits them."""
    sets = code_sets_of(rules)
    fitting = {number: _fitting(rules, row) for number, row in enumerate(rows, start=1)}
    for fact in sets.facts_about(codes_fitting(rules, rows)):
        wrong = sets.everything ^ sets.fitting_facts([fact])
        yield replace(fact, rows=_rows_against(wrong, fitting))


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
