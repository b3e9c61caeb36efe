"""A match without its boards: all that a league needs, small enough to send by the thousand."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import UNSET, Struct

from mastermind_shared.matches.performances import Performance, performances
from mastermind_shared.protocol.fields import Number, PersonId, Text, Time
from mastermind_shared.room.export import Export, PlayedSoFar, RoundKey


class Attended(Struct, frozen=True):
    """When a club's match began, and who was there. The fields are a stored format."""

    began: Time
    people: tuple[PersonId, ...]
    """All who had a seat, though it were to make the code, to sit out or to wait."""


class MatchSummary(Struct, frozen=True, gc=False, omit_defaults=True):
    """The fields are a stored format."""

    room: Text
    ended: Time
    players: tuple[Performance, ...]
    """Best first."""
    cooperative: bool
    """Whether every round was played on one board, which says nothing of who is better."""
    round_keys: tuple[RoundKey, ...]
    progress: PlayedSoFar
    ungraded: Number
    """How many of its boards have yet to be given an accuracy."""
    undecided: bool = False
    """Codes were broken, but nobody won: a duel was drawn, or all had left the best team."""
    lesson: Attended | None = None
    """Only in a club's match."""

    @property
    def is_rated(self) -> bool:
        """Whether its places say anything of who is better."""
        has_broken_code = self.undecided or any(player.won for player in self.players)
        return has_broken_code and not self.cooperative


_Match = TypeVar("_Match", Export, MatchSummary)


def summary_of(export: Export) -> MatchSummary:
    """It grades nothing: a player has accuracies only if the export has all of theirs."""
    players = tuple(performances(export))
    has_broken_code = any(result.solved for result in export.results)
    return MatchSummary(
        room=export.room,
        ended=export.ended,
        players=players,
        cooperative=export.mode is UNSET and _is_cooperative(export),
        round_keys=export.round_keys,
        progress=export.progress,
        ungraded=sum(result.accuracy is UNSET for result in export.results),
        undecided=has_broken_code and not any(player.won for player in players),
    )


def _is_cooperative(export: Export) -> bool:
    played = [result for result in export.results if result.rows]
    openers = {(result.round, result.rows[0].seat) for result in played}
    rounds = {result.round for result in played}
    return len(openers) == len(rounds) and len(openers) < len(played)


def distinct_matches(copies: Iterable[_Match]) -> list[_Match]:
    """Each match once, oldest first. Of the copies that share a round, the latest counts."""
    seen: set[tuple[str, RoundKey]] = set()
    matches = []
    for copy in sorted(copies, key=lambda copy: copy.progress, reverse=True):
        rounds = [(copy.room, key) for key in copy.round_keys]
        if seen.isdisjoint(rounds):
            matches.append(copy)
        seen.update(rounds)
    return sorted(matches, key=lambda match: (match.ended, match.room))
