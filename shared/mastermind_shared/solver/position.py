"""A game so far, and the codes that still fit it."""

from functools import lru_cache
from typing import NamedTuple

from mastermind_shared.errors import Contradiction
from mastermind_shared.solver.listing import listing_of
from mastermind_shared.solver.partitions import Array, clues_for
from mastermind_shared.solver.sampling import Fits, sample_fits
from mastermind_shared.solver.shape import Pegs, Rows, Shape

_SAMPLE = 1_500


class Position(NamedTuple):
    shape: Shape
    rows: Rows = ()
    effort: int = 1
    """It multiplies the work that a move may take."""

    @property
    def played(self) -> tuple[Pegs, ...]:
        return tuple(guess for guess, _ in self.rows)

    @property
    def sample_size(self) -> int:
        return _SAMPLE * self.effort

    def after(self, guess: Pegs, clue: int) -> "Position":
        return self._replace(rows=(*self.rows, (guess, clue)))

    def fits(self) -> Fits:
        """It raises `Contradiction` if there are none."""
        if self.shape.listed:
            codes = _listed_fits(self.shape, self.rows)
            fits = Fits(codes, len(codes))
        else:
            fits = _sampled_fits(self.shape, self.rows, self.sample_size)
        if not fits.size:
            raise Contradiction("No code fits every clue, so one of them is wrong.")
        return fits if self.rows else fits._replace(size=self.shape.secrets, counted=True)


_sampled_fits = lru_cache(maxsize=256)(sample_fits)


@lru_cache(maxsize=256)
def _listed_fits(shape: Shape, rows: Rows) -> Array:
    if not rows:
        return listing_of(shape).secrets
    codes, (guess, clue) = _listed_fits(shape, rows[:-1]), rows[-1]
    return codes[clues_for(shape, guess, codes) == clue] if len(codes) else codes
