"""Exercises about what the clues prove. The engine of facts judges them.

An answer is right only if it is certain: a lucky guess at the hidden code does not count.
"""

from dataclasses import dataclass

from mastermind_shared.activities.lessons.answers import read_colors, read_place
from mastermind_shared.activities.lessons.exercise import RULES, Exercise
from mastermind_shared.deduction import CountFact, PlaceFact, facts_of
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.palette import COLOR_NAMES
from mastermind_shared.game.scoring import History
from mastermind_shared.text import quoted
from mastermind_shared.view.facts import fact_sentence


@dataclass(frozen=True, kw_only=True)
class RuleOutAColor(Exercise):
    """Name a color that the code cannot have."""

    reason: str

    @property
    def question(self) -> str:
        return "Which color is not in the code?"

    def objection(self, text: str) -> str | None:
        counts = _count_facts(self.history)
        for color in read_colors(text):
            fact = counts.get(color)
            if fact is None or fact.most > 0:
                return self._may_be_there(color, fact)
        return None

    def solution(self) -> str:
        counts = _count_facts(self.history)
        absent = [COLOR_NAMES[color] for color, fact in counts.items() if fact.most == 0]
        return f"There is no {' and no '.join(absent)}. {self.reason}"

    def _may_be_there(self, color: str, fact: CountFact | None) -> str:
        name = COLOR_NAMES[color]
        if fact is not None and fact.least > 0:
            return f"The code does have {name}. {fact_sentence(RULES, fact)}"
        if color not in "".join(self.guesses):
            return f"No guess has tried {name} yet, so it may still be in the code."
        return f"The clues do not rule out {name}, so it may still be in the code."


@dataclass(frozen=True, kw_only=True)
class FindThePlace(Exercise):
    """Say where a color is, when the last guess has it in all the other places."""

    color: str
    reason: str

    @property
    def question(self) -> str:
        return f"Which place has the {COLOR_NAMES[self.color]}?"

    def objection(self, text: str) -> str | None:
        answer = read_place(text)
        if _pinned_places(self.history).get(answer) == self.color:
            return None
        name = COLOR_NAMES[self.color]
        return (
            f"Guess {len(self.guesses)} has {name} in place {answer}, but it got no black. "
            f"So {name} is not there."
        )

    def solution(self) -> str:
        pinned = _pinned_places(self.history)
        place = next(place for place, color in pinned.items() if color == self.color)
        return f"Place {place} is {COLOR_NAMES[self.color]}. {self.reason}"


@dataclass(frozen=True, kw_only=True)
class FindTheColor(Exercise):
    """Say what is in a place, from two guesses that differ only there. The second does better."""

    place: int
    reason: str

    @property
    def question(self) -> str:
        return f"Which color is in place {self.place}?"

    def objection(self, text: str) -> str | None:
        answer = read_colors(text)
        if len(answer) > 1:
            raise InvalidInput(f"{quoted(text)} is more than one color. Type just one.")
        if _pinned_places(self.history).get(self.place) == answer:
            return None
        suppose = f"If place {self.place} were {COLOR_NAMES[answer]},"
        if answer == self.guesses[0][self.place - 1]:
            return f"{suppose} guess 1 would have more blacks than guess 2."
        return f"{suppose} both guesses would get the same number of blacks."

    def solution(self) -> str:
        color = _pinned_places(self.history)[self.place]
        return f"Place {self.place} is {COLOR_NAMES[color]}. {self.reason}"


def _count_facts(history: History) -> dict[str, CountFact]:
    """What is known of how often each color is in the code."""
    facts = facts_of(RULES, history)
    return {fact.symbol: fact for fact in facts if isinstance(fact, CountFact)}


def _pinned_places(history: History) -> dict[int, str]:
    """The places that can have only one color, each with that color."""
    pinned = {}
    for fact in facts_of(RULES, history):
        if isinstance(fact, PlaceFact) and len(fact.symbols) == 1:
            pinned[fact.place] = fact.symbols
    return pinned
