"""The facts of a game, on a board of any size."""

from functools import lru_cache

from mastermind_shared.deduction.facts import Fact, Row, choices_left, difficulty, subject_of
from mastermind_shared.deduction.listed import MOST_SECRETS, listed_facts
from mastermind_shared.game.notation import possible_feedback
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import History


def facts_of(rules: Rules, history: History) -> tuple[Fact, ...]:
    """All that is certain, simplest first, or `Contradiction` if no code fits the clues.

    On a board that is too large to list, these are only the facts that have a short proof.
    """
    return _facts_of(rules, _checked(rules, history))


def new_facts(rules: Rules, history: History) -> tuple[Fact, ...]:
    """The facts that the last row brought or sharpened, simplest first."""
    rows = _checked(rules, history)
    choices_before = {subject_of(fact): choices_left(fact) for fact in _facts_of(rules, rows[:-1])}
    news = []
    for fact in _facts_of(rules, rows):
        if choices_left(fact) != choices_before.get(subject_of(fact)):
            news.append(fact)
    return tuple(news)


def _checked(rules: Rules, history: History) -> tuple[Row, ...]:
    """A history that can be a cache's key, or `InvalidInput` if a guess or clue is not allowed."""
    return tuple(
        (rules.parse(guess), possible_feedback(*clue, rules.pegs)) for guess, clue in history
    )


@lru_cache(maxsize=256)
def _facts_of(rules: Rules, rows: tuple[Row, ...]) -> tuple[Fact, ...]:
    if not rows or rules.size > MOST_SECRETS:
        return ()
    return tuple(sorted(listed_facts(rules, rows), key=difficulty))
