"""Summing up matches for each player, and rating the players against one another."""

from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from mastermind_shared.matches.performances import Performance, performances
from mastermind_shared.room.export import Export
from mastermind_shared.room.names import likeness
from mastermind_shared.text import on_one_line

FIRST_RATING = 1000
_RATING_SCALE = 10

# Totals are small whole numbers, so ties are the rule. This model always gives a better place the
# larger gain, where openskill's usual one puts a lone fourth above three tied winners. Its `beta`
# is the part that chance plays in a match: with the default, one match of a class would settle all.
_MODEL = BradleyTerryFull(beta=25.0)


class RatingAfter(NamedTuple):
    """A player's rating after a match that they played. Matches count from 1."""

    match: int
    rating: int


class Member(NamedTuple):
    """One player's line in the table."""

    rank: int
    name: str
    matches: int
    wins: int
    mean_guesses: float | None
    """For each round played. An unsolved one counts as the limit plus one."""
    accuracy: float | None
    attendance: float
    """The share of the league's matches that the player was in."""
    rating: int
    ratings: list[RatingAfter]


class League(NamedTuple):
    days: list[date]
    """The day of each match, oldest first."""
    members: list[Member]
    """Best first."""


@dataclass
class _Career:
    """A player's matches so far."""

    name: str
    skill: BradleyTerryFullRating
    wins: int = 0
    scores: list[int] = field(default_factory=list)
    accuracies: list[int] = field(default_factory=list)
    ratings: list[RatingAfter] = field(default_factory=list)

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky evening does not top the table."""
        return round(self.skill.ordinal(alpha=_RATING_SCALE, target=FIRST_RATING))

    def add(self, performance: Performance, match_number: int, *, has_winner: bool) -> None:
        if has_winner and performance.rank == 1:
            self.wins += 1
        self.scores += performance.scores
        self.accuracies += performance.accuracies
        self.ratings.append(RatingAfter(match_number, self.rating))


def league_of(matches: list[Export]) -> League:
    """The table of matches that are in the order of play."""
    careers: dict[str, _Career] = {}
    for number, match in enumerate(matches, start=1):
        lines = _by_person(performances(match))
        for person, line in lines.items():
            if person not in careers:
                careers[person] = _Career(on_one_line(line.name), _MODEL.rating())
        players = [careers[person] for person in lines]
        if len(players) > 1 and not _is_cooperative(match):
            _rate(players, ranks=[line.rank for line in lines.values()])
        has_winner = any(result.solved for result in match.results)
        for career, line in zip(players, lines.values(), strict=True):
            career.add(line, number, has_winner=has_winner)

    best_first = sorted(
        careers.values(), key=lambda career: (-career.rating, -career.wins, likeness(career.name))
    )
    ratings = [career.rating for career in best_first]
    members = [
        _member(career, rank=ratings.index(career.rating) + 1, all_matches=len(matches))
        for career in best_first
    ]
    return League([date.fromtimestamp(match.ended) for match in matches], members)


def _by_person(best_first: list[Performance]) -> dict[str, Performance]:
    """If one person had several seats, the best counts."""
    lines: dict[str, Performance] = {}
    for line in best_first:
        lines.setdefault(_person(line.name), line)
    return lines


@lru_cache(maxsize=4096)
def _person(name: str) -> str:
    """The same for every spelling of a name, whatever its case and spacing."""
    return "".join(likeness(name).split())


def _is_cooperative(match: Export) -> bool:
    """Whether every round was played on one board, which says nothing of who is better."""
    played = [result for result in match.results if result.rows]
    openers = {(result.round, result.rows[0].seat) for result in played}
    rounds = {result.round for result in played}
    return len(openers) == len(rounds) and len(openers) < len(played)


def _rate(players: list[_Career], ranks: list[float]) -> None:
    teams = _MODEL.rate([[career.skill] for career in players], ranks=ranks)
    for career, (skill,) in zip(players, teams, strict=True):
        career.skill = skill


def _member(career: _Career, rank: int, all_matches: int) -> Member:
    return Member(
        rank=rank,
        name=career.name,
        matches=len(career.ratings),
        wins=career.wins,
        mean_guesses=fmean(career.scores) if career.scores else None,
        accuracy=fmean(career.accuracies) if career.accuracies else None,
        attendance=len(career.ratings) / all_matches,
        rating=career.rating,
        ratings=career.ratings,
    )
