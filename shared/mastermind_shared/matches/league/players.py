"""Which seats of which matches are one player: by person where a match says, and else by name.

Two seats of one match are always two players. So are two persons of one server, unless the reader
asks for names to be merged. Those who share a name are joined only if all of them could be one.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import chain
from typing import NamedTuple

from mastermind_shared.matches.league.spellings import FORMS, without_number
from mastermind_shared.protocol.cards import server_of
from mastermind_shared.protocol.fields import PersonId, is_removed
from mastermind_shared.room.names import distinct_name, likeness
from mastermind_shared.text import on_one_line


class MatchPlayer(NamedTuple):
    """What one match says of one of its players."""

    name: str
    person: PersonId | None = None


class MatchAppearance(NamedTuple):
    match: int
    place: int
    """Among the match's seats."""
    name: str
    typed: str
    """The name without its number, if the match has the namesake for whom the room added that."""
    person: PersonId | None


class LeaguePlayer:
    """The appearances that are taken for one player's."""

    def __init__(self, appearances: Iterable[MatchAppearance]) -> None:
        self.appearances = sorted(appearances)
        self.persons = {each.person for each in self.appearances if each.person}
        """Empty for a computer, and for someone who is only a name in older files."""
        named = [each for each in self.appearances if not is_removed(each.name)]
        self.spellings = list(dict.fromkeys(each.typed for each in named))
        """Every name that they have gone by. Someone who was always removed has none."""
        self.name = self.typed = self.appearances[-1].name
        if named:
            self._take_name(named)
        # No match stores a banned name, so any that they had before the ban may be that one.
        if is_removed(self.appearances[-1].name):
            self.name = self.appearances[-1].name

    def _take_name(self, named: list[MatchAppearance]) -> None:
        """A person's latest name, or the first spelling of someone who is only a name."""
        as_person = [each for each in named if each.person]
        shown = as_person[-1] if as_person else named[0]
        self.name, self.typed = shown.name, shown.typed
        # Two Sams who join in another order each week must not swap rows.
        if any(likeness(each.name) == likeness(shown.typed) for each in as_person):
            self.name = shown.typed


def as_recorded(matches: list[list[MatchPlayer]]) -> list[LeaguePlayer]:
    """A player for each person, and for each spelling of a name that has no person."""
    groups: dict[Hashable, list[MatchAppearance]] = defaultdict(list)
    for number, entrants in enumerate(matches):
        for each in _appearances(number, entrants):
            if each.person:
                groups["person", each.person].append(each)
            elif is_removed(each.name):  # Every room has the same labels.
                groups["seat", each.match, each.place].append(each)
            else:
                groups["name", each.name].append(each)
    return [LeaguePlayer(group) for group in groups.values()]


def _appearances(match: int, entrants: list[MatchPlayer]) -> list[MatchAppearance]:
    names = _told_apart([entrant.name for entrant in entrants])
    present = {likeness(name) for name in names}
    persons: set[PersonId | None] = set()
    appearances = []
    for place, name in enumerate(names):
        plain = without_number(name)
        typed = plain if likeness(plain) in present else name
        person = entrants[place].person
        if person in persons:  # A second seat is a second player, whatever the file says.
            person = None
        persons.add(person)
        appearances.append(MatchAppearance(match, place, name, typed, person))
    return appearances


def _told_apart(names: list[str]) -> list[str]:
    """One match's names, with a number for a seat that has the name of an earlier one."""
    names = [on_one_line(name) for name in names]
    seen = set()
    for place, name in enumerate(names):
        if likeness(name) in seen and not is_removed(name):
            names[place] = distinct_name(name, names)
        seen.add(likeness(name))
    return names


def joined_by_name(players: list[LeaguePlayer], *, merge_names: bool) -> list[LeaguePlayer]:
    """The closest spellings go first: if Evan and Eva N have met, "EVAN!" is still Evan."""
    for form in FORMS:
        players = _joined(players, partial(_bare_name, form), _never_met)
        if merge_names:
            players = _joined(players, partial(_persons_name, form), _never_met)
        players = _joined(players, partial(_every_name, form), _could_be_one_person)
    return players


def _bare_name(form: Callable[[str], str], player: LeaguePlayer) -> list[str]:
    return [form(player.name)] if player.spellings and not player.persons else []


def _persons_name(form: Callable[[str], str], player: LeaguePlayer) -> list[str]:
    return [form(player.typed)] if player.spellings and player.persons else []


def _every_name(form: Callable[[str], str], player: LeaguePlayer) -> list[str]:
    return [form(spelling) for spelling in player.spellings]


def _never_met(players: list[LeaguePlayer]) -> bool:
    return _none_shared({each.match for each in player.appearances} for player in players)


def _could_be_one_person(players: list[LeaguePlayer]) -> bool:
    """A card is good on one server, so a pupil who plays on two is two persons."""
    servers = ({server_of(person) for person in player.persons} for player in players)
    return _none_shared(servers) and _never_met(players)


def _none_shared(sets: Iterable[set[int] | set[str]]) -> bool:
    seen: set[int | str] = set()
    for each in sets:
        if not seen.isdisjoint(each):
            return False
        seen |= each
    return True


def grouped(
    players: list[LeaguePlayer], names_of: Callable[[LeaguePlayer], list[str]]
) -> dict[str, list[LeaguePlayer]]:
    """The players under each name."""
    groups = defaultdict(list)
    for player in players:
        for name in dict.fromkeys(names_of(player)):
            groups[name].append(player)
    return dict(groups)


def _joined(
    players: list[LeaguePlayer],
    names_of: Callable[[LeaguePlayer], list[str]],
    could_be_one: Callable[[list[LeaguePlayer]], bool],
) -> list[LeaguePlayer]:
    became: dict[LeaguePlayer, LeaguePlayer] = {}

    def as_they_are_now(earlier: list[LeaguePlayer]) -> list[LeaguePlayer]:
        now = []
        for player in earlier:
            while player in became:
                player = became[player]
            now.append(player)
        return list(dict.fromkeys(now))

    for namesakes in grouped(players, names_of).values():
        group = as_they_are_now(namesakes)
        if len(group) > 1 and could_be_one(group):
            one = LeaguePlayer(chain.from_iterable(player.appearances for player in group))
            became |= dict.fromkeys(group, one)
    return as_they_are_now(players)
