"""Rating players by where they finished against whom."""

import math
from collections.abc import Sequence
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


def after_match(skills: list[Skill], ranks: list[float], teams: Sequence[str] = ()) -> list[Skill]:
    """The skills of some players after they finish in these places.

    `teams` names the team of each, if they have one. Teammates are not compared.
    """
    everyone = range(len(skills))
    gains = _gains(skills, ranks, everyone)
    rivals = dict.fromkeys(everyone, len(skills) - 1)
    for team in set(teams) - {""}:
        members = [player for player in everyone if teams[player] == team]
        # A gain is a sum over the others, so the teammates' share can be taken out again.
        for player, share in _gains(skills, ranks, members).items():
            gains[player] = _Gain(
                gains[player].mu - share.mu, gains[player].variance - share.variance
            )
            rivals[player] = len(skills) - len(members)

    weighed = []
    for player, before in enumerate(skills):
        weight = _DUELS_IN_A_MATCH / rivals[player] if rivals[player] else 0
        variance = before.sigma**2 + weight * gains[player].variance
        weighed.append(Skill(before.mu + weight * gains[player].mu, math.sqrt(variance)))
    return weighed


class _Gain(NamedTuple):
    mu: float
    variance: float


def _gains(skills: list[Skill], ranks: list[float], players: Sequence[int]) -> dict[int, _Gain]:
    """How comparing these players with one another changes the skill of each."""
    if len(players) < 2:
        return dict.fromkeys(players, _Gain(0, 0))
    ratings = [[_MODEL.rating(*skills[player])] for player in players]
    rated = _MODEL.rate(ratings, ranks=[ranks[player] for player in players])
    gains = {}
    for player, (after,) in zip(players, rated, strict=True):
        before = skills[player]
        gains[player] = _Gain(after.mu - before.mu, after.sigma**2 - before.sigma**2)
    return gains
