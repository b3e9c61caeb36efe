"""A game, guess by guess, with skill told apart from luck.

*Par* is the mean number of guesses with best play. Where every guess is judged exactly:
guesses taken = par + guesses lost - luck.
"""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

import numpy as np

from mastermind_shared.errors import Contradiction
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, History
from mastermind_shared.solver.advice import Count, could_be, suggest
from mastermind_shared.solver.books import Book, book_for
from mastermind_shared.solver.codes.partitions import unsolved_parts
from mastermind_shared.solver.fits.position import Position
from mastermind_shared.solver.search.branch_and_bound import Plan, Search
from mastermind_shared.solver.search.metrics import guesses_needed
from mastermind_shared.solver.shape import Pegs, Shape, to_code, to_pegs, to_turns

_DECIMALS = 9
"""Figures are rounded to this, so that a guess as good as the best loses exactly nothing."""


class Step(NamedTuple):
    """The verdict on one guess."""

    guess: Code
    feedback: Feedback
    before: Count
    """How many codes fitted before it."""
    after: Count
    """How many fit after its clue."""
    possible: bool
    """Whether it could have been the secret."""
    best: Code
    """The best guess there, which is this one if none is better."""
    lost: float
    """How many more guesses it needs than the best, on average."""
    luck: float
    """How many guesses its clue saved, against an average clue."""


class Review(NamedTuple):
    """The verdict on a game."""

    steps: list[Step]
    par: float
    """The mean number of guesses with best play."""
    exact: bool
    """True if the figures are worked out, and False if they are estimates."""


class _Judge(Protocol):
    def best_guess(self, position: Position) -> Pegs: ...

    def mean_guesses(self, position: Position) -> float:
        """How many more guesses best play needs, on average."""

    def mean_guesses_with(self, position: Position, guess: Pegs) -> float:
        """The same if this guess comes next, counting the guess itself."""


def review(rules: Rules, history: History, *, hard: bool = False) -> Review:
    """Judge every guess of a game, or raise `Contradiction` if no code fits its clues."""
    return review_of(rules, list(judged_steps(rules, history, hard=hard)), hard=hard)


def review_of(rules: Rules, steps: list[Step], *, hard: bool = False) -> Review:
    """The verdict on a game whose guesses have been judged."""
    shape = Shape.of(rules, hard=hard)
    book = book_for(shape)
    if book is None:
        return Review(steps, par=float(guesses_needed(shape, np.array(rules.size))), exact=False)
    return Review(steps, par=book.total / rules.size, exact=book.solved_exactly)


def judged_steps(rules: Rules, history: History, *, hard: bool = False) -> Iterator[Step]:
    """The verdict on each guess, as soon as it is worked out.

    In hard mode, a guess is measured only against those that fit the clues.
    """
    shape = Shape.of(rules, hard=hard)
    book = book_for(shape)
    judge: _Judge = _EstimatingJudge(rules)
    if book is not None and book.solved_exactly:
        judge = _ExactJudge(shape, book)

    position = Position(shape)
    only_code = None
    for guess, clue in to_turns(rules, history):
        if only_code is not None:
            yield _judge_with_one_left(
                rules, only_code, to_code(rules, guess), shape.feedback(clue)
            )
            continue
        yield _judge_guess(rules, judge, position, guess, clue)
        position = position.after(guess, clue)
        fits = position.fits()
        if fits.complete and fits.size == 1:
            only_code = to_code(rules, fits.codes[0])


def _judge_with_one_left(rules: Rules, only_code: Code, guess: Code, feedback: Feedback) -> Step:
    """With one code left nothing needs searching: any other guess loses exactly one."""
    if rules.score(only_code, guess) != feedback:
        raise Contradiction("No code fits every clue, so one of them is wrong.")
    is_right = guess == only_code
    return Step(
        guess=guess,
        feedback=feedback,
        before=Count(1),
        after=Count(1),
        possible=is_right,
        best=only_code,
        lost=0.0 if is_right else 1.0,
        luck=0.0,
    )


def _judge_guess(rules: Rules, judge: _Judge, position: Position, guess: Pegs, clue: int) -> Step:
    next_position = position.after(guess, clue)
    before = position.fits()
    after = next_position.fits()

    best = judge.best_guess(position)
    won = clue == position.shape.winning_clue
    rules_nothing_out = before.complete and after.size == before.size
    if not won and (rules_nothing_out or guess in position.played):
        lost, luck = 1.0, 0.0  # That is certain, even where the rest is estimated.
    else:
        expected = judge.mean_guesses_with(position, guess)
        lost = round(max(expected - judge.mean_guesses_with(position, best), 0), _DECIMALS)
        still_needed = 0 if won else judge.mean_guesses(next_position)
        luck = round(expected - 1 - still_needed, _DECIMALS)
    if lost == 0:
        best = guess

    code = to_code(rules, guess)
    return Step(
        guess=code,
        feedback=position.shape.feedback(clue),
        before=Count(before.size, exact=before.counted),
        after=Count(after.size, exact=after.counted),
        possible=could_be(rules, _history_of(rules, position), code),
        best=to_code(rules, best),
        lost=lost,
        luck=luck,
    )


def _history_of(rules: Rules, position: Position) -> History:
    shape = position.shape
    return [(to_code(rules, guess), shape.feedback(clue)) for guess, clue in position.turns]


class _ExactJudge:
    """Looks up the first two guesses in a book, and searches the later ones exactly."""

    def __init__(self, shape: Shape, book: Book) -> None:
        self._search = Search(shape)
        self._book = book

    def best_guess(self, position: Position) -> Pegs:
        return self._best_plan(position).guess

    def mean_guesses(self, position: Position) -> float:
        return self._best_plan(position).total / position.fits().size

    def mean_guesses_with(self, position: Position, guess: Pegs) -> float:
        codes = position.fits().codes
        if not position.turns:
            return self._book.opening_total(guess) / len(codes)
        if guess == self.best_guess(position):
            return self.mean_guesses(position)
        return self._search.total_with(guess, codes, position.played) / len(codes)

    def _best_plan(self, position: Position) -> Plan:
        if not position.turns:
            best_opening = self._book.move(turns=())
            assert best_opening is not None
            return Plan(self._book.total, best_opening)
        if len(position.turns) == 1:
            opening, clue = position.turns[0]
            total, reply = self._book.reply(position.shape, opening, clue)
            return Plan(total, reply)
        return self._search.best(position.fits().codes, position.played)


class _EstimatingJudge:
    """Looks one guess ahead, and estimates what each part needs from its size."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def best_guess(self, position: Position) -> Pegs:
        history = _history_of(self._rules, position)
        return to_pegs(self._rules, suggest(self._rules, history, hard=position.shape.hard))

    def mean_guesses(self, position: Position) -> float:
        return float(guesses_needed(position.shape, np.array(position.fits().size)))

    def mean_guesses_with(self, position: Position, guess: Pegs) -> float:
        fits = position.fits()
        parts = unsolved_parts(position.shape, guess, fits.codes).values()
        # The codes may be a sample, so a part's size is its share of all that fit.
        shares = np.array([len(part) for part in parts]) / len(fits.codes)
        needed_by_part = guesses_needed(position.shape, shares * fits.size)
        return 1 + float(shares @ needed_by_part)
