"""What a big screen makes much of in a round: the clock, the latest solver and the reveal."""

from mastermind_shared.language import tr, trn
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Board, Round
from mastermind_shared.view.room.broadcast.model import Reveal, RoundClock
from mastermind_shared.view.room.spotlight import hides_boards, seats_out_of_sight
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.rules import row_views

_SECONDS_OF_NEWS = 10
"""For how long someone has "just" solved it."""


def round_clock(viewpoint: Viewpoint, round: Round) -> RoundClock | None:
    """The viewer's own time, or else that of whoever has least. With no limit, the time played.

    With no link there is none, since nobody can tell whether the real one runs.
    """
    if round.over or not round.codes_set or viewpoint.solo or not viewpoint.connected:
        return None
    if round.paused_at is not None:
        return _paused_clock(viewpoint, round, round.paused_at)
    if round.settings.clock and not viewpoint.clocks_run:
        # The first who returns gets a whole turn.
        return RoundClock(label=tr("Everyone is away"), stopped_at=round.settings.clock)
    deadlines = {}
    for seat in round.awaited if round.settings.clock else ():
        deadline = round.deadline(seat)
        if deadline is not None:
            deadlines[seat] = deadline
    if not deadlines or _has_no_clock(viewpoint, round):
        return RoundClock(label=tr("Time played"), since=_start_without_pauses(round))

    seat = _seat_on_the_clock(viewpoint, deadlines)
    all_have_the_same = len(deadlines) > 1 and len(set(deadlines.values())) == 1
    if seat == viewpoint.seat:
        label = tr("Your time")
    elif hides_boards(viewpoint, round) or all_have_the_same:
        label = tr("Time for this guess")
    elif round.has_rival_teams:
        label = tr("{name}'s time", name=round.board(seat).shown_name)
    else:
        label = tr("{name}'s time", name=round.member(seat).shown_name)
    return RoundClock(label=label, deadline=deadlines[seat])


def _paused_clock(viewpoint: Viewpoint, round: Round, paused_at: float) -> RoundClock:
    times_left = {}
    for seat in round.awaited:
        seconds = round.time_left_at_pause(seat)
        if seconds is not None:
            times_left[seat] = seconds
    if times_left and not _has_no_clock(viewpoint, round):
        shown = times_left[_seat_on_the_clock(viewpoint, times_left)]
    else:
        shown = paused_at - _start_without_pauses(round)
    return RoundClock(label=tr("Paused"), stopped_at=max(shown, 0))


def _has_no_clock(viewpoint: Viewpoint, round: Round) -> bool:
    """Someone who plays without one is not made to watch the others' run down."""
    return viewpoint.guessing and round.seconds_for_a_guess(viewpoint.seat) is None


def _start_without_pauses(round: Round) -> float:
    """When the guessing began, moved on by the pauses that have ended."""
    return round.began + max(board.seconds_paused for board in round.boards)


def _seat_on_the_clock(viewpoint: Viewpoint, times: dict[Seat, float]) -> Seat:
    if viewpoint.seat is not None and viewpoint.seat in times:
        return viewpoint.seat
    return min(times, key=times.__getitem__)


def just_solved(viewpoint: Viewpoint, round: Round) -> str:
    board = _board_in_the_news(viewpoint, round)
    if board is None:
        return ""
    return trn(
        "{name} has just solved it, in {count} guess.",
        "{name} has just solved it, in {count} guesses.",
        len(board.rows),
        name=board.shown_name,
    )


def end_of_news(viewpoint: Viewpoint) -> float | None:
    """When `just_solved` will have nothing more to say."""
    round = viewpoint.table.round
    board = _board_in_the_news(viewpoint, round) if round else None
    return board.since + _SECONDS_OF_NEWS if board else None


def _board_in_the_news(viewpoint: Viewpoint, round: Round) -> Board | None:
    """The last to be solved, while the race goes on. Its solver has been told in other words."""
    if round.over or round.is_one_team:
        return None
    solved = [board for board in round.boards if board.outcome == "solved"]
    if not solved:
        return None
    latest = max(reversed(solved), key=lambda board: board.since)
    if viewpoint.seat in latest.members or viewpoint.now >= latest.since + _SECONDS_OF_NEWS:
        return None
    return None if latest.seat in seats_out_of_sight(viewpoint, round) else latest


def reveal(viewpoint: Viewpoint, round: Round) -> Reveal | None:
    """The board of the winner or, in a tie, of the first to finish. A duel keeps both on show."""
    if not round.over or not round.winners or round.is_duel:
        return None
    if viewpoint.solo and not round.is_race:
        return None
    board = min((round.board(seat) for seat in round.winners), key=lambda board: board.since)
    return Reveal(
        title=tr("{name}'s winning board", name=board.shown_name),
        seat=board.seat,
        rows=row_views(round.rules, board.rows),
    )
