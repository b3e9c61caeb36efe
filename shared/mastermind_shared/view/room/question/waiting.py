"""What a viewer who is asked nothing is waiting for."""

from collections.abc import Iterable

from mastermind_shared.language import Phrase, tr, trn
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
from mastermind_shared.view.actions import DEAL
from mastermind_shared.view.room.spotlight import hides_boards
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.wording import listed

_WHY_WAITING: dict[str | None, Phrase] = {
    "exhausted": Phrase("You are out of guesses."),
    "timed_out": Phrase("You ran out of time."),
    "illegal": Phrase("You played something that is not on this board."),
    "resigned": Phrase("You gave up this round."),
}
"""For a breaker whose board has closed unsolved, while others play on."""


def waiting_for(viewpoint: Viewpoint) -> str:
    table = viewpoint.table
    if viewpoint.seat is not None and viewpoint.seat not in table.players:
        return ""  # They have just been removed.
    if _waits_for_a_place(viewpoint):
        if reason := why_no_place(table, viewpoint.seat):
            return tr("You are watching.") + f" {reason}"
        return tr("A place in this duel is free. You can play.")
    if table.live:
        return _waiting_in_round(viewpoint, table.live)
    if viewpoint.is_owner and (is_for_duels(table) or table.settings.teams):
        return lack_of_players(table)
    if viewpoint.is_owner:
        return tr("Waiting for a breaker to join.")
    if when_plays(table, viewpoint.seat) is Plays.NEXT_MATCH:
        return when_you_play(viewpoint)
    if table.owner is None:
        return tr("Waiting.")
    return tr("Waiting for {name} to start.", name=table.shown_name(table.owner))


def when_you_play(viewpoint: Viewpoint) -> str:
    """For someone who has no part in the round that is being played, or has left their board."""
    table, seat = viewpoint.table, viewpoint.seat
    if when_plays_next(table, seat) is not Plays.NEXT_MATCH:
        if team := team_of(teams_of(table), seat):
            return tr("You play from the next round, in {team}.", team=team.title)
        return tr("You play from the next round.")
    if seat not in latecomers(table) or table.owner is None:
        return tr("You play from the next match.")
    if viewpoint.is_owner:
        return tr(
            'You play from the next match, or sooner if you "{deal}" yourself in.', deal=DEAL.typed
        )
    name = table.shown_name(table.owner)
    return tr("You play from the next match, or sooner if {name} deals you in.", name=name)


def pause_notice(table: Table, *, may_resume: bool) -> str:
    """Empty if there is no pause."""
    if not table.paused:
        return ""
    if may_resume:
        return tr("Paused: moves and clocks are stopped. You can resume.")
    name = table.shown_name(table.owner)
    return tr("Paused: moves and clocks are stopped until {name} resumes.", name=name)


def _waits_for_a_place(viewpoint: Viewpoint) -> bool:
    """Whoever comes only to watch has no seat, and whoever runs the room has other things to do."""
    table, seat = viewpoint.table, viewpoint.seat
    if not is_for_duels(table) or seat is None or viewpoint.is_owner:
        return False
    return table.role_of(seat) == "spectator"


def _waiting_for_codes(round: Round) -> str:
    makers = [str(each.shown_maker) for each in round.targets if each.maker in round.awaited]
    if not makers:
        return ""  # The computer's code follows at once.
    return trn(
        "Waiting for {names} to set the code.",
        "Waiting for {names} to set their codes.",
        len(makers),
        names=listed(makers),
    )


def _waiting_for_all(names: Iterable[str]) -> str:
    return tr("Waiting for {names}.", names=listed(names))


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
        return _waiting_for_all([table.shown_name(round.board(board.seat).turn_of)])
    sentences = []
    if board is not None and board.outcome in _WHY_WAITING:
        sentences.append(str(_WHY_WAITING[board.outcome]))
    if awaited and hides_boards(viewpoint, round):
        sentences.append(tr("The race is on."))
    elif awaited and round.has_rival_teams:
        sentences.append(_waiting_for_all(round.board(other).shown_name for other in awaited))
    elif awaited:
        sentences.append(_waiting_for_all(table.shown_name(other) for other in awaited))
    return " ".join(sentences)
