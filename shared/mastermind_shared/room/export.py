"""A match's results as one record, which a JSON export and a saved match both hold."""

from typing import TypeAlias

import msgspec
from msgspec.structs import replace

from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Number, Pegs, PersonId, Seat, Time
from mastermind_shared.room.results import Result, SavedFile
from mastermind_shared.room.standings import Score, Scorecard, scorecards, standing_of
from mastermind_shared.room.table import Table

COLUMNS = ("player", "round", "guesses", "solved", "seconds", "hints", "score", "code")
"""Of the sheet with a row for each board."""

PlayedSoFar: TypeAlias = tuple[Time, Number, Number, Number, Number]
RoundKey: TypeAlias = tuple[Time, Pegs | None]


class Export(SavedFile, frozen=True):
    """The standings of a match, and a result for each round that counts in them."""

    newest_version = 2

    room: str
    standings: tuple[Standing, ...]
    results: tuple[Result, ...]
    seq: Number = 0
    """The event of the room's log that last changed these results, if that is known."""
    people: dict[Seat, PersonId] = {}  # noqa: RUF012 (msgspec copies an empty default.)
    """The person in each seat of the standings, as far as the table knew them."""

    @classmethod
    def of(cls, table: Table) -> "Export":
        """The finished rounds in order, and within each the players from best to worst."""
        cards = scorecards(table)
        numbers = {round.number: number for number, round in enumerate(table.played, start=1)}
        results = []
        for card in cards:
            results += [_result(card, score, numbers[score.round.number]) for score in card.scores]
        results.sort(key=lambda result: result.round)
        ranked = tuple(standing_of(card) for card in cards)
        return cls(table.room, ranked, tuple(results), table.results_seq, _people(table, cards))

    @property
    def rounds(self) -> int:
        return len({result.round for result in self.results})

    @property
    def ended(self) -> float:
        """When the last board was finished."""
        return max((result.ended for result in self.results), default=0)

    @property
    def progress(self) -> PlayedSoFar:
        """Of two copies of one match, it is greater for the later, and then for the fuller."""
        graded = [result for result in self.results if result.accuracy is not msgspec.UNSET]
        return (self.ended, self.seq, len(self.results), len(self.people), len(graded))

    @property
    def round_keys(self) -> tuple[RoundKey, ...]:
        """What every copy of a round has in common, whoever saved it: its end, and its code.

        Those who missed a round are left out: a later copy lists latecomers in earlier rounds.
        """
        boards_in: dict[int, list[Result]] = {}
        for result in self.results:
            if result.had_board:
                boards_in.setdefault(result.round, []).append(result)
        return tuple(
            (max(board.ended for board in boards), boards[0].code) for boards in boards_in.values()
        )


def _people(table: Table, cards: list[Scorecard]) -> dict[Seat, PersonId]:
    """Someone who lost a card and was handed their seat back is the person of the newer card."""
    ranked_seat = {seat: card.seat for card in cards for seat in card.seats}
    people = {}
    for round in table.played:
        for seat, person in sorted(round.people.items()):
            if seat in ranked_seat:
                people[ranked_seat[seat]] = person
    return people


def _result(card: Scorecard, score: Score, number: int) -> Result:
    """It ends with the later of a player's two boards, so every copy gives a round one time."""
    round = score.round
    result = Result.of(round, number, score.seat, card.name)
    times = [round.part(seat).since for seat in card.seats if seat in round.breakers]
    return replace(result, ended=max(times, default=0))
