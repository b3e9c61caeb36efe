"""Rating players by where they finished against whom."""

import math
from typing import NamedTuple

from openskill.models import BradleyTerryFull

FIRST_RATING = 1000
_RATING_SCALE = 10

# Totals are small whole numbers, so ties are the rule. This model always gives a better place the
# larger gain, where openskill's usual one puts a lone fourth above three tied winners. Its `beta`
# is the part that chance plays in a match: with the default, one match would settle all.
_MODEL = BradleyTerryFull(beta=25.0, tau=0.0)

_DUELS_IN_A_MATCH = 6
"""The model counts a duel against each rival, but one lucky match is no more proof for being
played in a crowd. So every match weighs this many: enough to tell 100 places apart."""


class Skill(NamedTuple):
    """An estimate of a player's strength, and how uncertain it is."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky evening does not top the table."""
        estimate = _MODEL.rating(self.mu, self.sigma)
        return round(estimate.ordinal(alpha=_RATING_SCALE, target=FIRST_RATING))


def after_match(skills: list[Skill], ranks: list[float]) -> list[Skill]:
    """The skills of two or more players after they finish in these places."""
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=ranks)
    weight = _DUELS_IN_A_MATCH / (len(skills) - 1)
    weighed = []
    for before, (after,) in zip(skills, teams, strict=True):
        mu = before.mu + weight * (after.mu - before.mu)
        variance = before.sigma**2 + weight * (after.sigma**2 - before.sigma**2)
        weighed.append(Skill(mu, math.sqrt(variance)))
    return weighed
