"""Branch and bound for the strategy with the fewest guesses in total, over all the codes that fit.

With no width the result is the proved optimum. With one, only so many of the likeliest guesses
are tried at each position.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mastermind_shared.solver.listing import listing_of
from mastermind_shared.solver.metrics import likely_total, summed
from mastermind_shared.solver.partitions import Array, Scorer, as_pegs, unsolved
from mastermind_shared.solver.shape import Pegs, Shape

_UNBOUNDED = 2**60
_OVERHEAD = 30_000
"""Any step costs about as much as scoring this many guesses against a code."""


class OutOfEffort(Exception):
    """The search has used up its budget."""


class Plan(NamedTuple):
    total: int
    """The guesses needed, added up over all the codes. With no guess, it is only a lower bound."""
    guess: Pegs | None = None


class _Option(NamedTuple):
    guess: int
    floor: int
    sizes: list[int]


class Search:
    def __init__(self, shape: Shape, width: int | None = None, budget: float = math.inf) -> None:
        """`budget` counts guesses scored against codes, so it runs out alike on every machine."""
        self._shape = shape
        self._listing = listing_of(shape)
        self._width = width
        self._budget = budget
        self._promise = likely_total(shape)
        self._few = 2 * shape.win if shape.win < 64 else 0
        """Up to this many codes, the number of a guess's parts bounds it well enough."""
        self._known: dict[bytes, Plan] = {}
        self._recent: dict[bytes, Array] = {}

    def best(self, codes: Array, played: tuple[Pegs, ...]) -> tuple[int, Pegs]:
        """The least total for the codes that fit after these guesses, and the guess to play."""
        total, guess = self._solve(self._listing.index(codes), played, _UNBOUNDED)
        assert guess is not None
        return total, guess

    def total_with(self, guess: Pegs, codes: Array, played: tuple[Pegs, ...]) -> int:
        """The least total if this guess comes next."""
        left = unsolved(self._shape, guess, codes).values()
        return len(codes) + sum(self.best(part, (*played, guess))[0] for part in left)

    def _solve(self, fits: Array, played: tuple[Pegs, ...], bound: int) -> Plan:
        """The best plan if its total is under `bound`, or else a lower bound of at least that.

        `fits` are the listing's indices of the codes that fit.
        """
        known = self._glance(fits)
        if known.guess or known.total >= bound:
            return known
        best, tries = Plan(bound), self._width or _UNBOUNDED
        for level, indices in self._tiers(fits, played):
            if level >= best.total or not tries:
                break
            for option in self._weigh(indices, fits, best.total, tries):
                tries -= 1
                if option.floor < best.total:
                    best = self._attempt(option, fits, played, best)
        self._known[fits.tobytes()] = best
        return best

    def _attempt(self, option: _Option, fits: Array, played: tuple[Pegs, ...], best: Plan) -> Plan:
        """Raise a guess's lower bound part by part, cheaply and then exactly, until it loses."""
        guess, total = as_pegs(self._listing.guesses[option.guess]), option.floor
        clues = self._listing.clues_for(option.guess, fits)
        sizes = sorted(((size, clue) for clue, size in enumerate(option.sizes) if size > 2))[::-1]
        floors = {clue: int(self._listing.least_totals[size]) for size, clue in sizes}
        for exactly in (False, True):
            for clue, floor in floors.items():
                allowed = best.total - total + floor if exactly else 0
                found = self._solve(fits[clues == clue], (*played, guess), allowed).total
                floors[clue] = max(found, floor)
                total += floors[clue] - floor
                if total >= best.total:
                    return best
        return Plan(total, guess)

    def _glance(self, fits: Array) -> Plan:
        """What is known of a position without trying any guess."""
        count = len(fits)
        if count <= 2:
            return Plan(2 * count - 1, as_pegs(self._listing.guesses[fits[0]]))
        if count > self._few:
            return self._known.get(fits.tobytes(), Plan(0))
        if (key := fits.tobytes()) not in self._known:
            floors = self._floors(fits)
            first = fits[floors[fits].argmin()]
            floor = int(floors.min())
            first = first if floors[first] == floor else floors.argmin()
            reached = floor <= 2 * count  # Then no part has more than two codes.
            guess = as_pegs(self._listing.guesses[first]) if reached else None
            self._known[key] = Plan(floor, guess)
        return self._known[key]

    def _floors(self, fits: Array) -> Array:
        """A lower bound for every guess: at best, a part of n codes takes 2n - 1 more guesses."""
        if (key := fits.tobytes()) not in self._recent:
            self._spend(len(self._listing.guesses) * len(fits) // 4)
            if len(self._recent) > 100:
                self._recent.clear()
            self._recent[key] = 3 * len(fits) - self._listing.count_parts(fits).astype(np.int16)
            self._recent[key][fits] -= 1
        return self._recent[key]

    def _tiers(self, fits: Array, played: tuple[Pegs, ...]) -> Iterator[tuple[int, Array]]:
        """The guesses in groups, each with a lower bound that rises from group to group."""
        indices = self._listing.distinct(played, self._listing.guesses[fits])
        if len(fits) > self._few:
            yield 0, indices
            return
        floors = self._floors(fits)[indices]
        for level in range(int(floors.min()), 3 * len(fits) - 1):
            yield level, indices[floors == level]

    def _weigh(self, indices: Array, fits: Array, bound: int, most: int) -> Iterator[_Option]:
        """The guesses that split the codes and might come in under `bound`, likeliest first."""
        if not len(indices):
            return
        self._spend(len(indices) * (len(fits) + self._shape.win))
        scorer = Scorer(self._shape, self._listing.guesses[fits])
        sizes = scorer.part_sizes(self._listing.keys.take(indices, axis=1))
        floors = len(fits) + summed(self._listing.least_totals, sizes) - sizes[:, -1]
        hopeful = np.flatnonzero((floors < bound) & (sizes.max(axis=1) < len(fits)))
        if len(hopeful):
            for place in hopeful[self._promise(sizes[hopeful]).argsort(kind="stable")[:most]]:
                yield _Option(indices[place], int(floors[place]), sizes[place].tolist())

    def _spend(self, work: int) -> None:
        self._budget -= work + _OVERHEAD
        if self._budget < 0:
            raise OutOfEffort
