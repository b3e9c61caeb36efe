"""Working out a review off the event loop, in short jobs, so that others get their turns."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from mastermind_shared.deduction.commentary import Comment, comments_on
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.analyst import OffLoop, next_batch

_T = TypeVar("_T")


class _Made(NamedTuple, Generic[_T]):
    """Tells a result from the comments so far, though it may be a list of them too."""

    result: _T


async def made_from_comments(
    board: PlayedBoard,
    make: Callable[[list[Comment]], _T],
    off_loop: OffLoop,
    on_turn: Callable[[int], None] = lambda turn: None,
) -> _T:
    """What `make` makes of a comment on each guess, such as a page. The last job calls it.

    `on_turn` is told the row with which each job begins.
    """
    comments: list[Comment] = []
    while True:
        if board.turns:
            on_turn(board.turns[len(comments)])
        further: _Made[_T] | list[Comment]
        further = await off_loop(partial(_further, board, make, comments))
        if not isinstance(further, list):
            return further.result
        comments = further


def _further(
    board: PlayedBoard, make: Callable[[list[Comment]], _T], comments: list[Comment]
) -> _Made[_T] | list[Comment]:
    comments = [*comments, *next_batch(comments_on(board, skipped=len(comments)))]
    return comments if len(comments) < len(board.turns) else _Made(make(comments))
