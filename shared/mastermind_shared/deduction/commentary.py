"""All that the coach knows about each guess of a board: its grade, and the facts."""

from collections.abc import Iterator
from typing import NamedTuple

from mastermind_shared.deduction.engine import facts_of_rows
from mastermind_shared.deduction.facts import Fact, ScoredGuess, news_among, on_board
from mastermind_shared.deduction.grading import GuessGrade, graded_guesses
from mastermind_shared.room.played_board import PlayedBoard


class Comment(NamedTuple):
    """What there is to say about one guess. Its rows are numbered as on the board."""

    graded: GuessGrade
    facts: tuple[Fact, ...]
    """All that is certain after it."""
    revealed: tuple[Fact, ...]
    """The facts that it brought or sharpened."""


def comments_on(board: PlayedBoard) -> Iterator[Comment]:
    """A comment on each guess, as soon as it is ready, so that a caller can show progress."""
    turns = board.turns
    rows: tuple[ScoredGuess, ...] = ()
    before: tuple[Fact, ...] = ()
    for graded in graded_guesses(board):
        rows = (*rows, (graded.step.guess, graded.step.feedback))
        facts = tuple(on_board(fact, turns) for fact in facts_of_rows(board.rules, rows))
        yield Comment(graded, facts, revealed=news_among(facts, before))
        before = facts
