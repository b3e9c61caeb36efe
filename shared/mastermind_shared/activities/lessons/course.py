"""The lessons as one activity: one exercise after another, and a list to pick a lesson from."""

from typing import NamedTuple, Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import Activity, ActivityQuestion, ActivityView, Replies
from mastermind_shared.activities.lessons.attempt import Attempt
from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.exercise import Exercise
from mastermind_shared.activities.lessons.guided_game import GuidedGame
from mastermind_shared.errors import InvalidInput
from mastermind_shared.text import quoted
from mastermind_shared.view.actions import BACK, HINT, SKIP, Action
from mastermind_shared.view.prose import Remark


class CoursePlace(NamedTuple):
    """How far a player has come. Both numbers count from 1."""

    lesson: int = 1
    exercise: int = 1
    finished: bool = False
    """Whether the player has ever reached the end."""

    @property
    def is_the_start(self) -> bool:
        return (self.lesson, self.exercise) == (1, 1)

    def next(self) -> "CoursePlace":
        """After the last exercise comes the first, marked as finished."""
        if self.exercise < len(LESSONS[self.lesson - 1].exercises):
            return self._replace(exercise=self.exercise + 1)
        if self.lesson < len(LESSONS):
            return self._replace(lesson=self.lesson + 1, exercise=1)
        return CoursePlace(finished=True)


class Course(Activity, frozen=True, kw_only=True):
    at: CoursePlace
    attempt: Attempt
    is_choosing: bool = False
    """Whether the list of lessons is on show, or was as the player left."""

    @classmethod
    def resumed(cls, saved: CoursePlace, seed: str, lesson: int | None = None) -> Self:
        """At the start of a lesson or, with None, where the player stopped."""
        if lesson is not None:
            return cls(at=CoursePlace(lesson, 1, saved.finished), attempt=Attempt(seed))
        # Another release may have had more lessons, or longer ones.
        lesson = min(saved.lesson, len(LESSONS))
        exercise = min(saved.exercise, len(LESSONS[lesson - 1].exercises))
        at = CoursePlace(lesson, exercise, saved.finished)
        return cls(at=at, attempt=Attempt(seed), is_choosing=at.finished and at.is_the_start)

    @property
    def place_to_keep(self) -> CoursePlace:
        """An exercise is done as soon as its result is on show."""
        if self.attempt.outcome in ("solved", "skipped"):
            return self.at.next()
        return self.at

    def view(self) -> ActivityView:
        lesson = self.at.lesson
        if self.is_choosing:
            which = ActivityQuestion(
                label="Pick a lesson",
                kind="choice",
                actions=(BACK,),
                choices=tuple(each.title for each in LESSONS),
                selected=lesson - 1,
            )
            return ActivityView(question=which)
        title = f"Lesson {lesson} of {len(LESSONS)}: {LESSONS[lesson - 1].title}"
        return self._exercise.view(title, self.attempt)

    def _answer(self, text: str, replies: Replies) -> Self:
        if self.is_choosing:
            return self._begin(self.at._replace(lesson=_read_lesson(text), exercise=1))
        if self.attempt.outcome:
            return self._go_on()
        try:
            return replace(self, attempt=self._exercise.answer(self.attempt, text, replies))
        except InvalidInput as problem:
            # If it were raised, the line would be given back for correcting. A beginner types the
            # next try straight after it, and then not even "hint" would work.
            replies.append(Remark(str(problem), "bad"))
            return self

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        attempt = self.attempt
        if attempt.outcome:
            return self._go_on()
        if action is HINT:
            replies.append(Remark(f"Hint: {self._exercise.next_hint(attempt)}", "strong"))
            return replace(self, attempt=replace(attempt, hints=attempt.hints + 1))
        if action is SKIP:
            return replace(self, attempt=replace(attempt, outcome="skipped"))
        if self.is_choosing:
            return replace(self, is_over=True)
        return replace(self, is_choosing=True)

    @property
    def _exercise(self) -> Exercise | GuidedGame:
        return LESSONS[self.at.lesson - 1].exercises[self.at.exercise - 1]

    def _go_on(self) -> Self:
        """From a result to the next exercise or, after a lost game, to another game."""
        place = self.place_to_keep
        return replace(self._begin(place), is_over=place.is_the_start)

    def _begin(self, at: CoursePlace) -> Self:
        return replace(self, at=at, attempt=self.attempt.next(), is_choosing=False)


def _read_lesson(text: str) -> int:
    for lesson in range(1, len(LESSONS) + 1):
        if text == str(lesson):
            return lesson
    raise InvalidInput(f"There is no lesson {quoted(text)}. Pick one from 1 to {len(LESSONS)}.")
