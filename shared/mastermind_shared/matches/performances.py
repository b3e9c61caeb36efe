"""How each player did in one match, summed over its rounds."""

from collections import defaultdict
from typing import NamedTuple

from msgspec import UNSET, Struct
from msgspec.structs import replace

from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Number, PersonId, Seat, Text
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import Accuracy, Result


class Performance(Struct, frozen=True, array_like=True, gc=False):
    """One player's part in one match. The fields, and their order, are a stored format."""

    seat: Seat
    name: Text
    rank: Number
    """From 1. Ties share a rank."""
    won: bool
    """Whether they came first, in a match in which a code was broken. A drawn duel is no win."""
    total: Number
    """As in the standings: the lowest is best, and a missed round counts the limit plus one."""
    scores: tuple[Number, ...]
    """The score of each round in which the player had a code to break."""
    accuracies: tuple[Accuracy, ...]
    """Of each board with a guess. Empty while any of them is still to be graded."""
    helped: Number
    """On how many boards a hint was taken, by the player or by a teammate."""
    person: PersonId | None = None
    """None for a computer, and where the match does not say."""
    team: Text = ""
    """In a match of teams, the one that they last played in. The rank and the total are its."""


class _Entrant(NamedTuple):
    """A player with the place and the total that count for them, which may be their team's."""

    standing: Standing
    results: list[Result]
    team: str = ""


def performances(export: Export) -> list[Performance]:
    """Everyone in the standings, or in their teams, best first."""
    entrants = _team_members(export) if export.mode == "teams" else _ranked_players(export)
    helped_boards = {_board_of(result) for result in export.results if result.hints}
    is_draw = export.mode == "duel" and sum(each.standing.place == 1 for each in entrants) > 1
    has_winner = any(result.solved for result in export.results) and not is_draw
    lines = []
    for standing, results, team in entrants:
        line = Performance(
            seat=standing.seat,
            name=standing.name,
            rank=standing.place,
            won=standing.place == 1 and has_winner,
            total=standing.guesses,
            scores=tuple(result.score for result in results if _was_played(result)),
            accuracies=accuracies_of(results),
            helped=sum(_board_of(result) in helped_boards for result in results),
            person=export.people.get(standing.seat),
            team=team,
        )
        lines.append(line)
    return sorted(lines, key=lambda line: line.rank)


def _ranked_players(export: Export) -> list[_Entrant]:
    results_of = _results_by_seat(export)
    ranks = _ranks(export, results_of)
    return [
        _Entrant(replace(standing, place=ranks[standing.seat]), results_of[standing.seat])
        for standing in export.standings
    ]


def _team_members(export: Export) -> list[_Entrant]:
    results_of: dict[str, list[Result]] = defaultdict(list)
    for result in export.results:
        results_of[result.player].append(result)
    entrants = []
    for team in export.standings:
        for player in export.players_in(team):
            standing = Standing(player.seat, team.guesses, team.place, player.name)
            entrants.append(_Entrant(standing, results_of[player.name], team.name))
    return entrants


def _was_played(result: Result) -> bool:
    """False for a round that the player missed, or that ended before it had a code."""
    return result.had_board and (bool(result.rows) or result.code is not None)


def _board_of(result: Result) -> tuple[int, Seat | str]:
    """The same for all who shared a board, since one of them played its first row."""
    return result.round, result.rows[0].seat if result.rows else result.player


def _results_by_seat(export: Export) -> dict[Seat, list[Result]]:
    """A result names its player. Where the standings have that name twice or never, its rows do."""
    seats_named: dict[str, list[Seat]] = defaultdict(list)
    for standing in export.standings:
        seats_named[standing.name].append(standing.seat)
    results_of: dict[Seat, list[Result]] = defaultdict(list)
    for result in export.results:
        seats = seats_named[result.player]
        if result.rows and (not seats or result.rows[0].seat in seats):
            results_of[result.rows[0].seat].append(result)
        elif seats:
            results_of[seats[0]].append(result)
    return results_of


def _ranks(export: Export, results_of: dict[Seat, list[Result]]) -> dict[Seat, int]:
    """By the score for each code, which the places in a stored match do not always go by."""

    def has_every_round(standing: Standing) -> bool:
        results = results_of[standing.seat]
        return bool(results) and sum(result.score for result in results) == standing.guesses

    if not all(has_every_round(standing) for standing in export.standings):
        return {standing.seat: standing.place for standing in export.standings}
    per_code = {line.seat: line.guesses / len(results_of[line.seat]) for line in export.standings}
    lowest_first = sorted(per_code.values())
    return {seat: lowest_first.index(score) + 1 for seat, score in per_code.items()}


def accuracies_of(results: list[Result]) -> tuple[int, ...]:
    """Of each board with a guess. Empty while any of them is still to be graded."""
    accuracies = []
    for result in results:
        if result.accuracy is UNSET:
            return ()
        if result.accuracy is not None:
            accuracies.append(result.accuracy)
    return tuple(accuracies)
