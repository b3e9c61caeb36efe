"""Each racer's bar, which shows how close they are to the code."""

from functools import lru_cache

from mastermind_shared.deduction.closeness import closeness, counted_left, estimated_left
from mastermind_shared.errors import MastermindError
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.table import Board, Round
from mastermind_shared.solver import Count, count_fits
from mastermind_shared.view.coaching import codes_left_note
from mastermind_shared.view.room.broadcast.model import Closeness
from mastermind_shared.view.room.viewpoint import Viewpoint

_SOLVED = Closeness(share=1, text="solved", brief="solved", estimated=False)


def bar_of(viewpoint: Viewpoint, round: Round, board: Board) -> Closeness | None:
    """The true count would be a hint to whoever is still guessing, so they get the estimate."""
    if viewpoint.solo or round.commitment is None:
        return None
    if board.solved:
        return _SOLVED
    pegs_are_shown = all(row.code or row.missed for row in board.rows)
    if viewpoint.guessing or not pegs_are_shown:
        return _estimated_bar(round.rules, board.rows)

    bar = _counted_bar(round.rules, board.rows)
    if bar.estimated and viewpoint.findings is not None:
        return viewpoint.findings.ask(_searched_bar, round.rules, board.rows) or bar
    return bar


@lru_cache(maxsize=1024)
def _estimated_bar(rules: Rules, rows: tuple[Row, ...]) -> Closeness:
    clues = [(row.exact, row.partial) for row in rows if not row.missed]
    return _bar(rules, estimated_left(rules, clues))


@lru_cache(maxsize=1024)
def _counted_bar(rules: Rules, rows: tuple[Row, ...]) -> Closeness:
    """Quick enough for the event loop. On a large board it is only the estimate."""
    try:
        left = counted_left(rules, [(row.code, row.feedback) for row in rows if row.code])
    except MastermindError:  # The server's clues are false, which the fair mark reports.
        return _estimated_bar(rules, rows)
    return _bar(rules, left)


def _searched_bar(rules: Rules, rows: tuple[Row, ...]) -> Closeness:
    """For a large board. It is slow."""
    return _bar(rules, count_fits(rules, [(row.code, row.feedback) for row in rows if row.code]))


def _bar(rules: Rules, left: Count) -> Closeness:
    left = left._replace(number=max(left.number, 1))
    codes = "code" if left.number == 1 else "codes"
    return Closeness(
        share=round(closeness(rules, left, solved=False), 3),
        text=f"{left} {codes} left",
        brief=codes_left_note(left),
        estimated=not left.exact,
    )
