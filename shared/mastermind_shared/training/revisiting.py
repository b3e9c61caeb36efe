"""Which mistake of a player's own games training brings back. Its host reads and grades them."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import Time
from mastermind_shared.training.positions import PastMistake
from mastermind_shared.training.progress import Progress

_LATEST_GAMES = 20
_WORST_OF_A_GAME = 2
_MOST_CODES = 40_000
"""A larger board takes too long to grade between two puzzles."""


class Lead(NamedTuple):
    """A game to look at, and what is wanted of it."""

    game: int
    """Its index among the games."""
    due_key: str = ""
    """Of a position that is due again. Without it, a new one is wanted."""
    rank: int = 0
    """Of that new one in its game, where 0 is the worst."""

    def found_in(self, mistakes: Sequence[PastMistake], progress: Progress) -> PastMistake | None:
        """`mistakes` are the player's own in that game, the worst first."""
        for rank, mistake in enumerate(mistakes[:_WORST_OF_A_GAME]):
            is_wanted = rank == self.rank and progress.is_new_position(mistake.key)
            if mistake.key == self.due_key or (is_wanted and not self.due_key):
                return mistake
        return None


def may_have_a_mistake(rules: Rules, *, graded: bool, slips: Sequence[str]) -> bool:
    is_faultless = graded and not slips
    return not is_faultless and rules.size <= _MOST_CODES


def leads(progress: Progress, ends: Sequence[Time]) -> list[Lead]:
    """Where to look, in order. `ends` has when each game that may have a mistake ended, newest
    first.

    New mistakes and those that are due again take turns. The worst of every game comes before the
    second worst of any.
    """
    due = [
        Lead(game, position.key)
        for position in progress.due_positions
        for game, ended in enumerate(ends)
        if ended == position.ended
    ]
    latest = range(min(len(ends), _LATEST_GAMES))
    new = [Lead(game, rank=rank) for rank in range(_WORST_OF_A_GAME) for game in latest]
    return due + new if progress.last_position_was_new else new + due
