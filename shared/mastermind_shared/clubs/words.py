"""Days, tasks, marks and homework in words."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.clubs.club import ClubMember
from mastermind_shared.clubs.homework import Marked, TaskMark
from mastermind_shared.protocol.challenge_commands import CodeTask, PuzzleTask
from mastermind_shared.protocol.club_commands import LessonTask, Task
from mastermind_shared.view.challenges import words as challenge_words
from mastermind_shared.view.prose import Remark
from mastermind_shared.wording import counted, guesses, listed

_KINDS = {LessonTask: "lesson", PuzzleTask: "puzzle", CodeTask: "game"}


def long_day(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def short_day(day: date) -> str:
    return f"{day.day} {day:%b}"


def deadline(due: date, today: date) -> str:
    if due == today:
        return "It is due today."
    if due < today:
        return f"It was due on {long_day(due)}."
    return f"It is due on {long_day(due)}."


def lesson_title(lesson: int) -> str:
    return f'Lesson {lesson}, "{LESSONS[lesson - 1].title}"'


def task_title(task: Task) -> str:
    if isinstance(task, LessonTask):
        return lesson_title(task.lesson)
    return challenge_words.task_title(task)


def task_heading(number: int, task: Task) -> str:
    """Short enough for a column."""
    if isinstance(task, LessonTask):
        return f"{number}. Lesson {task.lesson}"
    return f"{number}. {_KINDS[type(task)].capitalize()}"


def contents(tasks: Sequence[Task]) -> str:
    """As in "1 lesson and 3 puzzles"."""
    counts = Counter(_KINDS[type(task)] for task in tasks)
    return listed(counted(count, kind) for kind, count in counts.items())


def task_result(mark: TaskMark | None, due: date) -> Remark:
    if mark is None:
        return Remark("Not started", "muted")
    details = []
    if mark.guesses:
        details.append(guesses(mark.guesses))
    if mark.wrong_answers:
        details.append(counted(mark.wrong_answers, "wrong answer"))
    if mark.hints:
        details.append(counted(mark.hints, "hint"))
    if mark.is_late(due):
        details.append("late")
    if mark.finished is None:
        return Remark(", ".join(["Not finished", *details]))
    if mark.is_failed:
        return Remark(", ".join(["Not solved", *details]), "bad")
    return Remark(", ".join(["Solved", *details]), "plain" if mark.is_missed else "good")


GRID_LEGEND = (
    '"Right" is at the first try. "Got there" took a hint, or a wrong answer first. A game shows '
    "its guesses."
)


def short_result(mark: TaskMark | None) -> Remark:
    """For a grid with many tasks."""
    if mark is None:
        return Remark("–", "muted")
    if mark.finished is None:
        return Remark("Begun")
    if mark.is_failed:
        return Remark("Not solved", "bad")
    if mark.is_missed:
        return Remark("Got there")
    return Remark(guesses(mark.guesses) if mark.guesses else "Right", "good")


def homework_result(marked: Marked, member: ClubMember, today: date) -> Remark:
    if member.number in marked.homework.on_paper:
        return Remark("Done on paper", "good")
    if marked.is_done(member):
        done = "Done late" if marked.is_late(member) else "Done"
        if failed := marked.tasks_failed(member):
            return Remark(f"{done}, {failed} not solved")
        return Remark(done, "plain" if marked.is_late(member) else "good")
    if not marked.is_for(member):
        return Remark("Joined later", "muted")
    share = f"{marked.tasks_done(member)} of {len(marked.homework.tasks)} done"
    if marked.is_overdue(member, today):
        return Remark(f"Overdue, {share}", "bad")
    return Remark(share)
