"""Showing the review of a board, in a room or outside one."""

import asyncio
import time

from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.deduction.commentary import Comment
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.actions import DETAILS, Action
from mastermind_shared.view.prose import Page, Remark, TryAgain
from mastermind_shared.view.review.pacing import made_from_comments
from mastermind_shared.view.review.page import review_page

PROGRESS_INTERVAL = 1.0
"""In seconds. A review that is quicker than this shows no progress."""

_WAY_TO_DETAILS = Phrase(
    'Type "{details}" for every step, and the numbers behind the grades.', details=DETAILS.typed
)


async def review_board(
    ui: Frontend, action: Action, board: PlayedBoard, *, can_retry: bool
) -> None:
    """Carry out `review` or `details`."""
    if not board.history:
        raise InvalidInput(tr("There are no guesses to review."))
    comments = await work_out_comments(ui, board)
    page = review_page(trc("a title", "Review"), board, comments)
    open_review(ui, action, page, can_retry=can_retry)


def open_review(ui: Frontend, action: Action, page: Page, *, can_retry: bool) -> None:
    """Show a review's words or, for the action `details`, its decimals."""
    if action is DETAILS:
        ui.open_page(Page(page.title, page.details))
        return
    lines = [line for line in page.lines if can_retry or not isinstance(line, TryAgain)]
    ui.open_page(Page(page.title, [*lines, Remark(str(_WAY_TO_DETAILS), "muted")]))


async def work_out_comments(ui: Frontend, board: PlayedBoard) -> list[Comment]:
    """Comment on each guess off the event loop, and tell the player how far a long job has come."""
    last_told = time.monotonic()
    was_slow = False

    def tell_of_progress(turn: int) -> None:
        nonlocal last_told, was_slow
        if time.monotonic() - last_told >= PROGRESS_INTERVAL:
            progress = tr("Reviewing guess {turn} of {last}...", turn=turn, last=len(board.rows))
            ui.notify(Remark(progress, "muted"))
            last_told = time.monotonic()
            was_slow = True

    comments = await made_from_comments(board, list, asyncio.to_thread, tell_of_progress)
    if was_slow:
        ui.notify(Remark(tr("The review is ready."), "muted"))
    return comments
