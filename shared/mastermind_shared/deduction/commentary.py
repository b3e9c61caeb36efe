"""All that the coach knows about each guess of a board: its grade, the facts and the steps."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from mastermind_shared.deduction.engine import facts_of_rows
from mastermind_shared.deduction.facts import Fact, on_board
from mastermind_shared.deduction.grading import GuessGrade, graded_guesses
from mastermind_shared.deduction.listed import can_be_listed, part_sizes
from mastermind_shared.deduction.next_reason import overlooked
from mastermind_shared.deduction.steps import Step, numbered, reasoning_through
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import History
from mastermind_shared.room.played_board import PlayedBoard

Groups: TypeAlias = tuple[int, ...]
"""How many codes each clue of a guess would leave, the most first."""


class Splits(NamedTuple):
    """How a guess would split the codes that were left, and how the best guess would."""

    played: Groups
    better: Groups


class Comment(NamedTuple):
    """What there is to say about one guess. Its rows are numbered as on the board."""

    graded: GuessGrade
    facts: tuple[Fact, ...]
    """All that is certain after it."""
    steps: tuple[Step, ...]
    """Those that its clue made possible. They are numbered through the game."""
    overlooked: tuple[Step, ...]
    """If it is blamed for ignoring a clue: a chain that would have warned the player."""
    splits: Splits | None


def comments_on(board: PlayedBoard, skipped: int = 0) -> Iterator[Comment]:
    """A comment on each guess after the first `skipped`, as soon as it is ready."""
    rules, history, turns = board.rules, tuple(board.history), board.turns
    rows = numbered(history, turns)
    for played, graded in enumerate(graded_guesses(board, skipped), start=skipped + 1):
        facts = tuple(on_board(fact, turns) for fact in facts_of_rows(rules, history[:played]))
        earlier = rows[: played - 1]
        before = reasoning_through(rules, earlier)
        steps = reasoning_through(rules, rows[:played]).steps_since(before)
        missed = overlooked(rules, earlier, graded.step.guess) if graded.ignored_turns else ()
        yield Comment(graded, facts, steps, missed, splits_of(rules, history[: played - 1], graded))


def splits_of(rules: Rules, earlier: History, graded: GuessGrade) -> Splits | None:
    """Only for a guess that was worse than good, on a board whose codes can be listed."""
    if graded.slip is None or not can_be_listed(rules):
        return None
    step = graded.step
    return Splits(part_sizes(rules, earlier, step.guess), part_sizes(rules, earlier, step.best))
