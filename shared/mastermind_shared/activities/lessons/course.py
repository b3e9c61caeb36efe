"""The lessons as one activity: one exercise after another, and a list to pick a lesson from."""

from typing import Literal, NamedTuple, Self

from msgspec.structs import replace

from mastermind_shared.activities.activity import Activity, ActivityQuestion, ActivityView, Replies
from mastermind_shared.activities.lessons.attempt import Attempt
from mastermind_shared.activities.lessons.contents import FIRST_LESSONS, LESSONS
from mastermind_shared.activities.lessons.exercise import Exercise
from mastermind_shared.activities.lessons.guided_game import GuidedGame
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import Phrase, Typed, tr
from mastermind_shared.text import quoted
from mastermind_shared.view.actions import BACK, HINT, Action
from mastermind_shared.view.prose import Remark

_CARRY_ON = Action(
    Typed("resume", "command"),
    Phrase("Back to the lesson", "a button"),
    Phrase("Go back to the lesson that was open"),
)


class CoursePlace(NamedTuple):
    """How far a player has come. Both numbers count from 1."""

    lesson: int = 1
    exercise: int = 1
    finished: bool = False
    """Whether the player has ever finished the first lessons, or a later one."""

    @property
    def is_the_start(self) -> bool:
        return (self.lesson, self.exercise) == (1, 1)

    @property
    def is_the_end(self) -> bool:
        return self.finished and self.lesson > len(LESSONS)

    def next(self) -> "CoursePlace":
        """The end is the start of a lesson after the last, so one that is added opens there."""
        if self.exercise < len(LESSONS[self.lesson - 1].exercises):
            return self._replace(exercise=self.exercise + 1)
        return CoursePlace(self.lesson + 1, 1, self.finished or self.lesson >= len(FIRST_LESSONS))


_AFTER_THE_FIRST_LESSONS = CoursePlace(len(FIRST_LESSONS) + 1, 1, finished=True)


class Course(Activity, frozen=True, kw_only=True):
    at: CoursePlace
    attempt: Attempt
    stage: Literal["working", "choosing", "resting"] = "working"
    """What is on show, or was as the player left: an exercise, the list of lessons, or the offer
    to stop after the first lessons."""

    @classmethod
    def resumed(cls, saved: CoursePlace, seed: str, lesson: int | None = None) -> Self:
        """At the start of a lesson or, with None, where the player stopped."""
        if lesson is not None:
            return cls(at=CoursePlace(lesson, 1, saved.finished), attempt=Attempt(seed))
        if saved.finished and saved.is_the_start:  # Releases with six lessons saved their end so.
            return cls(at=_AFTER_THE_FIRST_LESSONS, attempt=Attempt(seed))
        # Another release may have had more lessons, or longer ones.
        lesson = min(saved.lesson, len(LESSONS))
        exercise = min(saved.exercise, len(LESSONS[lesson - 1].exercises))
        at = CoursePlace(lesson, exercise, saved.finished)
        return cls(
            at=at, attempt=Attempt(seed), stage="choosing" if saved.is_the_end else "working"
        )

    @property
    def place_to_keep(self) -> CoursePlace:
        """An exercise is done as soon as its result is on show."""
        if self.attempt.outcome in ("solved", "skipped"):
            return self.at.next()
        return self.at

    def view(self) -> ActivityView:
        lesson = self.at.lesson
        if self.stage == "resting":
            return ActivityView(question=_play_or_go_on())
        if self.stage == "choosing":
            which = ActivityQuestion(
                label=tr("Pick a lesson"),
                kind="choice",
                actions=(BACK, _CARRY_ON),
                choices=tuple(str(each.title) for each in LESSONS),
                selected=lesson - 1,
            )
            return ActivityView(question=which)
        title = tr(
            "Lesson {number} of {last}: {title}",
            number=lesson,
            last=len(LESSONS),
            title=LESSONS[lesson - 1].title,
        )
        return self._exercise.view(title, self.attempt)

    def _answer(self, text: str, replies: Replies) -> Self:
        if self.stage == "resting":
            return self._stop_or_go_on(text)
        if self.stage == "choosing":
            return self._begin(self.at._replace(lesson=_read_lesson(text), exercise=1))
        question = self.view().question
        if question is not None and question.kind == "pause":
            return self._turn_the_page()
        try:
            return replace(self, attempt=self._exercise.answer(self.attempt, text, replies))
        except InvalidInput as problem:
            # If it were raised, the line would be given back for correcting. A beginner types the
            # next try straight after it, and then not even "hint" would work.
            replies.append(Remark(str(problem), "bad"))
            return self

    def _use(self, action: Action, argument: str, replies: Replies) -> Self:
        if action is _CARRY_ON:
            return replace(self, stage="working")
        if action is BACK and self.stage != "choosing":
            return replace(self, stage="choosing")
        if action is BACK:
            return replace(self, is_over=True)
        attempt = self.attempt
        if attempt.outcome:
            return self._go_on()
        if action is HINT:
            if attempt.hints < len(self._exercise.hints(attempt)):
                return replace(self, attempt=replace(attempt, hints=attempt.hints + 1))
            replies.append(Remark(tr("That was the last hint. Have a try!"), "strong"))
            return self
        return replace(self, attempt=attempt.ended("skipped"))

    @property
    def _exercise(self) -> Exercise | GuidedGame:
        return LESSONS[self.at.lesson - 1].exercises[self.at.exercise - 1]

    def _turn_the_page(self) -> Self:
        if self._exercise.has_more(self.attempt):
            return replace(self, attempt=replace(self.attempt, page=self.attempt.page + 1))
        return self._go_on()

    def _go_on(self) -> Self:
        """From a result to the next exercise or, after a lost game, to another game."""
        place = self.place_to_keep
        if place.is_the_end:
            return replace(self, is_over=True)
        if place == _AFTER_THE_FIRST_LESSONS:
            return replace(self._begin(place), stage="resting")
        return self._begin(place)

    def _stop_or_go_on(self, text: str) -> Self:
        if text == "1":
            return replace(self, is_over=True)
        if text == "2":
            return replace(self, stage="working")
        raise InvalidInput(
            tr("{typed} is not a choice. Pick 1 to stop, or 2 to go on.", typed=quoted(text))
        )

    def _begin(self, at: CoursePlace) -> Self:
        return replace(self, at=at, attempt=self.attempt.next(), stage="working")


def no_such_lesson(name: str) -> InvalidInput:
    return InvalidInput(
        tr(
            "There is no lesson {lesson}. Pick one from 1 to {last}.",
            lesson=name,
            last=len(LESSONS),
        )
    )


def _play_or_go_on() -> ActivityQuestion:
    return ActivityQuestion(
        label=tr("You can play now!"),
        kind="choice",
        actions=(BACK,),
        choices=(tr("Stop here, and play a game"), tr("Go on, and learn clever moves")),
        buttons={BACK.word: tr("Lessons")},
    )


def _read_lesson(text: str) -> int:
    for lesson in range(1, len(LESSONS) + 1):
        if text == str(lesson):
            return lesson
    raise no_such_lesson(quoted(text))
