"""The facts of a large board, gathered row by row, so that none is lost once it is proved."""

from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from mastermind_shared.deduction.facts import Fact, Proof, ScoredGuess, Subject, implies, subject_of
from mastermind_shared.deduction.large.inference import conclusions
from mastermind_shared.deduction.large.witnesses import has_witness
from mastermind_shared.deduction.proofs import needed_rows
from mastermind_shared.game.rules import Rules

_LONGEST_PROOF = 6
"""In rows. Nobody can follow a longer one, and its witnesses are slow to find."""


@lru_cache(maxsize=256)
def provable_facts(rules: Rules, rows: tuple[ScoredGuess, ...]) -> dict[Subject, Fact]:
    """Facts with a short proof that has no row to spare. Some code must fit the rows."""
    if not rows:
        return {}
    facts = dict(provable_facts(rules, rows[:-1]))

    for subject, claim in conclusions(rules, rows[-1:]).items():
        fact = replace(claim, rows=(len(rows),))
        if _is_better(fact, than=facts.get(subject)):
            facts[subject] = fact

    claims_before = conclusions(rules, rows[:-1])
    for subject, claim in conclusions(rules, rows).items():
        if claim == claims_before.get(subject) or implies(facts.get(subject), claim):
            continue
        proof = _proof_of(claim, rules, rows)
        if proof is not None:
            facts[subject] = replace(claim, rows=proof)
    return facts


def _is_better(fact: Fact, than: Fact | None) -> bool:
    """Whether a fact says more than another, or says the same with fewer rows."""
    if than is None:
        return True
    if not implies(fact, than):
        return False
    return not implies(than, fact) or len(fact.rows) < len(than.rows)


def _proof_of(claim: Fact, rules: Rules, rows: tuple[ScoredGuess, ...]) -> Proof | None:
    """None if the proof is too long, or if one of its rows could not be shown to be needed."""

    def cited(proof: Proof) -> tuple[ScoredGuess, ...]:
        return tuple(rows[number - 1] for number in proof)

    def proves(proof: Proof) -> bool:
        return implies(conclusions(rules, cited(proof)).get(subject_of(claim)), claim)

    needed = needed_rows(tuple(range(1, len(rows) + 1)), proves)
    proof = tuple(sorted(islice(needed, _LONGEST_PROOF + 1)))
    if len(proof) > _LONGEST_PROOF:
        return None
    for dropped in proof:
        others = tuple(number for number in proof if number != dropped)
        if not has_witness(rules, cited(others), claim):
            return None
    return proof
