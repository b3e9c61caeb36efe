"""Who plays next: in the coming round, and on a shared board."""

import math
from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from mastermind_shared.protocol.events import MatchPlan
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.local import next_order
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.table import Table


class Lineup(NamedTuple):
    """The parts in a round that has not started yet."""

    maker: Seat | None
    """None when the computer makes."""
    breakers: tuple[Seat, ...]
    new_match: MatchPlan | None
    """Set when the round opens a match."""


class Plays(Enum):
    """When someone next has a part in a round."""

    NOW = auto()
    NEXT_ROUND = auto()
    NEXT_MATCH = auto()
    """When the match that is under way has ended."""
    NOT_AT_ALL = auto()
    """They are watching."""


def when_plays(table: Table, seat: Seat | None) -> Plays:
    """When a seat plays, as things stand."""
    if table.live and table.live.includes(seat):
        return Plays.NOW
    return when_plays_next(table, seat)


def when_plays_next(table: Table, seat: Seat | None) -> Plays:
    """The same, leaving aside the round that is being played."""
    if table.role_of(seat) == "spectator":
        return Plays.NOT_AT_ALL
    if not match_goes_on(table):
        return Plays.NEXT_ROUND
    if _has_round_to_start(table) and seat in _playing(table, table.match):
        return Plays.NEXT_ROUND
    return Plays.NEXT_MATCH


def latecomers(table: Table) -> list[Seat]:
    """Who sits out the rest of a rotating match, and could be dealt in to it."""
    if not match_goes_on(table) or not _has_round_to_start(table):
        return []
    playing = _playing(table, table.match)
    return [seat for seat in _playing(table, match=None) if seat not in playing]


def _has_round_to_start(table: Table) -> bool:
    """Whether the match has a round that has not begun."""
    begun = len(table.played)
    if table.live:
        begun += 1
    return table.match is not None and begun < table.match.rounds


def next_lineup(table: Table) -> Lineup:
    """Who would make and who would break, if the next round started now."""
    if table.settings.local:
        first, *others = next_order(table)
        return Lineup(first, tuple(others), new_match=None)
    if match_goes_on(table):
        match, new_match, rounds_played = table.match, None, len(table.played)
    else:
        match = new_match = _plan_match(table)
        rounds_played = 0
    playing = _playing(table, match)

    maker = None
    if match and match.rotation:
        maker = match.rotation[rounds_played % len(match.rotation)]
        if new_match is None and playing == [maker]:
            maker = None  # The rest have gone, so the one who is left breaks the computer's code.
    elif table.maker:
        maker = table.maker.seat

    breakers = tuple(seat for seat in playing if seat != maker)
    if maker not in playing or table.players[maker].computer:
        maker = None
    return Lineup(maker, breakers, new_match)


def match_goes_on(table: Table) -> bool:
    """Whether a match is under way, and any of its players is left to play it."""
    return table.in_match and bool(_playing(table, table.match))


def _playing(table: Table, match: MatchPlan | None) -> list[Seat]:
    """Who takes part in the next round. In a rotating match, a latecomer must be dealt in."""
    seats = [player.seat for player in table.players.values() if player.role != "spectator"]
    if match and match.rotation:
        return [seat for seat in seats if seat in match.rotation or seat in table.dealt_in]
    return seats


def _plan_match(table: Table) -> MatchPlan | None:
    """The match that the room's settings ask for, if any."""
    rounds = table.settings.rounds
    if not table.settings.rotate:
        return MatchPlan(rounds) if rounds else None
    makers_first = sorted(
        _playing(table, match=None), key=lambda seat: table.players[seat].role != "maker"
    )
    if not makers_first:
        return None
    turns_each = math.ceil((rounds or 1) / len(makers_first))
    return MatchPlan(rounds=turns_each * len(makers_first), rotation=tuple(makers_first))


def computers_to_move(round: Round) -> list[Seat]:
    """The computers that should make a guess at this point of the round."""
    computers = [board.turn_of for board in round.boards if board.members[board.turn_of].computer]
    if not computers or round.paused or not round.codes_set:
        return []
    awaited = [seat for seat in computers if round.is_guessing(seat)]
    return [seat for seat in awaited if not waits_for_people(round, seat)]


def waits_for_people(round: Round, seat: Seat) -> bool:
    """Whether a computer in a race holds its next guess until a person has played that turn.

    Once no person is left guessing, it plays on alone. So it never keeps a round waiting.
    """
    board = round.board(seat)
    if not board.members[seat].computer or board.has_people:
        return False
    of_people = [other for other in round.boards if other.has_people]
    if all(other.outcome for other in of_people):
        return False
    return all(len(other.rows) < board.turn for other in of_people)


def next_on_board(board: Board, away: Container[Seat]) -> Seat | None:
    """Whom the turn would pass to, or None if it has to stay where it is.

    Someone who is away gets it only when the member on turn has stopped playing.
    """
    if board.outcome:
        return None
    current, playing = board.turn_of, sorted(board.playing)
    later = [seat for seat in playing if seat > current]
    earlier = [seat for seat in playing if seat < current]
    others = later + earlier
    here = [seat for seat in others if seat not in away]
    if here:
        return here[0]
    if others and current not in playing:
        return others[0]
    return None
