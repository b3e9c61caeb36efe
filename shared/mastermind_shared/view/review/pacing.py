"""Working out a review off the event loop, in short jobs, so that others get their turns."""

from collections.abc import Callable
from functools import partial

from mastermind_shared.deduction.commentary import Comment, comments_on
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.analyst import OffLoop, next_batch


async def comments_off_loop(
    board: PlayedBoard, off_loop: OffLoop, on_turn: Callable[[int], None] = lambda turn: None
) -> list[Comment]:
    """A comment on each guess. `on_turn` is told the row with which each job begins."""
    comments: list[Comment] = []
    turns = board.turns
    while len(comments) < len(turns):
        on_turn(turns[len(comments)])
        comments += await off_loop(partial(_some_comments, board, len(comments)))
    return comments


def _some_comments(board: PlayedBoard, skipped: int) -> list[Comment]:
    return next_batch(comments_on(board, skipped))
