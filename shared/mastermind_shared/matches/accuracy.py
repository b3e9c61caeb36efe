"""Adding each board's accuracy to a match's results. It is slow, so keep it off the event loop."""

import math
import time
from functools import lru_cache

from msgspec import UNSET
from msgspec.structs import replace

from mastermind_shared.deduction.grading import marks_for
from mastermind_shared.errors import MastermindError
from mastermind_shared.game.rules import MOST_GUESSES
from mastermind_shared.protocol.fields import Row, RuleSheet
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import Result

_BOARDS_REMEMBERED = 4096
"""A match is saved after every round, and then exported: each board is graded only once."""


def graded(export: Export, seconds: float = math.inf) -> Export:
    """The export with the accuracy of every board that could be started on within `seconds`."""
    deadline = time.monotonic() + seconds
    results = []
    for result in export.results:
        if result.accuracy is UNSET and time.monotonic() < deadline:
            result = replace(result, accuracy=board_accuracy(result))
        results.append(result)
    return replace(export, results=tuple(results))


def board_accuracy(result: Result) -> int | None:
    """From 0 to 100. None for a board with no guess, or one that no game could have produced."""
    history = result.history
    if not history or len(history) > MOST_GUESSES:
        return None
    return _accuracy(result.rules, result.rows, result.hard)


@lru_cache(maxsize=_BOARDS_REMEMBERED)
def _accuracy(sheet: RuleSheet, rows: tuple[Row, ...], hard: bool) -> int | None:
    history = [(row.code, row.feedback) for row in rows if row.code]
    try:
        return marks_for(sheet.rules(), history, hard=hard).accuracy
    except MastermindError:  # A file may hold any rows, such as clues that no code fits.
        return None
