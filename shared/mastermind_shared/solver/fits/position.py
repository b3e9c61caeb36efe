"""A game so far, and the codes that still fit it."""

from functools import lru_cache
from typing import NamedTuple

from mastermind_shared.errors import Contradiction
from mastermind_shared.language import tr
from mastermind_shared.solver.codes.arrays import Array
from mastermind_shared.solver.codes.listing import listing_of
from mastermind_shared.solver.codes.partitions import clues_for
from mastermind_shared.solver.fits.places import fits_by_place
from mastermind_shared.solver.fits.sampling import Fits, sample_fits
from mastermind_shared.solver.shape import PegNumbers, Shape, Turns

_SAMPLE_PER_EFFORT = 1_500


class Position(NamedTuple):
    """All that a strategy is given to choose a guess."""

    shape: Shape
    turns: Turns = ()
    effort: int = 1
    """A multiplier on the work that a move may take."""
    left: int | None = None
    """How many guesses are left, this one included. None unless the limit is near."""

    @property
    def played(self) -> tuple[PegNumbers, ...]:
        """The guesses so far, without their clues."""
        return tuple(guess for guess, _ in self.turns)

    @property
    def sample_size(self) -> int:
        """How many codes stand in for all that fit, when those are too many to use."""
        return _SAMPLE_PER_EFFORT * self.effort

    def after(self, guess: PegNumbers, clue: int) -> "Position":
        """The position one turn later, with no limit."""
        return self._replace(turns=(*self.turns, (guess, clue)), left=None)

    def fits(self) -> Fits:
        """The codes that fit every clue, or `Contradiction` if none does."""
        if self.shape.listed:
            codes = _listed_fits(self.shape, self.turns)
            fits = Fits(codes, size=len(codes))
        else:
            fits = _sampled_fits(self.shape, self.turns, self.sample_size)
        if fits.size == 0:
            raise Contradiction(tr("No code fits every clue, so one of them is wrong."))
        if not self.turns:
            # Every secret fits, so there is no need for the sampler's estimate.
            return fits._replace(size=self.shape.secret_count, counted=True)
        return fits


@lru_cache(maxsize=256)
def _sampled_fits(shape: Shape, turns: Turns, wanted: int) -> Fits:
    if shape.places:
        return fits_by_place(shape, turns, wanted)
    return sample_fits(shape, turns, wanted)


@lru_cache(maxsize=256)
def _listed_fits(shape: Shape, turns: Turns) -> Array:
    """The codes that fit. With the earlier turns' answer cached, only the last clue is checked."""
    if not turns:
        return listing_of(shape).secrets
    codes = _listed_fits(shape, turns[:-1])
    if len(codes) == 0:
        return codes
    guess, clue = turns[-1]
    fit_last_clue: Array = clues_for(shape, guess, codes) == clue
    return codes[fit_last_clue]
