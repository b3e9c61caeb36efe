"""A sheet waits for every accuracy, so that it has no blank, and says how far it has come."""

import time
from collections.abc import Callable
from functools import partial

from mastermind_shared.language import number, tr
from mastermind_shared.matches.accuracy import board_accuracy, needs_grading, with_accuracies
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import Result
from mastermind_shared.view.analyst import MOST_IN_A_BATCH, OffLoop, next_batch
from mastermind_shared.view.replies import ProgressReply

SECONDS_BETWEEN_REPORTS = 1.0


class BoardCount:
    """Reports how many boards are graded, now and then. A short wait has no report."""

    def __init__(self, report: Callable[[ProgressReply], object]) -> None:
        self._report = report
        self._last_report = time.monotonic()

    def note(self, done: int, total: int) -> None:
        if time.monotonic() - self._last_report >= SECONDS_BETWEEN_REPORTS:
            self._last_report = time.monotonic()
            text = tr(
                "Grading the boards: {ready} of {all}...", ready=number(done), all=number(total)
            )
            self._report(ProgressReply(text, done, total))


async def graded_off_loop(export: Export, off_loop: OffLoop, count: BoardCount) -> Export:
    """The export with every accuracy, from short jobs."""
    waiting = list({each.board: each for each in export.results if needs_grading(each)}.values())
    found: list[int | None] = []
    while len(found) < len(waiting):
        some = waiting[len(found) : len(found) + MOST_IN_A_BATCH]
        found += await off_loop(partial(_some_accuracies, some))
        count.note(len(found), len(waiting))
    boards = [result.board for result in waiting]
    return with_accuracies(export, dict(zip(boards, found, strict=True)))


def _some_accuracies(results: list[Result]) -> list[int | None]:
    return next_batch(map(board_accuracy, results))
