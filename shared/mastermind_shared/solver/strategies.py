"""The strategies. Each is a function from a position, and a source of chance, to a guess."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import TypeAlias

import numpy as np

from mastermind_shared.solver.books import book_for, prepared_move
from mastermind_shared.solver.codes.arrays import Array, as_pegs
from mastermind_shared.solver.codes.listing import listing_of
from mastermind_shared.solver.codes.symmetry import distinct_guesses
from mastermind_shared.solver.fits.position import Position
from mastermind_shared.solver.fits.sampling import Fits
from mastermind_shared.solver.search import metrics
from mastermind_shared.solver.search.branch_and_bound import OutOfEffort, Search
from mastermind_shared.solver.search.climbing import climb
from mastermind_shared.solver.search.in_time import Outlook, SearchInTime, outlook_at_the_end
from mastermind_shared.solver.search.metrics import Metric
from mastermind_shared.solver.shape import PegNumbers

Strategy: TypeAlias = Callable[[Position, Random], PegNumbers]

_SCORINGS_PER_EFFORT = 4_000_000
"""`best` tries every guess against every code when that takes no more scorings than this."""
_SEARCH_BUDGET_PER_EFFORT = 30_000_000
_BUDGET_IN_TIME_PER_EFFORT = 500_000_000
_SEARCH_WIDTH_PER_EFFORT = 6
_GUESSES_AT_ONCE = 4_096
"""A guess can have thousands of parts where clues are by place, so their sizes fill memory."""


def first_that_fits(position: Position, dice: Random) -> PegNumbers:
    """The first code that fits, in symbol order."""
    return as_pegs(position.fits().codes[0])


def any_that_fits(position: Position, dice: Random) -> PegNumbers:
    """A code that fits, picked by chance."""
    codes = position.fits().codes
    return as_pegs(codes[dice.randrange(len(codes))])


def forgetful(position: Position, dice: Random) -> PegNumbers:
    """Any code that fits the latest few clues and has not been played.

    Hard mode would refuse a guess that forgets a clue, so there it remembers them all. So it does
    for the last guess, which is no use unless it can win.
    """
    if position.shape.hard or position.left == 1:
        return any_that_fits(position, dice)
    remembered = max(position.shape.pegs // 2, 2)
    codes = position._replace(turns=position.turns[-remembered:]).fits().codes
    played = position.played
    shuffled = dice.sample(range(len(codes)), len(codes))
    for index in shuffled:
        guess = as_pegs(codes[index])
        if guess not in played:
            return guess
    return as_pegs(codes[0])


def greedy(metric: Metric) -> Strategy:
    """The strategy that looks one guess ahead, and plays what this metric likes best."""

    def strategy(position: Position, dice: Random) -> PegNumbers:
        return _best_by_metric(position, metric)

    return strategy


def best(position: Position, dice: Random) -> PegNumbers:
    """The strongest guess that the position's effort pays for, once a game has left its book."""
    if position.left is None:
        return _strongest_guess(position)
    return best_in_time(position)


@lru_cache(maxsize=4096)
def best_in_time(position: Position) -> PegNumbers:
    """Near the limit: the guess that is likeliest to win in time, and of those the quickest."""
    if position.left == 1:
        return as_pegs(position.fits().codes[0])
    usual = unhurried_guess(position)
    hurried = _hurried_guess(position)
    if hurried is None or hurried == usual:
        return usual
    with_usual, with_hurried = outlook(position, usual), outlook(position, hurried)
    if with_usual is not None and with_hurried is not None and with_usual <= with_hurried:
        return usual
    return hurried


def unhurried_guess(position: Position) -> PegNumbers:
    """What `best` plays where the limit is far off, in its book or out of it."""
    prepared = prepared_move(position.shape, position.turns)
    return prepared or _strongest_guess(position._replace(left=None))


def _hurried_guess(position: Position) -> PegNumbers | None:
    """None if the effort does not pay for a search."""
    if position.left == 2:
        return _best_by_metric(position, metrics.most_parts)
    if position.shape.listed:
        with suppress(OutOfEffort):
            return _search_in_time(position).best(position.fits().codes, position.played).guess
    return None


@lru_cache(maxsize=4096)
def outlook(position: Position, guess: PegNumbers) -> Outlook | None:
    """What a guess near the limit leads to. None if the effort does not pay for a search."""
    assert position.left is not None
    codes = position.fits().codes
    if position.left <= 2:
        return outlook_at_the_end(position.shape, guess, codes, position.left)
    if position.shape.listed:
        with suppress(OutOfEffort):
            return _search_in_time(position).outlook(guess, codes, position.played)
    return None


def _search_in_time(position: Position) -> SearchInTime:
    assert position.left is not None
    return SearchInTime(
        position.shape,
        position.played,
        position.left,
        width=_SEARCH_WIDTH_PER_EFFORT * position.effort,
        budget=_BUDGET_IN_TIME_PER_EFFORT * position.effort,
    )


@lru_cache(maxsize=4096)
def _best_by_metric(position: Position, metric: Metric) -> PegNumbers:
    fits = position.fits()
    if _leaves_no_choice(fits):
        return as_pegs(fits.codes[0])
    if not position.shape.listed:
        return climb(position.shape, fits.codes, metric, position.effort)
    listing = listing_of(position.shape)
    guesses = _distinct_guesses(position)
    values = []
    for start in range(0, len(guesses), _GUESSES_AT_ONCE):
        sizes = listing.part_sizes(guesses[start : start + _GUESSES_AT_ONCE], fits.codes)
        values.append(metrics.with_tie_break(metric, sizes))
    return listing.pegs_at(guesses[np.concatenate(values).argmin()])


@lru_cache(maxsize=4096)
def _strongest_guess(position: Position) -> PegNumbers:
    """Try the methods from the strongest to the cheapest, and use the first that is affordable."""
    shape = position.shape
    fits = position.fits()
    if _leaves_no_choice(fits):
        return as_pegs(fits.codes[0])

    book = book_for(shape)
    if book is not None and book.solved_exactly:
        if len(position.turns) == 1:
            opening, clue = position.turns[0]
            _, reply = book.reply(shape, opening, clue)
            return reply
        return Search(shape).best(fits.codes, position.played).guess

    if shape.listed:
        affordable_scorings = _SCORINGS_PER_EFFORT * position.effort
        allowed_guesses = fits.size if shape.hard else shape.guess_count
        if fits.size * allowed_guesses <= affordable_scorings:
            guess = _by_narrow_search(position)
            if guess is not None:
                return guess
        if fits.size * len(_distinct_guesses(position)) <= affordable_scorings:
            return _best_by_metric(position, metrics.likely_total(shape))

    return _by_climbing(position)


def _by_narrow_search(position: Position) -> PegNumbers | None:
    """The best guess of a search among a few likely ones, or None if it runs out of effort."""
    search = Search(
        position.shape,
        width=_SEARCH_WIDTH_PER_EFFORT * position.effort,
        budget=_SEARCH_BUDGET_PER_EFFORT * position.effort,
    )
    try:
        return search.best(position.fits().codes, position.played).guess
    except OutOfEffort:
        return None


def _by_climbing(position: Position) -> PegNumbers:
    fits = position.fits()
    stride = len(fits.codes) // (position.sample_size + 1) + 1
    sample = fits.codes[::stride]
    # `likely_total` needs the true sizes of the parts, while entropy needs only their shares.
    if len(sample) == fits.size:
        metric = metrics.likely_total(position.shape)
    else:
        metric = metrics.entropy_left
    return climb(position.shape, sample, metric, position.effort)


def _leaves_no_choice(fits: Fits) -> bool:
    """With one or two codes left, nothing beats playing one of them."""
    return fits.complete and fits.size <= 2


def _distinct_guesses(position: Position) -> Array:
    return distinct_guesses(position.shape, position.played, position.fits().codes)


STRATEGIES: dict[str, Strategy] = {
    "best": best,
    "knuth": greedy(metrics.largest_part),
    "expected": greedy(metrics.expected_part),
    "parts": greedy(metrics.most_parts),
    "entropy": greedy(metrics.entropy_left),
    "first": first_that_fits,
    "random": any_that_fits,
    "normal": any_that_fits,
    "easy": forgetful,
}
