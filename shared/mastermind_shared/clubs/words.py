"""Days, tasks, marks and homework in words."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.clubs.club import ClubMember
from mastermind_shared.clubs.homework import Homework, Marked, TaskMark
from mastermind_shared.language import ENGLISH, Phrase, Plural, speaking, tr, trc, trn
from mastermind_shared.protocol.challenge_commands import CodeTask, PuzzleTask
from mastermind_shared.protocol.club_commands import LessonTask, Task
from mastermind_shared.view.challenges import words as challenge_words
from mastermind_shared.view.prose import Remark
from mastermind_shared.wording import all_of, day_and_month, guesses, weekday_name

_RIGHT = Phrase("Right", "of a task: solved at the first try")
_GOT_THERE = Phrase("Got there", "of a task: solved, but not at the first try")
_COUNTED = {
    LessonTask: Plural("{count} lesson", "{count} lessons"),
    PuzzleTask: Plural("{count} puzzle", "{count} puzzles"),
    CodeTask: Plural("{count} game", "{count} games"),
}


def long_day(day: date) -> str:
    return trc("a date", "{weekday} {date}", weekday=weekday_name(day), date=day_and_month(day))


def short_day(day: date) -> str:
    return day_and_month(day, short=True)


def deadline(due: date, today: date) -> str:
    if due == today:
        return tr("It is due today.")
    if due < today:
        return tr("It was due on {day}.", day=long_day(due))
    return due_on(due)


def due_on(due: date) -> str:
    return tr("It is due on {day}.", day=long_day(due))


def lesson_title(lesson: int) -> Phrase:
    return Phrase('Lesson {number}, "{title}"', number=lesson, title=LESSONS[lesson - 1].title)


def task_title(task: Task) -> str:
    if isinstance(task, LessonTask):
        return str(lesson_title(task.lesson))
    return challenge_words.task_title(task)


def task_heading(number: int, task: Task) -> str:
    if isinstance(task, LessonTask):
        return trc("a short column", "{number}. Lesson {lesson}", number=number, lesson=task.lesson)
    if isinstance(task, PuzzleTask):
        return trc("a short column", "{number}. Puzzle", number=number)
    return trc("a short column", "{number}. Game", number=number)


def title_of(homework: Homework) -> str:
    """The leader's own title or, if they gave none, its contents in the reader's language."""
    tasks = [each.task for each in homework.tasks]
    return _contents(tasks) if homework.title == default_title(tasks) else homework.title


def default_title(tasks: Sequence[Task]) -> str:
    """As it is stored."""
    with speaking(ENGLISH):
        return _contents(tasks)


def _contents(tasks: Sequence[Task]) -> str:
    """As in "1 lesson and 3 puzzles"."""
    counts = Counter(type(task) for task in tasks)
    return str(all_of(_COUNTED[kind].of(count) for kind, count in counts.items()))


def task_result(mark: TaskMark | None, due: date) -> Remark:
    if mark is None:
        return Remark(trc("of a task", "Not started"), "muted")
    details = []
    if mark.guesses:
        details.append(guesses(mark.guesses))
    if mark.wrong_answers:
        details.append(trn("{count} wrong answer", "{count} wrong answers", mark.wrong_answers))
    if mark.hints:
        details.append(trn("{count} hint", "{count} hints", mark.hints))
    if mark.is_late(due):
        details.append(trc("of a task: finished after its date", "late"))
    if mark.finished is None:
        return Remark(", ".join([trc("of a task", "Not finished"), *details]))
    if mark.is_failed:
        return Remark(", ".join([trc("of a task", "Not solved"), *details]), "bad")
    return Remark(
        ", ".join([trc("of a task", "Solved"), *details]), "plain" if mark.is_missed else "good"
    )


def grid_legend() -> str:
    return tr(
        '"{right}" is at the first try. "{got_there}" took a hint, or a wrong answer first. '
        "A game shows its guesses.",
        right=_RIGHT,
        got_there=_GOT_THERE,
    )


def short_result(mark: TaskMark | None) -> Remark:
    """For a grid with many tasks."""
    if mark is None:
        return Remark("–", "muted")
    if mark.finished is None:
        return Remark(trc("of a task", "Begun"))
    if mark.is_failed:
        return Remark(trc("of a task", "Not solved"), "bad")
    if mark.is_missed:
        return Remark(str(_GOT_THERE))
    return Remark(guesses(mark.guesses) if mark.guesses else str(_RIGHT), "good")


def homework_result(marked: Marked, member: ClubMember, today: date) -> Remark:
    if member.number in marked.homework.on_paper:
        return Remark(trc("of homework", "Done on paper"), "good")
    if marked.is_done(member):
        is_late = marked.is_late(member)
        done = trc("of homework", "Done late") if is_late else trc("of homework", "Done")
        if failed := marked.tasks_failed(member):
            not_solved = trn("{count} not solved", "{count} not solved", failed)
            return Remark(f"{done}, {not_solved}")
        return Remark(done, "plain" if is_late else "good")
    if not marked.is_for(member):
        return Remark(trc("of a member who does not owe a homework", "Joined later"), "muted")
    count, tasks = marked.tasks_done(member), len(marked.homework.tasks)
    share = trn("{count} of {tasks} done", "{count} of {tasks} done", count, tasks=tasks)
    if marked.is_overdue(member, today):
        return Remark(", ".join([trc("of homework", "Overdue"), share]), "bad")
    return Remark(share)
