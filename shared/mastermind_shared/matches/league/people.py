"""What each player is called in a league's table, and what the reader is told about who is who."""

import re
from collections import Counter
from typing import NamedTuple

from mastermind_shared.language import tr, trn
from mastermind_shared.matches.league.players import (
    LeaguePlayer,
    MatchPlayer,
    as_recorded,
    grouped,
    joined_by_name,
)
from mastermind_shared.matches.league.spellings import letters, without_number
from mastermind_shared.protocol.fields import is_removed
from mastermind_shared.room.names import likeness
from mastermind_shared.shown_names import shown_name

_MOST_QUOTED = 6
_NAMESAKE = re.compile(r"(.+)( \(\d+\))")


class People(NamedTuple):
    names: list[list[str]]
    """For each seat of each match, the name of its player. No two players share one."""
    notices: list[str]
    """What was assumed, for someone who knows the players to check."""
    can_merge_names: bool
    """Whether `merge_names` makes a difference."""


def people_of(matches: list[list[MatchPlayer]], *, merge_names: bool = False) -> People:
    """`matches` has each seat of each match, in the order of play and of the seats."""
    recorded = as_recorded(matches)
    apart = joined_by_name(recorded, merge_names=False)
    merged = joined_by_name(recorded, merge_names=True)
    players = merged if merge_names else apart
    players.sort(key=lambda player: (not player.persons, player.appearances[0]))
    _number_namesakes(players)

    names = [[""] * len(entrants) for entrants in matches]
    for player in players:
        for each in player.appearances:
            names[each.match][each.place] = player.name
    named = [player for player in players if not is_removed(player.name)]
    notices = [*_merges(named), *_shared_names(named), *_near_names(named), *_numbered_names(named)]
    return People(names, notices, can_merge_names=len(merged) != len(apart))


def _number_namesakes(players: list[LeaguePlayer]) -> None:
    """The second Sam becomes "Sam (2)". A bare number could be another's name, as in "Kid 2"."""
    own_names = {likeness(player.name) for player in players}
    numbers: Counter[str] = Counter()
    for player in players:
        key = likeness(player.name)
        numbers[key] += 1
        if numbers[key] > 1:
            while f"{key} ({numbers[key]})" in own_names:
                numbers[key] += 1
            player.name = f"{player.name} ({numbers[key]})"


def name_in_table(name: str) -> str:
    """As the reader is to see it, since the game may have made it up."""
    numbered = _NAMESAKE.fullmatch(name)
    return shown_name(numbered[1]) + numbered[2] if numbered else shown_name(name)


def _merges(players: list[LeaguePlayer]) -> list[str]:
    """Case and spacing need no notice, nor do the names that one person has had."""
    notices = []
    for player in players:
        is_one_person = len(player.persons) == 1 and all(each.person for each in player.appearances)
        names = [each.name for each in player.appearances if not is_removed(each.name)]
        spellings = list(dict.fromkeys(names))
        forms = {likeness(spelling).replace(" ", "") for spelling in spellings}
        if len(forms) > 1 and not is_one_person:
            notices.append(
                tr("These names count as one player: {names}.", names=_in_quotes(spellings))
            )
    return notices


def _shared_names(players: list[LeaguePlayer]) -> list[str]:
    persons = [player for player in players if player.persons]
    return [
        trn(
            '{count} person is called "{name}", and has a row: {rows}.',
            '{count} people are called "{name}", and each has a row: {rows}.',
            len(group),
            name=shown_name(group[0].typed),
            rows=_names(group),
        )
        for group in grouped(persons, lambda player: [letters(player.typed)]).values()
        if len(group) > 1
    ]


def _near_names(players: list[LeaguePlayer]) -> list[str]:
    """For each name with no person that did not join those who have gone by it."""
    notices = []
    for group in grouped(players, _loose_names).values():
        persons = [player for player in group if player.persons]
        bare = [player for player in group if not player.persons]
        if bare and len(persons) > 1:
            notices.append(
                tr(
                    'Some matches have only the name "{name}", which could mean any of {people}. '
                    "So it has a row of its own: {rows}.",
                    name=shown_name(bare[0].appearances[0].name),
                    people=_names(persons),
                    rows=_names(bare),
                )
            )
        elif bare and len(group) > 1:
            notices.append(
                tr(
                    "These names are alike, but count as different players: {names}.",
                    names=_names(group),
                )
            )
    return notices


def _loose_names(player: LeaguePlayer) -> list[str]:
    names = player.spellings if player.persons else [player.appearances[0].name]
    return [letters(name) for name in names]


def _numbered_names(players: list[LeaguePlayer]) -> list[str]:
    """A room numbers whichever Sam joins second, and that need not be the same one each time."""
    bare = [player for player in players if not player.persons]
    by_letters = grouped(bare, _loose_names)
    namesakes: dict[str, list[LeaguePlayer]] = {}
    for player in bare:
        name = player.appearances[0].name
        plain = without_number(name)
        if plain != name and letters(plain) in by_letters:
            namesakes.setdefault(letters(plain), [*by_letters[letters(plain)]]).append(player)

    notices = []
    for group in namesakes.values():
        if len({each.match for player in group for each in player.appearances}) > 1:
            notices.append(
                tr(
                    "These players may have changed places, since a room numbers whoever joins "
                    "later: {names}. To be sure, give each a name of their own in the files.",
                    names=_names(group),
                )
            )
    return notices


def _names(players: list[LeaguePlayer]) -> str:
    return _in_quotes([player.name for player in players])


def _in_quotes(names: list[str]) -> str:
    quoted = ", ".join(f'"{name_in_table(name)}"' for name in names[:_MOST_QUOTED])
    return tr("{names} and more", names=quoted) if len(names) > _MOST_QUOTED else quoted
