"""All that the coach knows about each guess of a game: the solver's figures, and the facts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from mastermind_shared.deduction.engine import facts_of_rows
from mastermind_shared.deduction.facts import Fact, Row, news_among
from mastermind_shared.deduction.grading import Grade, grade_of, slip_of
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import History, misfits

if TYPE_CHECKING:
    from mastermind_shared.solver.review import Review, Step


class Comment(NamedTuple):
    """What there is to say about one guess."""

    step: "Step"
    grade: Grade
    slip: str | None
    """Its kind of mistake, as a key of `SLIPS`."""
    contradicts: list[int]
    """The earlier rows, from 1, whose clue rules this guess out."""
    facts: tuple[Fact, ...]
    """All that is certain after it."""
    revealed: tuple[Fact, ...]
    """The facts that it brought or sharpened."""
    hard: bool = False
    """Whether it was judged as a guess in hard mode."""


def comments_on(rules: Rules, history: History, *, hard: bool = False) -> Iterator[Comment]:
    """A comment on each guess, as soon as it is ready, so that a caller can show progress."""
    from mastermind_shared.solver.review import judged_steps

    earlier: tuple[Row, ...] = ()
    for step in judged_steps(rules, history, hard=hard):
        so_far = (*earlier, (step.guess, step.feedback))
        facts = facts_of_rows(rules, so_far)
        yield Comment(
            step=step,
            grade=grade_of(step.lost),
            slip=slip_of(step, earlier),
            contradicts=misfits(step.guess, earlier),
            facts=facts,
            revealed=news_among(facts, before=facts_of_rows(rules, earlier)),
            hard=hard,
        )
        earlier = so_far


def review_from(rules: Rules, comments: list[Comment]) -> "Review":
    """The solver's verdict on the whole game, with its par."""
    from mastermind_shared.solver.review import review_of

    hard = any(comment.hard for comment in comments)
    return review_of(rules, [comment.step for comment in comments], hard=hard)
