"""Reading what follows an action's word: a player's name, or a computer's level."""

from collections.abc import Mapping
from typing import get_args

from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol.fields import Level, Seat
from mastermind_shared.room.names import likeness
from mastermind_shared.text import quoted
from mastermind_shared.wording import listed

_LEVELS: tuple[Level, ...] = get_args(Level)


def read_level(text: str) -> Level:
    wanted = text.lower() or "normal"
    for level in _LEVELS:
        if level == wanted:
            return level
    raise InvalidInput(f"There is no level {quoted(text)}. Choose from {', '.join(_LEVELS)}.")


def read_seat(text: str, names: Mapping[Seat, str]) -> Seat:
    """A seat, by its player's name or by a start that only this name has."""
    typed = likeness(text)
    matches = [seat for seat, name in names.items() if likeness(name) == typed]
    if not matches:
        matches = [seat for seat, name in names.items() if likeness(name).startswith(typed)]
    if not typed or len(matches) != 1:
        raise InvalidInput(
            f"{quoted(text)} is not one player's name. Here: {listed(names.values())}."
        )
    return matches[0]
