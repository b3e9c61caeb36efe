"""A game, guess by guess, with skill told apart from luck.

*Par* is the mean number of guesses with best play. Where every guess is judged exactly, and the
limit of guesses plays no part: guesses taken = par + guesses lost - luck.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from mastermind_shared.errors import Contradiction
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, History
from mastermind_shared.language import tr
from mastermind_shared.solver.advice import Count, could_be, if_near
from mastermind_shared.solver.books import Book, book_for
from mastermind_shared.solver.codes.partitions import unsolved_parts
from mastermind_shared.solver.fits.position import Position
from mastermind_shared.solver.search.branch_and_bound import Plan, Search
from mastermind_shared.solver.search.metrics import guesses_needed
from mastermind_shared.solver.shape import PegNumbers, Shape, to_code, to_turns
from mastermind_shared.solver.strategies import best_in_time, outlook, unhurried_guess
from mastermind_shared.solver.verdicts import GameVerdict, GuessVerdict

_DECIMALS = 9
"""Figures are rounded to this, so that a guess as good as the best loses exactly nothing."""


class _Judge(Protocol):
    def best_guess(self, position: Position) -> PegNumbers: ...

    def mean_guesses(self, position: Position) -> float:
        """How many more guesses best play needs, on average."""

    def mean_guesses_with(self, position: Position, guess: PegNumbers) -> float:
        """The same if this guess comes next, counting the guess itself."""


def review_of(game: Game, steps: list[GuessVerdict]) -> GameVerdict:
    """The verdict on a game whose guesses have been judged."""
    rules, shape = game.rules, Shape.of(game)
    book = book_for(shape)
    if book is None:
        return GameVerdict(
            steps, par=float(guesses_needed(shape, np.array(rules.size))), exact=False
        )
    return GameVerdict(steps, par=book.total / rules.size, exact=book.solved_exactly)


def judged_steps(
    game: Game, history: History, *, turns: Sequence[int] = (), skipped: int = 0
) -> Iterator[GuessVerdict]:
    """The verdict on each guess after the first `skipped`, as soon as it is worked out.

    In hard mode, a guess is measured only against those that fit the clues. `turns` are the
    guesses' numbers on the board, for where missed turns lie between them.
    """
    rules, shape = game.rules, Shape.of(game)
    book = book_for(shape)
    judge: _Judge = _EstimatingJudge()
    if book is not None and book.solved_exactly:
        judge = _ExactJudge(shape, book)

    turns = turns or range(1, len(history) + 1)
    has_limit = max(turns, default=0) <= rules.guesses  # A game on paper may go on past it.
    position = Position(shape)
    played = to_turns(rules, history)
    for guess, clue in played[:skipped]:
        position = position.after(guess, clue)
    only_code = _only_code(rules, position) if skipped else None
    for turn, (guess, clue) in zip(turns[skipped:], played[skipped:], strict=True):
        left = if_near(rules.guesses - turn + 1) if has_limit else None
        if only_code is not None:
            code, feedback = to_code(rules, guess), shape.feedback(clue)
            step = _judge_with_one_left(rules, only_code, turn, code, feedback)
        else:
            step = _judge_guess(rules, judge, position._replace(left=left), turn, guess, clue)
            position = position.after(guess, clue)
            only_code = _only_code(rules, position)
        yield step._replace(is_last=left == 1)


def _only_code(rules: Rules, position: Position) -> Code | None:
    fits = position.fits()
    return to_code(rules, fits.codes[0]) if fits.counted and fits.size == 1 else None


def _judge_with_one_left(
    rules: Rules, only_code: Code, turn: int, guess: Code, feedback: Feedback
) -> GuessVerdict:
    """With one code left nothing needs searching: any other guess loses exactly one."""
    if rules.score(only_code, guess) != feedback:
        raise Contradiction(tr("No code fits every clue, so one of them is wrong."))
    is_right = guess == only_code
    return GuessVerdict(
        turn=turn,
        guess=guess,
        feedback=feedback,
        before=Count(1),
        after=Count(1),
        possible=is_right,
        best=only_code,
        best_possible=True,
        lost=0.0 if is_right else 1.0,
        luck=0.0,
    )


class _Choice(NamedTuple):
    """How a guess compares with the best one. The fields mean what they do in `GuessVerdict`."""

    best: PegNumbers
    lost: float
    risky: bool = False


def _judge_guess(
    rules: Rules, judge: _Judge, position: Position, turn: int, guess: PegNumbers, clue: int
) -> GuessVerdict:
    next_position = position.after(guess, clue)
    before = position.fits()
    after = next_position.fits()
    shape, code = position.shape, to_code(rules, guess)
    history = [(to_code(rules, pegs), shape.feedback(number)) for pegs, number in position.turns]
    possible = could_be(rules, history, code)

    if position.left == 1:
        choice = _Choice(best_in_time(position), lost=0.0 if possible else 1.0, risky=not possible)
    else:
        choice = _choice_in_time(position, guess) or _choice_by_mean(judge, position, guess)
    won = clue == shape.winning_clue
    rules_nothing_out = before.counted and after.counted and after.size == before.size
    if not won and (rules_nothing_out or guess in position.played):
        lost, luck = 1.0, 0.0  # That is certain, even where the rest is estimated.
    else:
        lost = round(max(choice.lost, 0), _DECIMALS)
        still_needed = 0 if won else judge.mean_guesses(next_position)
        luck = round(judge.mean_guesses_with(position, guess) - 1 - still_needed, _DECIMALS)

    best = code if lost == 0 else to_code(rules, choice.best)
    return GuessVerdict(
        turn=turn,
        guess=code,
        feedback=shape.feedback(clue),
        before=Count(before.size, exact=before.counted),
        after=Count(after.size, exact=after.counted),
        possible=possible,
        best=best,
        best_possible=could_be(rules, history, best),
        lost=lost,
        luck=luck,
        risky=choice.risky,
    )


def _choice_by_mean(judge: _Judge, position: Position, guess: PegNumbers) -> _Choice:
    best = judge.best_guess(position) if position.left is None else best_in_time(position)
    lost = judge.mean_guesses_with(position, guess) - judge.mean_guesses_with(position, best)
    return _Choice(best, lost)


def _choice_in_time(position: Position, guess: PegNumbers) -> _Choice | None:
    """None if the limit is far off, or the board is too large to look so far ahead."""
    if position.left is None:
        return None
    best = best_in_time(position)
    with_best, with_guess = outlook(position, best), outlook(position, guess)
    if with_best is None or with_guess is None:
        return None
    if with_guess <= with_best:
        return _Choice(guess, lost=0.0)
    codes = len(position.fits().codes)
    chance_given_away = (with_guess.losses - with_best.losses) / (codes - with_best.losses)
    more_guesses = (with_guess.total - with_best.total) / codes
    return _Choice(best, max(chance_given_away, more_guesses), risky=chance_given_away > 0)


class _ExactJudge:
    """Looks up the first two guesses in a book, and searches the later ones exactly."""

    def __init__(self, shape: Shape, book: Book) -> None:
        self._search = Search(shape)
        self._book = book

    def best_guess(self, position: Position) -> PegNumbers:
        return self._best_plan(position).guess

    def mean_guesses(self, position: Position) -> float:
        return self._best_plan(position).total / position.fits().size

    def mean_guesses_with(self, position: Position, guess: PegNumbers) -> float:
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

    def best_guess(self, position: Position) -> PegNumbers:
        return unhurried_guess(position)

    def mean_guesses(self, position: Position) -> float:
        return float(guesses_needed(position.shape, np.array(position.fits().size)))

    def mean_guesses_with(self, position: Position, guess: PegNumbers) -> float:
        fits = position.fits()
        parts = unsolved_parts(position.shape, guess, fits.codes).values()
        # The codes may be a sample, so a part's size is its share of all that fit.
        shares = np.array([len(part) for part in parts]) / len(fits.codes)
        needed_by_part = guesses_needed(position.shape, shares * fits.size)
        return 1 + float(shares @ needed_by_part)
