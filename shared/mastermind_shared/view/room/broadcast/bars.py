"""Each racer's bar, which shows how close they are to the code. It is never an estimate."""

from msgspec.structs import replace

from mastermind_shared.deduction.closeness import (
    MOST_SECRETS_COUNTED,
    closeness_by_clue,
    closeness_by_count,
    counted_left,
)
from mastermind_shared.errors import MastermindError
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import cached_by_language, tr, trc, trn
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.round import Board, Round
from mastermind_shared.solver import Count, count_fits
from mastermind_shared.view.codes_left import codes_left_note
from mastermind_shared.view.room.broadcast.model import Closeness
from mastermind_shared.view.room.viewpoint import Viewpoint

_MOST_IN_BRIEF = 99_999
"""A longer count does not fit beside a short bar."""


def bar_of(viewpoint: Viewpoint, round: Round, board: Board) -> Closeness | None:
    """The codes left, where they can be counted and are no hint. Otherwise, the closest row."""
    if viewpoint.solo or not round.codes_set:
        return None
    if board.solved:
        solved = trc("a player's status", "solved")
        return Closeness(share=1, text=solved, brief=solved)
    if not (_may_see_counts(viewpoint, round, board) and _pegs_are_shown(board)):
        return _closest_row(round.rules, board.rows)
    played = PlayedBoard(round.game, board.rows)
    if round.rules.size <= MOST_SECRETS_COUNTED:
        return _counted_bar(played)
    left = viewpoint.findings.ask(_count, played) if viewpoint.findings else None
    return _closest_row(round.rules, board.rows) if left is None else _searched_bar(played, left)


def _may_see_counts(viewpoint: Viewpoint, round: Round, board: Board) -> bool:
    """A spectator's screen may be in the players' sight, unless the room shows it hidden pegs."""
    if round.over or round.targets[board.target].is_made_by(viewpoint.seat):
        return True
    return round.is_race and round.settings.show_pegs and viewpoint.own_board is None


def _pegs_are_shown(board: Board) -> bool:
    return all(row.code or row.missed for row in board.rows)


@cached_by_language
def _closest_row(rules: Rules, rows: tuple[Row, ...]) -> Closeness:
    """It rests on the two counts of each clue, which everyone is told."""
    clues = [(row.exact, row.partial) for row in rows if not row.missed]
    if not clues:
        return Closeness(share=0, text=tr("no clue yet"), brief="")
    exact, partial = max(clues)
    return Closeness(
        share=round(closeness_by_clue(rules, exact, partial), 3),
        text=tr("closest row: {exact} in place, {partial} elsewhere", exact=exact, partial=partial),
        brief=trn("{count} in place", "{count} in place", exact),
    )


@cached_by_language
def _counted_bar(board: PlayedBoard) -> Closeness:
    """Quick enough for the event loop."""
    try:
        left = counted_left(board.rules, board.history)
    except MastermindError:  # The server's clues are false, which the fair mark reports.
        return _closest_row(board.rules, board.rows)
    return _bar_with_count(closeness_by_count(board.rules, left), Count(left))


def _count(board: PlayedBoard) -> Count:
    """For a large board. It is slow."""
    return count_fits(board.rules, board.history)


@cached_by_language
def _searched_bar(board: PlayedBoard, left: Count) -> Closeness:
    """Not every count is exact, so none sets the bar's length."""
    bar = _closest_row(board.rules, board.rows)
    if not left.exact:
        return bar
    counted_bar = _bar_with_count(bar.share, left)
    if left.number > _MOST_IN_BRIEF:
        return replace(counted_bar, brief=bar.brief)
    return counted_bar


def _bar_with_count(share: float, left: Count) -> Closeness:
    text = trn("{count} code left", "{count} codes left", left.number)
    return Closeness(share=round(share, 3), text=text, brief=codes_left_note(left))
