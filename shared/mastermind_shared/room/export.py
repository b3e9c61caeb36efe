"""A match's results as one record, which a JSON export and a saved match both hold."""

import msgspec

from mastermind_shared.protocol.events import Standing
from mastermind_shared.room.results import WAYS_VERSION, Record, Result
from mastermind_shared.room.standings import standings, turn_to_make
from mastermind_shared.room.table import Table

COLUMNS = ("player", "round", "guesses", "solved", "seconds", "hints", "score", "code")
"""Of the sheet with a row for each board."""


class Export(Record, frozen=True):
    """The standings of a match, and a result for each board in its finished rounds."""

    newest_version = WAYS_VERSION

    room: str
    standings: tuple[Standing, ...]
    results: tuple[Result, ...]

    @classmethod
    def of(cls, table: Table) -> "Export":
        """The finished rounds in order, and within each the players from best to worst."""
        ranked = standings(table)
        results = []
        for index, round in enumerate(table.played):
            maker = turn_to_make(table, index)
            for player in ranked:
                # In a match, a round that a player missed still counts against them.
                counts = table.match is not None or player.seat in round.boards
                if counts and player.seat != maker:
                    result = Result.of(round, number=index + 1, seat=player.seat, name=player.name)
                    results.append(result)
        return cls(room=table.room, standings=ranked, results=tuple(results))

    def is_ordinary(self) -> bool:
        return all(result.is_ordinary() for result in self.results)

    @property
    def rounds(self) -> int:
        return len({result.round for result in self.results})

    @property
    def ended(self) -> float:
        """When the last board was finished."""
        return max((result.ended for result in self.results), default=0)

    @property
    def progress(self) -> tuple[float, int, int]:
        """Of two copies of one match, it is greater for the later, and then the better graded."""
        graded = [result for result in self.results if result.accuracy is not msgspec.UNSET]
        return (self.ended, len(self.results), len(graded))
