"""Reading what follows an action's word: a player's or a team's name, or a computer's level."""

import re
from collections.abc import Collection, Mapping
from typing import get_args

from mastermind_client.terminal.ui.value_words import value_typed, value_word
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import folded, tr
from mastermind_shared.protocol.fields import Level, Seat
from mastermind_shared.room.names import likeness
from mastermind_shared.room.round import Round
from mastermind_shared.shown_names import TEAMS, shown_name, shown_team
from mastermind_shared.text import quoted
from mastermind_shared.view import actions
from mastermind_shared.wording import listed

_LEVELS: tuple[Level, ...] = get_args(Level)


def read_level(text: str) -> Level:
    for level in _LEVELS:
        if value_typed(text or "normal", [level]):
            return level
    levels = ", ".join(map(value_word, _LEVELS))
    raise InvalidInput(
        tr("There is no level {typed}. Choose from {levels}.", typed=quoted(text), levels=levels)
    )


def parts_around_to(text: str) -> list[tuple[str, str]]:
    """Each way of reading "Bo to Cy" as what is before a "to", and what is after it."""
    words = re.finditer(r"(?<=\s)\S+(?=\s|$)", text)
    return [
        (text[: to.start()].rstrip(), text[to.end() :].lstrip())
        for to in words
        if actions.TO.matches(to[0])
    ]


def ways_to_type(name: str) -> set[str]:
    """A name as it is stored and as it is shown, each `folded`. A team's color will do too."""
    for team in TEAMS:
        if name in (team.name, str(team.title)):
            ways = {folded(team.name), folded(str(team.title))}
            return ways | {word for way in ways for word in way.split()} - _words_for_team()
    return {folded(likeness(each)) for each in (name, as_shown(name))}


def _words_for_team() -> set[str]:
    """Those that two teams' names share."""
    first, second = (set(folded(f"{team.name} {team.title}").split()) for team in TEAMS[:2])
    return first & second


def names_meant(text: str, names: Collection[str]) -> list[str]:
    """Those that are the text, or else a team of that color, or else those that start with it."""
    typed = likeness(text)
    plain = folded(typed)
    return (
        [name for name in names if likeness(name) == typed]
        or [name for name in names if plain in ways_to_type(name)]
        or [name for name in names if plain and _starts_with(name, plain)]
    )


def _starts_with(name: str, start: str) -> bool:
    return any(folded(likeness(each)).startswith(start) for each in (name, as_shown(name)))


def as_shown(name: str) -> str:
    """That of a player or a team."""
    return shown_team(shown_name(name))


def read_name(text: str, names: Collection[str]) -> str:
    matches = names_meant(text, names)
    if len(matches) != 1:
        here = listed(map(as_shown, names))
        raise InvalidInput(
            tr("{typed} is not one player's name. Here: {names}.", typed=quoted(text), names=here)
        )
    return matches[0]


def read_seat(text: str, names: Mapping[Seat, str]) -> Seat:
    """A seat, by its player's name or by a start that only this name has."""
    name = read_name(text, names.values())
    return next(seat for seat in names if names[seat] == name)


def boards_by_name(round: Round) -> dict[str, Seat]:
    """A seat on each board, by the name of each member and of each rival team."""
    seats = {member.name: member.seat for member in round.members}
    if round.has_rival_teams:
        seats.update((board.name, board.seat) for board in round.boards)
    return seats
