"""Exercises about what the clues prove. Their hints and solutions are the engine's steps.

An answer is right only if it is certain: a lucky guess at the hidden code does not count.
"""

from dataclasses import dataclass
from functools import cached_property

from mastermind_shared.activities.lessons.asking import Ask
from mastermind_shared.activities.lessons.attempt import Attempt
from mastermind_shared.activities.lessons.exercise import RULES, GameExercise
from mastermind_shared.activities.tapping import TapRow
from mastermind_shared.deduction.code_sets import code_sets_of
from mastermind_shared.deduction.listed import codes_fitting
from mastermind_shared.deduction.steps import Claim, Reasoning, Step, numbered
from mastermind_shared.deduction.steps.claims import as_facts, opposite
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import tr
from mastermind_shared.view.reasons import Passage, hint_passages, step_passages, terms_of
from mastermind_shared.view.reasons.reasons import reason_for
from mastermind_shared.view.reasons.statements import clauses, sentences

_TERMS = terms_of(RULES)


@dataclass(frozen=True, kw_only=True)
class Deduce(GameExercise):
    """Name a color or a place that the clues make certain."""

    ask: Ask

    @property
    def question(self) -> str:
        return str(self.ask.question)

    @property
    def taps(self) -> list[TapRow]:
        return [self.ask.taps]

    @cached_property
    def chain(self) -> tuple[Step, ...]:
        """The easiest way to a right answer."""
        answers = self.ask.claims.values()
        return Reasoning(RULES).to_any(lambda claim: claim in answers, numbered(self.history)).steps

    def hints(self, attempt: Attempt) -> list[Passage]:
        return hint_passages(_TERMS, self.chain)

    def objection(self, text: str) -> str | None:
        for claim in self.ask.read(text):
            against = self._code_where(opposite(claim))
            if against is not None:
                return self._why_not(claim, against)
        return None

    def solution(self) -> list[Passage]:
        claims = self.ask.claims.values()
        certain = [claim for claim in claims if self._code_where(opposite(claim)) is None]
        passages = [Passage(" ".join(sentences(_TERMS, certain)))]
        for step in self.chain:
            passages += step_passages(_TERMS, step)
        return passages

    def _why_not(self, claim: Claim, against: Code) -> str:
        """`against` fits every clue, and the claim is false of it."""
        denial = opposite(claim)
        fact = clauses(_TERMS, [denial])
        could_be = tr("The code could be {code}, which fits every clue.", code=against)
        example = f"{could_be} {tr('Then {conclusion}.', conclusion=fact)}"
        if self._code_where(claim) is not None:
            return f"{tr('We cannot be sure of that.')} {example}"
        rows = numbered(self.history)
        steps = Reasoning(RULES).to_any(lambda each: each == denial, rows, "two_rows").steps
        if not steps:
            return example
        return f"{reason_for(_TERMS, steps[-1])} {tr('So {conclusion}.', conclusion=fact)}"

    def _code_where(self, claim: Claim) -> Code | None:
        """A code that fits every clue, and of which a claim is true."""
        sets = code_sets_of(RULES)
        agreeing = sets.fitting_facts(as_facts(RULES, [claim], rows=()))
        codes = codes_fitting(RULES, self.history) & agreeing
        return sets.one_of(codes) if codes else None
