"""Summing up matches for each player, and rating the players against one another."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from statistics import fmean
from typing import NamedTuple

from mastermind_shared.matches.league.people import people_of
from mastermind_shared.matches.league.players import MatchPlayer
from mastermind_shared.matches.league.rating import Skill, after_match
from mastermind_shared.matches.performances import Performance
from mastermind_shared.matches.summary import MatchSummary, distinct_matches
from mastermind_shared.room.names import likeness


class RatingAfter(NamedTuple):
    """A player's rating after a match that they played. Matches count from 1."""

    match: int
    rating: int


class LeagueLine(NamedTuple):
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
    helped: int
    """How many of the player's boards had a hint."""
    rating: int
    ratings: list[RatingAfter]


class League(NamedTuple):
    days: list[date]
    """The day of each match, oldest first."""
    members: list[LeagueLine]
    """Best first."""
    notices: list[str]
    """What was assumed about who is who."""
    can_merge_names: bool
    """Whether counting people of one name as one makes a difference."""


@dataclass
class _Career:
    """A player's matches so far."""

    name: str
    skill: Skill = field(default_factory=Skill)
    wins: int = 0
    helped: int = 0
    scores: list[int] = field(default_factory=list)
    accuracies: list[int] = field(default_factory=list)
    ratings: list[RatingAfter] = field(default_factory=list)

    @property
    def rating(self) -> int:
        return self.ratings[-1].rating

    def add(self, performance: Performance, match_number: int) -> None:
        self.wins += performance.won
        self.helped += performance.helped
        self.scores += performance.scores
        self.accuracies += performance.accuracies
        self.ratings.append(RatingAfter(match_number, self.skill.rating))


def league_of(copies: Iterable[MatchSummary], *, merge_names: bool = False) -> League:
    """The table of some matches, in any order. Each counts once, however often it is given.

    With `merge_names`, people of one name count as one, unless they met in a match.
    """
    matches = distinct_matches(copies)
    lines_of = [sorted(match.players, key=lambda line: line.seat) for match in matches]
    entrants = [[MatchPlayer(line.name, line.person) for line in lines] for lines in lines_of]
    people = people_of(entrants, merge_names=merge_names)
    careers = {name: _Career(name) for names in people.names for name in names}
    for index, match in enumerate(matches):
        lines = lines_of[index]
        players = [careers[name] for name in people.names[index]]
        has_winner = any(line.won for line in lines)
        if has_winner and len(players) > 1 and not match.cooperative:
            _rate(players, ranks=[line.rank for line in lines])
        for career, line in zip(players, lines, strict=True):
            career.add(line, match_number=index + 1)

    best_first = sorted(
        careers.values(), key=lambda career: (-career.rating, -career.wins, likeness(career.name))
    )
    rank_of: dict[int, int] = {}
    members = []
    for place, career in enumerate(best_first, start=1):
        rank = rank_of.setdefault(career.rating, place)
        members.append(_member(career, rank, all_matches=len(matches)))
    days = [date.fromtimestamp(match.ended) for match in matches]
    return League(days, members, people.notices, people.can_merge_names)


def _rate(players: list[_Career], ranks: list[float]) -> None:
    skills = after_match([career.skill for career in players], ranks)
    for career, skill in zip(players, skills, strict=True):
        career.skill = skill


def _member(career: _Career, rank: int, all_matches: int) -> LeagueLine:
    return LeagueLine(
        rank=rank,
        name=career.name,
        matches=len(career.ratings),
        wins=career.wins,
        mean_guesses=fmean(career.scores) if career.scores else None,
        accuracy=fmean(career.accuracies) if career.accuracies else None,
        attendance=len(career.ratings) / all_matches,
        helped=career.helped,
        rating=career.rating,
        ratings=career.ratings,
    )
