"""What a viewer who is asked nothing is waiting for."""

from mastermind_shared.room.duel import is_for_duels, why_no_place
from mastermind_shared.room.permissions import lack_of_players
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table
from mastermind_shared.room.teams import team_of, teams_of
from mastermind_shared.room.turns import (
    Plays,
    latecomers,
    waits_for_people,
    when_plays,
    when_plays_next,
)
from mastermind_shared.view.room.spotlight import hides_boards
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.wording import listed

_PLACE_IS_FREE = "A place in this duel is free. You can play."
_WHY_WAITING: dict[str | None, str] = {
    "exhausted": "You are out of guesses.",
    "timed_out": "You ran out of time.",
    "illegal": "You played something that is not on this board.",
    "resigned": "You gave up this round.",
}
"""For a breaker whose board has closed unsolved, while others play on."""


def waiting_for(viewpoint: Viewpoint) -> str:
    table = viewpoint.table
    if viewpoint.seat is not None and viewpoint.seat not in table.players:
        return ""  # They have just been removed.
    if _waits_for_a_place(viewpoint):
        reason = why_no_place(table, viewpoint.seat)
        return f"You are watching. {reason}" if reason else _PLACE_IS_FREE
    if table.live:
        return _waiting_in_round(viewpoint, table.live)
    if viewpoint.is_owner and (is_for_duels(table) or table.settings.teams):
        return lack_of_players(table)
    if viewpoint.is_owner:
        return "Waiting for a breaker to join."
    if when_plays(table, viewpoint.seat) is Plays.NEXT_MATCH:
        return when_you_play(viewpoint)
    if table.owner is None:
        return "Waiting."
    return f"Waiting for {table.name(table.owner)} to start."


def when_you_play(viewpoint: Viewpoint) -> str:
    """For someone who has no part in the round that is being played, or has left their board."""
    table, seat = viewpoint.table, viewpoint.seat
    if when_plays_next(table, seat) is not Plays.NEXT_MATCH:
        if team := team_of(teams_of(table), seat):
            return f"You play from the next round, in {team.name}."
        return "You play from the next round."
    if seat not in latecomers(table) or table.owner is None:
        return "You play from the next match."
    if viewpoint.is_owner:
        return 'You play from the next match, or sooner if you "deal" yourself in.'
    return f"You play from the next match, or sooner if {table.name(table.owner)} deals you in."


def pause_notice(table: Table, *, may_resume: bool) -> str:
    """Empty if there is no pause."""
    if not table.paused:
        return ""
    if may_resume:
        return "Paused: moves and clocks are stopped. You can resume."
    return f"Paused: moves and clocks are stopped until {table.name(table.owner)} resumes."


def _waits_for_a_place(viewpoint: Viewpoint) -> bool:
    """Whoever comes only to watch has no seat, and whoever runs the room has other things to do."""
    table, seat = viewpoint.table, viewpoint.seat
    if not is_for_duels(table) or seat is None or viewpoint.is_owner:
        return False
    return table.role_of(seat) == "spectator"


def _waiting_for_codes(round: Round) -> str:
    makers = [target.maker_name for target in round.targets if target.maker in round.awaited]
    if not makers:
        return ""  # The computer's code follows at once.
    if len(makers) > 1:
        return f"Waiting for {listed(makers)} to set their codes."
    return f"Waiting for {makers[0]} to set the code."


def _waiting_in_round(viewpoint: Viewpoint, round: Round) -> str:
    table = viewpoint.table
    if when_plays(table, viewpoint.seat) in (Plays.NEXT_ROUND, Plays.NEXT_MATCH):
        return when_you_play(viewpoint)
    board = viewpoint.own_part
    if board is not None and board.outcome in ("left", "removed"):  # They have come back since.
        return when_you_play(viewpoint)
    if not round.codes_set:
        return _waiting_for_codes(round)
    awaited = [seat for seat in round.awaited if not waits_for_people(round, seat)]
    if board is not None and not board.outcome and round.has_rival_teams:
        return f"Waiting for {table.name(round.board(board.seat).turn_of)}."
    sentences = []
    if board is not None and board.outcome in _WHY_WAITING:
        sentences.append(_WHY_WAITING[board.outcome])
    if awaited and hides_boards(viewpoint, round):
        sentences.append("The race is on.")
    elif awaited and round.has_rival_teams:
        sentences.append(f"Waiting for {listed(round.board(other).name for other in awaited)}.")
    elif awaited:
        sentences.append(f"Waiting for {listed(table.name(other) for other in awaited)}.")
    return " ".join(sentences)
