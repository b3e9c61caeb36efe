"""Whether there is any point in offering an action: a board to look at, say."""

from mastermind_shared.view.room.lesson.audience import sees_presentation
from mastermind_shared.view.room.spotlight import boards_in_sight
from mastermind_shared.view.room.viewpoint import Viewpoint


def is_guessing(viewpoint: Viewpoint) -> bool:
    return viewpoint.guessing


def has_guess_to_hold(viewpoint: Viewpoint) -> bool:
    board = viewpoint.own_board
    return board is not None and viewpoint.guessing and any(row.code for row in board.rows)


def has_round(viewpoint: Viewpoint) -> bool:
    return viewpoint.table.round is not None


def round_is_over(viewpoint: Viewpoint) -> bool:
    round = viewpoint.table.round
    return round is not None and round.over


def may_review(viewpoint: Viewpoint) -> bool:
    round = viewpoint.table.last_ended
    return round is not None and bool(boards_in_sight(viewpoint, round))


def may_retry(viewpoint: Viewpoint) -> bool:
    """A retry takes the whole screen, so it must keep nobody waiting and let no clock run."""
    table = viewpoint.table
    if viewpoint.on_server or not may_review(viewpoint):
        return False
    if table.live is None or not table.live.includes(viewpoint.seat):
        return True
    return viewpoint.solo and table.settings.clock is None


def result_is_replaced(viewpoint: Viewpoint) -> bool:
    """A new round has taken the place of the last one's result."""
    return viewpoint.table.live is not None and viewpoint.table.last_ended is not None


def can_browse_boards(viewpoint: Viewpoint) -> bool:
    """There are several boards, and the viewer is not busy with their own."""
    round = viewpoint.table.round
    if round is None or not round.is_race:
        return False
    if sees_presentation(viewpoint) and (viewpoint.watching or viewpoint.is_owner):
        return False
    if not round.over and (not round.codes_set or viewpoint.guessing):
        return False
    return any(viewpoint.seat not in board.members for board in boards_in_sight(viewpoint, round))


def is_browsing_boards(viewpoint: Viewpoint) -> bool:
    return can_browse_boards(viewpoint) and viewpoint.focus is not None


def can_export_earlier_rounds(viewpoint: Viewpoint) -> bool:
    table = viewpoint.table
    return viewpoint.exports_freely and bool(table.played or table.past_matches)


def has_board_to_present(viewpoint: Viewpoint) -> bool:
    return any(round.played_boards for round in viewpoint.table.played)


def has_company(viewpoint: Viewpoint) -> bool:
    """Anyone else is here, or has been."""
    table = viewpoint.table
    return viewpoint.presence.spectators > 0 or table.last_seat > 1 or bool(table.chat)
