"""A game, guess by guess, with skill told apart from luck.

Where every guess is judged exactly: guesses taken = par + guesses lost - luck.
"""

from typing import NamedTuple

import numpy as np

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, History
from mastermind_shared.solver import Count, could_be, suggest
from mastermind_shared.solver.books import Book, book_for
from mastermind_shared.solver.metrics import guesses_needed
from mastermind_shared.solver.partitions import unsolved
from mastermind_shared.solver.position import Position
from mastermind_shared.solver.search import Search
from mastermind_shared.solver.shape import Pegs, Shape, to_code, to_pegs, to_rows


class Step(NamedTuple):
    guess: Code
    feedback: Feedback
    before: Count
    after: Count
    possible: bool
    """Whether it could have been the secret."""
    best: Code
    """The best guess there, which is this one if none is better."""
    lost: float
    """How many more guesses it needs than the best, on average."""
    luck: float
    """How many guesses its clue saved, against an average clue."""


class Review(NamedTuple):
    steps: list[Step]
    par: float
    """The mean number of guesses with best play."""
    exact: bool
    """Whether it is worked out, or estimated."""


def review(rules: Rules, history: History) -> Review:
    book = book_for(shape := Shape.of(rules))
    judge = _Exact(shape, book) if book and book.openings else _Estimate(rules)
    position, steps = Position(shape), []
    par = book.total / rules.size if book else judge.needed(position)
    for turn, (guess, clue) in enumerate(to_rows(rules, history)):
        after = position.after(guess, clue)
        before, left, best = position.fits(), after.fits(), judge.best(position)
        expected = judge.needed_with(position, guess)
        lost = round(max(expected - judge.needed_with(position, best), 0), 9)
        code = to_code(rules, guess)
        steps.append(
            Step(
                code,
                shape.feedback(clue),
                Count(before.size, before.counted),
                Count(left.size, left.counted),
                could_be(rules, history[:turn], code),
                to_code(rules, best) if lost else code,
                lost,
                round(expected - 1 - (0 if clue == shape.win else judge.needed(after)), 9),
            )
        )
        position = after
    return Review(steps, par, isinstance(judge, _Exact))


class _Exact:
    def __init__(self, shape: Shape, book: Book) -> None:
        self._search = Search(shape)
        self._book = book

    def best(self, position: Position) -> Pegs:
        return self._solved(position)[1]

    def needed(self, position: Position) -> float:
        return self._solved(position)[0] / position.fits().size

    def _solved(self, position: Position) -> tuple[int, Pegs]:
        if not position.rows:
            return self._book.total, self._book.move(()) or ()
        if len(position.rows) == 1:
            return self._book.reply(position.shape, *position.rows[0])
        return self._search.best(position.fits().codes, position.played)

    def needed_with(self, position: Position, guess: Pegs) -> float:
        codes = position.fits().codes
        if not position.rows:
            return self._book.opening_total(guess) / len(codes)
        if guess == self.best(position):
            return self.needed(position)
        return self._search.total_with(guess, codes, position.played) / len(codes)


class _Estimate:
    """It looks one guess ahead, and prices what is left by its size."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def best(self, position: Position) -> Pegs:
        rules, shape = self._rules, position.shape
        history = [(to_code(rules, guess), shape.feedback(clue)) for guess, clue in position.rows]
        return to_pegs(rules, suggest(rules, history))

    def needed(self, position: Position) -> float:
        return float(guesses_needed(position.shape, np.array(position.fits().size)))

    def needed_with(self, position: Position, guess: Pegs) -> float:
        fits = position.fits()
        parts = unsolved(position.shape, guess, fits.codes).values()
        shares = np.array([len(part) for part in parts]) / len(fits.codes)
        return 1 + float(shares @ guesses_needed(position.shape, shares * fits.size))
