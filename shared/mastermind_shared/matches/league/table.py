"""Summing up matches for each player, and rating the players against one another."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from statistics import fmean
from typing import NamedTuple

from mastermind_shared.matches.league.people import people_of
from mastermind_shared.matches.league.players import MatchPlayer
from mastermind_shared.matches.league.rating import Skill, after_match
from mastermind_shared.matches.performances import Performance
from mastermind_shared.matches.summary import MatchSummary, distinct_matches
from mastermind_shared.protocol.fields import is_removed
from mastermind_shared.room.names import likeness


class RatingAfter(NamedTuple):
    """A player's rating after a match that they played. Matches count from 1."""

    match: int
    rating: int


@dataclass
class LeagueMember:
    """One player's matches, summed up."""

    name: str
    person: str | None = None
    """Of their latest match that says."""
    rank: int = 0
    attendance: float = 0
    """The share of the league's matches that the player was in."""
    skill: Skill = field(default_factory=Skill)
    wins: int = 0
    helped: int = 0
    """How many of the player's boards had a hint."""
    scores: list[int] = field(default_factory=list)
    accuracies: list[int] = field(default_factory=list)
    ratings: list[RatingAfter] = field(default_factory=list)

    @property
    def matches(self) -> int:
        return len(self.ratings)

    @property
    def rating(self) -> int:
        return self.ratings[-1].rating

    @property
    def mean_guesses(self) -> float | None:
        """For each round played. An unsolved one counts as the limit plus one."""
        return fmean(self.scores) if self.scores else None

    @property
    def accuracy(self) -> float | None:
        return fmean(self.accuracies) if self.accuracies else None

    def add(self, performance: Performance, match_number: int) -> None:
        self.person = performance.person or self.person
        self.wins += performance.won
        self.helped += performance.helped
        self.scores += performance.scores
        self.accuracies += performance.accuracies
        self.ratings.append(RatingAfter(match_number, self.skill.rating))


class League(NamedTuple):
    days: list[date]
    """The day of each match, oldest first."""
    members: list[LeagueMember]
    """Best first."""
    notices: list[str]
    """What was assumed about who is who."""
    can_merge_names: bool
    """Whether counting people of one name as one makes a difference."""


def league_of(copies: Iterable[MatchSummary], *, merge_names: bool = False) -> League:
    """The table of some matches, in any order. Each counts once, however often it is given.

    With `merge_names`, people of one name count as one, unless they met in a match.
    """
    matches = distinct_matches(copies)
    lines_of = [sorted(match.players, key=lambda line: line.seat) for match in matches]
    entrants = [[MatchPlayer(line.name, line.person) for line in lines] for lines in lines_of]
    people = people_of(entrants, merge_names=merge_names)
    members = {name: LeagueMember(name) for names in people.names for name in names}
    for index, match in enumerate(matches):
        lines = lines_of[index]
        players = [members[name] for name in people.names[index]]
        if match.is_rated:
            _rate(players, lines)
        for member, line in zip(players, lines, strict=True):
            member.add(line, match_number=index + 1)

    best_first = sorted(
        members.values(), key=lambda member: (-member.rating, -member.wins, likeness(member.name))
    )
    for member in best_first:
        member.attendance = member.matches / len(matches)
    days = [date.fromtimestamp(match.ended) for match in matches]
    return League(days, _ranked(best_first), people.notices, people.can_merge_names)


def members_only(league: League) -> League:
    """A club's league, whose matches call everyone else a removed player. It knows who is who."""
    members = [member for member in league.members if not is_removed(member.name)]
    return League(league.days, _ranked(members), notices=[], can_merge_names=False)


def _ranked(best_first: list[LeagueMember]) -> list[LeagueMember]:
    rank_of: dict[int, int] = {}
    return [
        replace(member, rank=rank_of.setdefault(member.rating, place))
        for place, member in enumerate(best_first, start=1)
    ]


def _rate(players: list[LeagueMember], lines: list[Performance]) -> None:
    before = [member.skill for member in players]
    skills = after_match(before, [line.rank for line in lines], [line.team for line in lines])
    for member, skill in zip(players, skills, strict=True):
        member.skill = skill
