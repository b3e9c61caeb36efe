"""Adding each board's accuracy to a match's results. It is slow, so keep it off the event loop."""

from collections.abc import Mapping

from msgspec import UNSET
from msgspec.structs import replace

from mastermind_shared.deduction.grading import final_grade
from mastermind_shared.errors import MastermindError
from mastermind_shared.room.export import Export
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.results import Result
from mastermind_shared.solver import NEAR_THE_LIMIT, Count, count_fits


def graded(export: Export) -> Export:
    """The export with the accuracy of every board."""
    found = {each.board: board_accuracy(each) for each in export.results if needs_grading(each)}
    return with_accuracies(export, found)


def accuracies_in(export: Export) -> dict[PlayedBoard, int | None]:
    return {each.board: each.accuracy for each in export.results if each.accuracy is not UNSET}


def with_accuracies(export: Export, accuracies: Mapping[PlayedBoard, int | None]) -> Export:
    """The export with these figures, wherever it lacks one. A board with no guess needs none."""
    results = []
    for result in export.results:
        if needs_grading(result):
            accuracy = accuracies.get(result.board, result.accuracy) if result.history else None
            result = replace(result, accuracy=accuracy)
        results.append(result)
    return replace(export, results=tuple(results))


def needs_grading(result: Result) -> bool:
    """A figure in a file that does not say why its board closed took no account of the limit."""
    if result.accuracy is UNSET:
        return True
    return result.outcome is None and result.accuracy is not None and limit_matters(result)


def limit_matters(result: Result) -> bool:
    """Whether a board's accuracy may depend on its guesses left, or on why it closed."""
    board = result.board
    if not board.solved:
        return True
    far_from_the_limit = board.up_to(max(board.rules.guesses - NEAR_THE_LIMIT, 0))
    if far_from_the_limit.solved:
        return False
    try:
        return count_fits(board.rules, far_from_the_limit.history) != Count(1)
    except MastermindError:
        return True


def board_accuracy(result: Result) -> int | None:
    grade = final_grade(result.board)
    return None if grade is None else grade.accuracy
