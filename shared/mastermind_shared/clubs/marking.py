"""Working out what an attempt shows that its player has missed. It may search, and grade."""

from collections.abc import Iterable

from mastermind_shared.activities.breaking import Breaking
from mastermind_shared.activities.one_lesson import OneLesson
from mastermind_shared.activities.one_puzzle import OnePuzzle
from mastermind_shared.clubs.homework import TaskMark, Work
from mastermind_shared.deduction.grading import final_grade
from mastermind_shared.deduction.moves import MOVES
from mastermind_shared.deduction.steps import Step
from mastermind_shared.deduction.steps.claims import is_firm, is_true_of
from mastermind_shared.puzzle.solution import solution_of

_LESSON_OF = {technique: move.lesson for move in MOVES for technique in move.techniques}
_NOT_WORTH_TELLING = ("weak_opening", "weak_guess", "unfinished")
"""Nearly every beginner's game has the first two, and the grid shows the last."""


def mark_of(work: Work, finished: float | None) -> TaskMark:
    if isinstance(work, OneLesson):
        return _mark_of_lesson(work, finished)
    if isinstance(work, OnePuzzle):
        return _mark_of_puzzle(work, finished)
    return _mark_of_game(work, finished)


def _mark_of_lesson(lesson: OneLesson, finished: float | None) -> TaskMark:
    wrong_answers = sum(len(each.wrong_answers) for each in lesson.notes)
    hints = sum(each.hints for each in lesson.notes)
    has_skipped = any(each.outcome == "skipped" for each in lesson.notes)
    return TaskMark(
        finished=finished,
        solved=lesson.solved,
        wrong_answers=wrong_answers,
        hints=hints,
        missed_lessons=(lesson.lesson,) if wrong_answers or hints or has_skipped else (),
    )


def _mark_of_puzzle(play: OnePuzzle, finished: float | None) -> TaskMark:
    """A wrong answer missed the first move that rules it out. A first hint shows the first one."""
    steps = solution_of(play.puzzle())
    wrong_answers = [answer for answer in play.answers if answer != play.secret]
    missed = [_first_lesson(_ruling_out(steps, answer)) for answer in wrong_answers]
    if play.hints:
        missed.append(_first_lesson(step for step in steps if any(map(is_firm, step.conclusions))))
    return TaskMark(
        finished=finished,
        solved=play.solved,
        wrong_answers=len(wrong_answers),
        hints=play.hints,
        missed_lessons=tuple(sorted({lesson for lesson in missed if lesson is not None})),
    )


def _ruling_out(steps: Iterable[Step], answer: str) -> list[Step]:
    return [
        step for step in steps if not all(is_true_of(claim, answer) for claim in step.conclusions)
    ]


def _first_lesson(steps: Iterable[Step]) -> int | None:
    """That of the first step. Reading a clue by place has none."""
    return next((_LESSON_OF.get(step.technique) for step in steps), None)


def _mark_of_game(game: Breaking, finished: float | None) -> TaskMark:
    grade = final_grade(game.played)
    slips = set() if grade is None else set(grade.slips)
    return TaskMark(
        finished=finished,
        solved=game.solved,
        guesses=len(game.guesses),
        slips=tuple(sorted(slips.difference(_NOT_WORTH_TELLING))),
    )
