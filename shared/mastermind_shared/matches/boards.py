"""The boards behind a match's results, in which a shared board has a copy for each member."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import UNSET

from mastermind_shared.room.played_board import GIVING_UP
from mastermind_shared.room.results import Result


class NamedBoard(NamedTuple):
    name: str
    """Its player's, or its team's."""
    result: Result
    members: tuple[str, ...] = ()
    """Only a team's has any."""


def named_boards(results: Iterable[Result]) -> list[NamedBoard]:
    """In the order of the results. The board of a team that has rivals comes once in each round."""
    copies_of: dict[tuple[int, str] | int, list[Result]] = {}
    for index, result in enumerate(results):
        key = index if result.team is UNSET else (result.round, result.team)
        copies_of.setdefault(key, []).append(result)
    boards = []
    for copies in copies_of.values():
        whole = fullest(copies)
        if whole.team is UNSET:
            boards.append(NamedBoard(whole.player, whole))
        else:
            members = tuple(dict.fromkeys(copy.player for copy in copies))
            boards.append(NamedBoard(whole.team, whole, members))
    return boards


def fullest(copies: Iterable[Result]) -> Result:
    """Of the copies of a shared board, that of whoever stayed longest."""
    return max(copies, key=lambda copy: (len(copy.rows), copy.outcome not in GIVING_UP, copy.ended))
