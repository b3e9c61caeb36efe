"""A match's results as one record, which a JSON export and a saved match both hold."""

from typing import Literal, Self, TypeAlias

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Number, Pegs, PersonId, Seat, Text, Time
from mastermind_shared.room.results import Result, SavedFile
from mastermind_shared.room.standings import (
    Score,
    Scorecard,
    cards_of_team_members,
    scorecards,
    standing_of,
)
from mastermind_shared.room.table import Table

COLUMNS = ("player", "round", "guesses", "solved", "seconds", "hints", "score", "code")
"""Of the sheet with a row for each board."""

PlayedSoFar: TypeAlias = tuple[Time, Number, Number, Number, Number]
RoundKey: TypeAlias = tuple[Time, Pegs | None]


class TeamPlayer(Struct, frozen=True):
    """Someone who played in a match of teams. The fields are a stored format."""

    seat: Seat
    name: Text
    team: Text
    """The one that they last played in, whose place is theirs."""


class Export(SavedFile, frozen=True):
    """The standings of a match, and a result for each round that counts in them."""

    newest_version = 3

    room: str
    standings: tuple[Standing, ...]
    results: tuple[Result, ...]
    seq: Number = 0
    """The event of the room's log that last changed these results, if that is known."""
    people: dict[Seat, PersonId] = {}  # noqa: RUF012 (msgspec copies an empty default.)
    """The person in each seat of the standings, or of `players`, as far as the table knew them."""
    mode: Literal["duel", "teams"] | UnsetType = UNSET
    """Left out for a race and for co-op."""
    players: tuple[TeamPlayer, ...] | UnsetType = UNSET
    """Only where the standings are of teams."""

    @classmethod
    def of(cls, table: Table) -> "Export":
        """The finished rounds in order, and within each the players from best to worst."""
        cards = scorecards(table)
        numbers = {round.number: number for number, round in enumerate(table.played, start=1)}
        ranked = tuple(standing_of(card) for card in cards)
        export = cls(table.room, ranked, (), table.results_seq)
        if any(card.is_team for card in cards):
            members = cards_of_team_members(table)
            results = _results_of_teams(cards, members, numbers)
            players = tuple(TeamPlayer(each.seat, each.name, _last_team(each)) for each in members)
            export = replace(export, people=_people(table, members), mode="teams", players=players)
        else:
            results = _results_of_players(cards, numbers)
            mode = "duel" if any(round.is_part_of_duel for round in table.played) else UNSET
            export = replace(export, people=_people(table, cards), mode=mode)
        return replace(export, results=tuple(sorted(results, key=lambda result: result.round)))

    def with_version(self) -> Self:
        """Version 3 is the format of a duel or of teams. Any other match has version 2."""
        return replace(self, version=2 if self.mode is UNSET else self.newest_version)

    def players_in(self, team: Standing) -> list[TeamPlayer]:
        players = () if self.players is UNSET else self.players
        return [player for player in players if player.team == team.name]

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
        graded = [result for result in self.results if result.accuracy is not UNSET]
        return (self.ended, self.seq, len(self.results), len(self.people), len(graded))

    @property
    def round_keys(self) -> tuple[RoundKey, ...]:
        """What every copy of a round has in common, whoever saved it: its end, and its code.

        Those who missed a round are left out: a later copy lists latecomers in earlier rounds.
        Of a duel's two codes it is the first in the alphabet, since the players change places.
        """
        boards_in: dict[int, list[Result]] = {}
        for result in self.results:
            if result.had_board:
                boards_in.setdefault(result.round, []).append(result)
        keys = []
        for boards in boards_in.values():
            code = min((board.code for board in boards if board.code), default=None)
            keys.append((max(board.ended for board in boards), code))
        return tuple(keys)


def _people(table: Table, cards: list[Scorecard]) -> dict[Seat, PersonId]:
    """Someone who lost a card and was handed their seat back is the person of the newer card."""
    ranked_seat = {seat: card.seat for card in cards for seat in card.seats}
    people = {}
    for round in table.played:
        for seat, person in sorted(round.people.items()):
            if seat in ranked_seat:
                people[ranked_seat[seat]] = person
    return people


def _last_team(member: Scorecard) -> str:
    """Of someone's two boards in their last round, it is that of the seat that they have now."""
    round, seat = member.scores[-1].round, member.scores[-1].seat
    return (round.board_of(member.seat) or round.board(seat)).team


def _results_of_teams(
    teams: list[Scorecard], members: list[Scorecard], numbers: dict[int, int]
) -> list[Result]:
    """One for each member of each board. A missed round is the team's loss, and no player's."""
    names = {seat: member.name for member in members for seat in member.seats}
    results = []
    for team in teams:
        for score in team.scores:
            round = score.round
            board = round.board_of(score.seat)
            for seat in sorted(board.members) if board else ():
                results.append(Result.of(round, numbers[round.number], seat, names[seat]))
    return results


def _results_of_players(cards: list[Scorecard], numbers: dict[int, int]) -> list[Result]:
    results = []
    for card in cards:
        results += [_result(card, score, numbers[score.round.number]) for score in card.scores]
    return results


def _result(card: Scorecard, score: Score, number: int) -> Result:
    """It ends with the later of a player's two boards, so every copy gives a round one time."""
    round = score.round
    result = Result.of(round, number, score.seat, card.name)
    times = [round.part(seat).since for seat in card.seats if seat in round.breakers]
    return replace(result, ended=max(times, default=0))
