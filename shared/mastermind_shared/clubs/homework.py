"""Homework, and the little that is noted of each attempt. The structs here are stored formats."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from mastermind_shared.activities.breaking import Breaking
from mastermind_shared.activities.one_lesson import OneLesson
from mastermind_shared.activities.one_puzzle import OnePuzzle
from mastermind_shared.activities.tasks import set_task
from mastermind_shared.clubs.club import ClubMember
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.club_commands import LessonTask, Task
from mastermind_shared.protocol.fields import Time
from mastermind_shared.puzzle.making import random_seed
from mastermind_shared.room.results import SavedFile
from mastermind_shared.view.challenges.words import no_such_task

Work: TypeAlias = OneLesson | OnePuzzle | Breaking
"""An attempt at a task."""


class HomeworkTask(Struct, frozen=True):
    task: Task
    start: Work
    """Where every attempt begins."""

    @classmethod
    def of(cls, task: Task) -> "HomeworkTask":
        """It may search for a puzzle."""
        if isinstance(task, LessonTask):
            return cls(task, OneLesson.of(task.lesson, random_seed()))
        return cls(*set_task(task))


class Homework(SavedFile, frozen=True, kw_only=True):
    id: str
    title: str
    """If the leader gave none, its contents in English. `words.title_of` gives the one to show."""
    set_at: Time
    due: date
    """The last day on which it is on time, where the server is."""
    tasks: tuple[HomeworkTask, ...]
    on_paper: tuple[int, ...] = ()
    """The numbers of the members who have handed it in so."""

    def task(self, number: int) -> HomeworkTask:
        if not 1 <= number <= len(self.tasks):
            raise Refusal("unknown_page", no_such_task(number, last=len(self.tasks)))
        return self.tasks[number - 1]


class TaskMark(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """How an attempt stands. Grids and tables read nothing else of it."""

    finished: Time | None = None
    solved: bool = False
    guesses: int = 0
    """In a game, where no guess counts as a wrong answer."""
    wrong_answers: int = 0
    hints: int = 0
    missed_lessons: tuple[int, ...] = ()
    """Those that teach what went wrong."""
    slips: tuple[str, ...] = ()
    """The kinds of mistake in a game."""

    @property
    def is_missed(self) -> bool:
        """Whether the task was not right at the first try, without help."""
        return self.is_failed or any((self.wrong_answers, self.hints, self.missed_lessons))

    @property
    def is_failed(self) -> bool:
        return self.finished is not None and not self.solved

    def is_late(self, due: date) -> bool:
        return self.finished is not None and date.fromtimestamp(self.finished) > due


class Marked(NamedTuple):
    """One homework, with what has been done of it."""

    homework: Homework
    marks: dict[tuple[int, int], TaskMark]
    """By the member's number and the task's."""

    def marks_of(self, member: ClubMember) -> list[TaskMark | None]:
        """For each task. None if it has not been started."""
        tasks = range(1, len(self.homework.tasks) + 1)
        return [self.marks.get((member.number, task)) for task in tasks]

    def tasks_done(self, member: ClubMember) -> int:
        if member.number in self.homework.on_paper:
            return len(self.homework.tasks)
        return sum(mark is not None and mark.finished is not None for mark in self.marks_of(member))

    def tasks_failed(self, member: ClubMember) -> int:
        return sum(mark is not None and mark.is_failed for mark in self.marks_of(member))

    def is_done(self, member: ClubMember) -> bool:
        return self.tasks_done(member) == len(self.homework.tasks)

    def is_late(self, member: ClubMember) -> bool:
        return any(mark and mark.is_late(self.homework.due) for mark in self.marks_of(member))

    def is_for(self, member: ClubMember) -> bool:
        """Whoever joins later does not owe it."""
        return member.joined <= self.homework.due or self.is_done(member)

    def is_overdue(self, member: ClubMember, today: date) -> bool:
        return self.homework.due < today and self.is_for(member) and not self.is_done(member)


def done_and_owed(member: ClubMember, homework: Sequence[Marked], today: date) -> tuple[int, int]:
    """How many they have done, and how many there would be with none overdue."""
    done = sum(marked.is_done(member) for marked in homework)
    return done, done + sum(marked.is_overdue(member, today) for marked in homework)
