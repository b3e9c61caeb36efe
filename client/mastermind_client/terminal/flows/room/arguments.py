"""Reading what follows an action's word: a player's or a team's name, or a computer's level."""

from collections.abc import Collection, Mapping
from typing import get_args

from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol.fields import Level, Seat
from mastermind_shared.room.names import likeness
from mastermind_shared.room.round import Round
from mastermind_shared.text import quoted
from mastermind_shared.wording import listed

_LEVELS: tuple[Level, ...] = get_args(Level)


def read_level(text: str) -> Level:
    wanted = text.lower() or "normal"
    for level in _LEVELS:
        if level == wanted:
            return level
    raise InvalidInput(f"There is no level {quoted(text)}. Choose from {', '.join(_LEVELS)}.")


def names_meant(text: str, names: Collection[str]) -> list[str]:
    """Those that are the text, or else a team of that color, or else those that start with it."""
    typed = likeness(text)
    for whole in (typed, f"team {typed}"):
        matches = [name for name in names if likeness(name) == whole]
        if matches:
            return matches
    return [name for name in names if typed and likeness(name).startswith(typed)]


def read_name(text: str, names: Collection[str]) -> str:
    matches = names_meant(text, names)
    if len(matches) != 1:
        raise InvalidInput(f"{quoted(text)} is not one player's name. Here: {listed(names)}.")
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
