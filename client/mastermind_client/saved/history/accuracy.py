"""Grading saved games a few at a time, and keeping their accuracy in the index."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mastermind_client.saved.background import grade_later, wait_for_grades
from mastermind_client.saved.history.index import GRADER, GameIndex, IndexEntry
from mastermind_shared.deduction.grading import final_grade
from mastermind_shared.errors import StorageError

_GAMES_AFTER_A_GAME = 10
_GAMES_FOR_STATS = 100
_SECONDS_FOR_STATS = 0.5
"""For reading the index and grading together."""
_LEAST_GRADING_SECONDS = 0.2


def grade_in_background(folder: Path) -> None:
    """Start to grade the game that has just ended, and a few older ones."""

    def grade_latest() -> None:
        index = GameIndex(folder, warn=lambda _: None)  # Stats and replay report damaged files.
        waiting = ungraded(index.entries)
        for batch in (waiting[:1], _quickest_first(waiting[1:])[:_GAMES_AFTER_A_GAME]):
            grade(index, batch)

    grade_later(folder, grade_latest)


def entries_for_stats(folder: Path, warn: Callable[[str], None]) -> list[IndexEntry]:
    """Every game's entry, oldest first, after grading as many as there is a moment for."""
    began = time.monotonic()
    index = GameIndex(folder, warn)
    batch = _quickest_first(ungraded(index.entries))[:_GAMES_FOR_STATS]
    if not batch:
        return index.entries

    deadline = max(began + _SECONDS_FOR_STATS, time.monotonic() + _LEAST_GRADING_SECONDS)
    grade_later(folder, lambda: grade(index, batch, deadline))
    if not wait_for_grades(folder, deadline - time.monotonic()) and batch[0].graded:
        index.save()  # The program may end before the thread does.
    return index.entries


def ungraded(entries: list[IndexEntry]) -> list[IndexEntry]:
    """The player's games as breaker that are still to be graded, newest first."""
    return [entry for entry in reversed(entries) if entry.role == "breaker" and not entry.graded]


def grade(index: GameIndex, batch: list[IndexEntry], deadline: float = math.inf) -> None:
    """Fill in the accuracy of the entries that can be started on in time, and save the index."""
    for entry in batch:
        if time.monotonic() >= deadline:
            break
        with suppress(StorageError):  # The file has gone, or cannot be read just now.
            _grade_game(index, entry)
    if any(entry.graded for entry in batch):
        index.save()


def _grade_game(index: GameIndex, entry: IndexEntry) -> None:
    board = index.open(entry).board
    with suppress(Exception):  # Or one odd file would hold up the rest, time after time.
        if grade := final_grade(board):
            entry.slips = grade.slips
            entry.accuracy = grade.accuracy
    entry.graded = True
    entry.grader = GRADER


def _quickest_first(entries: list[IndexEntry]) -> list[IndexEntry]:
    """Small boards first, so that one slow game cannot hold up all the others."""
    sizes = {sheet: sheet.rules().size for sheet in {entry.sheet for entry in entries}}
    return sorted(entries, key=lambda entry: sizes[entry.sheet])
