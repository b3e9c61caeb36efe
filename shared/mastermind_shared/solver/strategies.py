"""The strategies. Each is a function from a position, and dice, to a guess."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import TypeAlias

from mastermind_shared.solver import metrics
from mastermind_shared.solver.books import book_for
from mastermind_shared.solver.climbing import climb
from mastermind_shared.solver.listing import listing_of
from mastermind_shared.solver.metrics import Metric
from mastermind_shared.solver.partitions import Array, Scorer, as_pegs
from mastermind_shared.solver.position import Position
from mastermind_shared.solver.search import OutOfEffort, Search
from mastermind_shared.solver.shape import Pegs

Strategy: TypeAlias = Callable[[Position, Random], Pegs]

_EVERY_GUESS = 4_000_000
"""`best` tries every guess when that takes no more scorings than this."""
_LOOKAHEAD, _WIDTH = 30_000_000, 6


def first(position: Position, dice: Random) -> Pegs:
    return as_pegs(position.fits().codes[0])


def any_that_fits(position: Position, dice: Random) -> Pegs:
    codes = position.fits().codes
    return as_pegs(codes[dice.randrange(len(codes))])


def forgetful(position: Position, dice: Random) -> Pegs:
    """It minds only the latest clues, but does not repeat itself."""
    remembered = max(position.shape.pegs // 2, 2)
    codes = position._replace(rows=position.rows[-remembered:]).fits().codes
    played = position.played
    shuffled = (as_pegs(codes[place]) for place in dice.sample(range(len(codes)), len(codes)))
    return next((code for code in shuffled if code not in played), as_pegs(codes[0]))


def greedy(metric: Metric) -> Strategy:
    """The guess whose parts a metric likes best."""
    return lambda position, dice: _greedy(position, metric)


@lru_cache(maxsize=4096)
def _greedy(position: Position, metric: Metric) -> Pegs:
    fits = position.fits()
    if fits.complete and fits.size <= 2:
        return as_pegs(fits.codes[0])
    if not position.shape.listed:
        return climb(position.shape, fits.codes, metric, position.effort)
    listing, indices = listing_of(position.shape), _distinct(position)
    sizes = Scorer(position.shape, fits.codes).part_sizes(listing.keys.take(indices, axis=1))
    return as_pegs(listing.guesses[indices[metrics.ranks(metric, sizes).argmin()]])


def _distinct(position: Position) -> Array:
    return listing_of(position.shape).distinct(position.played, position.fits().codes)


@lru_cache(maxsize=4096)
def best(position: Position) -> Pegs:
    """Off the book: the deepest search that the position's effort pays for."""
    shape, effort = position.shape, position.effort
    book, fits = book_for(shape), position.fits()
    if fits.complete and fits.size <= 2:
        return as_pegs(fits.codes[0])
    if book and book.replies and len(position.rows) == 1:
        return book.reply(shape, *position.rows[0])[1]
    if book and book.openings:
        return Search(shape).best(fits.codes, position.played)[1]
    if position.shape.listed and fits.size * shape.guesses <= _EVERY_GUESS * effort:
        with suppress(OutOfEffort):
            search = Search(shape, _WIDTH * effort, _LOOKAHEAD * effort)
            return search.best(fits.codes, position.played)[1]
    if position.shape.listed and fits.size * len(_distinct(position)) <= _EVERY_GUESS * effort:
        return _greedy(position, metrics.likely_total(shape))
    sample = fits.codes[:: len(fits.codes) // (position.sample_size + 1) + 1]
    metric = metrics.likely_total(shape) if len(sample) == fits.size else metrics.entropy_left
    return climb(shape, sample, metric, effort)


STRATEGIES: dict[str, Strategy] = {
    "best": lambda position, dice: best(position),
    "knuth": greedy(metrics.largest_part),
    "expected": greedy(metrics.expected_part),
    "parts": greedy(metrics.fewest_parts),
    "entropy": greedy(metrics.entropy_left),
    "first": first,
    "random": any_that_fits,
    "normal": any_that_fits,
    "easy": forgetful,
}
