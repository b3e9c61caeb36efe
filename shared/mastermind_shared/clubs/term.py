"""A club's matches under today's names, summed up for the term and week by week."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from statistics import fmean

from msgspec import UNSET
from msgspec.structs import replace

from mastermind_shared.clubs.club import Club, ClubMember
from mastermind_shared.matches.league.table import LeagueMember, league_of, members_only
from mastermind_shared.matches.summary import MatchSummary, distinct_matches
from mastermind_shared.protocol.fields import REMOVED
from mastermind_shared.room.export import Export


def as_the_clubs(match: MatchSummary, club: Club) -> MatchSummary:
    """A match as every table of the club counts it: under today's names, on the day that it began.

    Those who are no members stay in it, or the others' ratings would change as one leaves.
    A shared board's accuracy is left out, since it would hide the member who needs help.
    """
    labels = {member.person: member.label for member in club.members}
    players = [
        replace(
            each,
            name=labels.get(each.person or "", REMOVED),
            accuracies=() if each.team or match.cooperative else each.accuracies,
        )
        for each in match.players
    ]
    return replace(match, players=tuple(players), ended=began(match))


def began(match: MatchSummary) -> float:
    return match.ended if match.lesson is None else match.lesson.began


def renamed_export(export: Export, club: Club) -> Export:
    """Results go by name within a match, so those who have left are numbered."""
    labels = {each.person: each.label for each in (*club.leaders, *club.members)}
    players = export.standings if export.players is UNSET else export.players
    people = [(each.name, export.people.get(each.seat)) for each in players]
    gone = [name for name, person in people if person and person not in labels]
    names = {name: labels[person] for name, person in people if person in labels}
    names |= {name: f"{REMOVED} {number}" for number, name in enumerate(gone, start=1)}

    results = [replace(each, player=names.get(each.player, each.player)) for each in export.results]
    renamed = tuple(replace(each, name=names.get(each.name, each.name)) for each in players)
    if export.players is UNSET:
        return replace(export, standings=renamed, results=tuple(results))
    return replace(export, players=renamed, results=tuple(results))


def week_of(day: date) -> date:
    """Its Monday."""
    return day - timedelta(days=day.weekday())


class Term:
    def __init__(self, club: Club, summaries: Iterable[MatchSummary]) -> None:
        self.club = club
        self.matches = distinct_matches(as_the_clubs(each, club) for each in summaries)
        """Oldest first."""
        league = members_only(league_of(self.matches))
        self.days = sorted(set(league.days))
        """Those with a match. Each counts as one lesson."""
        self.weeks = sorted({week_of(day) for day in self.days})
        self._day_of_match = league.days
        self._standings = {each.person: each for each in league.members}
        self._accuracies: dict[tuple[str | None, date], list[int]] = defaultdict(list)
        self._present: dict[str, set[date]] = defaultdict(set)
        for day, match in zip(league.days, self.matches, strict=True):
            for person in match.lesson.people if match.lesson else ():
                self._present[person].add(day)
            for player in match.players:
                self._accuracies[player.person, week_of(day)] += player.accuracies

    @property
    def is_being_graded(self) -> bool:
        return any(match.ungraded for match in self.matches)

    @property
    def best_first(self) -> list[ClubMember]:
        """Those who have not played come last."""
        places = {person: place for place, person in enumerate(self._standings)}
        return sorted(self.club.members, key=lambda each: places.get(each.person, len(places)))

    def standing(self, member: ClubMember) -> LeagueMember:
        return self._standings.get(member.person) or LeagueMember(member.label)

    def attendance(self, member: ClubMember) -> dict[date, bool]:
        """Whether they were there, on each day of a lesson since they joined."""
        present = self._present.get(member.person, set())
        return {day: day in present for day in self.days if day >= member.joined or day in present}

    def weekly_ratings(self, member: ClubMember) -> dict[date, int]:
        """At the end of each week in which they played."""
        ratings = self.standing(member).ratings
        return {week_of(self._day_of_match[match - 1]): rating for match, rating in ratings}

    def weekly_accuracies(self, *members: ClubMember) -> dict[date, int]:
        """The mean over their boards, for each week that has one."""
        means = {}
        for week in self.weeks:
            boards = [
                each for who in members for each in self._accuracies.get((who.person, week), ())
            ]
            if boards:
                means[week] = round(fmean(boards))
        return means
