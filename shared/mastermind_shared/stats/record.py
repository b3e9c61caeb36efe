"""Everything that Stats knows about a player. Both front ends and the JSON are made from it."""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple

from mastermind_shared.deduction.grading import SLIPS
from mastermind_shared.room.names import likeness
from mastermind_shared.stats.by_game import GameFigures, Standard, figures_by_game
from mastermind_shared.stats.counted_game import CountedGame
from mastermind_shared.stats.daily import Dailies
from mastermind_shared.stats.opponents import Outcome
from mastermind_shared.stats.summary import StatsSummary
from mastermind_shared.training.progress import Progress


class HeadToHead(NamedTuple):
    """The player's results against one opponent. The fields' names are keys of `stats --json`."""

    name: str
    won: int
    drawn: int
    lost: int


class PlayerRecord(NamedTuple):
    today: date
    summary: StatsSummary
    """Of every game as breaker."""
    unaided: Standard
    helped: Standard
    made: int
    """The number of games as maker."""
    by_game: list[GameFigures]
    mistakes: dict[str, int]
    """How often each kind in `SLIPS` was made, the most common first."""
    ungraded: int
    opponents: list[HeadToHead]
    """The most played first."""
    dailies: Dailies
    training: Progress | None
    """None until the player has tried a puzzle there."""

    @classmethod
    def of(
        cls, entries: list[CountedGame], today: date, training: Progress | None = None
    ) -> "PlayerRecord":
        """Sum up a history that is in the order of play."""
        broken = [entry for entry in entries if not entry.is_as_maker]
        return cls(
            today=today,
            summary=StatsSummary.of(broken),
            unaided=Standard.of([game for game in broken if not game.hints]),
            helped=Standard.of([game for game in broken if game.hints]),
            made=len(entries) - len(broken),
            by_game=figures_by_game(broken),
            mistakes=_mistakes(broken),
            ungraded=len([game for game in broken if not game.graded]),
            opponents=_head_to_heads(entries),
            dailies=Dailies.of(broken, today),
            training=training if training and training.puzzles else None,
        )

    @property
    def most_played_first(self) -> list[GameFigures]:
        return sorted(self.by_game, key=lambda figures: -figures.summary.games)


def _mistakes(games: list[CountedGame]) -> dict[str, int]:
    slips = Counter(slip for game in games for slip in game.slips)
    return {slip: times for slip, times in slips.most_common() if slip in SLIPS}


def _head_to_heads(entries: list[CountedGame]) -> list[HeadToHead]:
    """Names that differ only in case are one opponent, who is shown under the first of them."""
    meetings = Counter(opponent for entry in entries for opponent in entry.opponents)
    spellings: dict[str, str] = {}
    outcomes: dict[str, Counter[Outcome]] = defaultdict(Counter)
    for opponent, times in meetings.items():
        name = spellings.setdefault(likeness(opponent.name), opponent.name)
        outcomes[name][opponent.outcome] += times

    most_played_first = sorted(outcomes.items(), key=lambda item: -item[1].total())
    return [
        HeadToHead(name, won=counts["won"], drawn=counts["drawn"], lost=counts["lost"])
        for name, counts in most_played_first
    ]
