"""One lesson whose wrong answers, hints and skips are noted, as a task of homework."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.activities.activity import Activity, ActivityView, Replies
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.course import Course, CoursePlace, no_such_lesson
from mastermind_shared.activities.lessons.exercise import Exercise
from mastermind_shared.errors import InvalidInput
from mastermind_shared.text import on_one_line
from mastermind_shared.view.actions import BACK, Action

_MOST_WRONG_ANSWERS = 10
_LONGEST_ANSWER = 30


class ExerciseNotes(Struct, frozen=True):
    wrong_answers: tuple[str, ...] = ()
    """As the player gave them."""
    hints: int = 0
    outcome: Literal["solved", "skipped"] | None = None


class OneLesson(Activity, frozen=True, kw_only=True):
    course: Course
    notes: tuple[ExerciseNotes, ...]
    """For each of its exercises."""

    @classmethod
    def of(cls, lesson: int, seed: str) -> Self:
        if not 1 <= lesson <= len(LESSONS):
            raise no_such_lesson(str(lesson))
        notes = (ExerciseNotes(),) * len(LESSONS[lesson - 1].exercises)
        return cls(course=Course.resumed(CoursePlace(), seed, lesson), notes=notes)

    @property
    def lesson(self) -> int:
        return self.course.at.lesson

    @property
    def is_finished(self) -> bool:
        return all(each.outcome for each in self.notes)

    @property
    def solved(self) -> bool:
        return all(each.outcome == "solved" for each in self.notes)

    def view(self) -> ActivityView:
        """There is no way to the other lessons."""
        view = self.course.view()
        assert view.question is not None
        actions = tuple(action for action in view.question.actions if action is not BACK)
        return replace(view, question=replace(view.question, actions=actions))

    def _answer(self, text: str, replies: Replies) -> Self:
        notes = self._current_notes
        if self._is_wrong(text):
            wrong_answers = (*notes.wrong_answers, on_one_line(text)[:_LONGEST_ANSWER])
            notes = replace(notes, wrong_answers=wrong_answers[:_MOST_WRONG_ANSWERS])
        return self._after(self.course._answer(text, replies), notes)

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        notes, course = self._current_notes, self.course._use(action, argument, replies)
        if course.attempt.hints > self.course.attempt.hints:
            notes = replace(notes, hints=notes.hints + 1)
        return self._after(course, notes)

    @property
    def _current_notes(self) -> ExerciseNotes:
        return self.notes[self.course.at.exercise - 1]

    def _is_wrong(self, text: str) -> bool:
        """A guess in a game is never wrong, and what cannot be read is no answer."""
        exercise = LESSONS[self.lesson - 1].exercises[self.course.at.exercise - 1]
        question = self.view().question
        if not isinstance(exercise, Exercise) or question is None or question.kind == "pause":
            return False
        try:
            return exercise.objection(text) is not None
        except InvalidInput:
            return False

    def _after(self, course: Course, notes: ExerciseNotes) -> Self:
        if course.is_over or course.at.lesson != self.lesson:
            return replace(self, is_over=True)
        outcome = course.attempt.outcome
        if outcome == "solved" or outcome == "skipped":
            notes = replace(notes, outcome=outcome)
        all_notes = list(self.notes)
        all_notes[self.course.at.exercise - 1] = notes
        return replace(self, course=course, notes=tuple(all_notes))
