"""What a club found hard in one homework, and who needs help with what."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from statistics import fmean

from mastermind_shared.clubs.club import Club, ClubMember
from mastermind_shared.clubs.homework import Marked, TaskMark
from mastermind_shared.clubs.term import Term
from mastermind_shared.clubs.words import lesson_title, task_title
from mastermind_shared.deduction.grading import SLIPS
from mastermind_shared.wording import counted

RECENT_HOMEWORKS = 5
_RECENT_BOARDS = 5
_LOW_ACCURACY = 50
_A_PATTERN = 2
"""Anyone may slip once."""

HOW_HELP_IS_JUDGED = (
    f"It goes by the last {RECENT_HOMEWORKS} homeworks: a move or a mistake that came up in two "
    "tasks, or in one that was not solved. An accuracy under "
    f"{_LOW_ACCURACY} over the last {_RECENT_BOARDS} codes in matches counts too."
)


def most_missed(club: Club, marked: Marked) -> list[str]:
    """The task, the move and the mistake that the most members had trouble with."""
    rows = [marks for member in club.members if any(marks := marked.marks_of(member))]
    if not rows:
        return ["Nobody has started it yet."]
    tasks: Counter[int] = Counter()
    lessons: Counter[int] = Counter()
    slips: Counter[str] = Counter()
    for marks in rows:
        tasks.update(number for number, mark in enumerate(marks, 1) if mark and mark.is_missed)
        lessons.update(sorted({each for mark in marks if mark for each in mark.missed_lessons}))
        slips.update(sorted({each for mark in marks if mark for each in mark.slips}))

    sentences = []
    for number, count in tasks.most_common(1):
        title = task_title(marked.homework.task(number).task)
        tried = sum(marks[number - 1] is not None for marks in rows)
        sentences.append(
            f"The hardest task was task {number}: {title}. It was tried by {tried}, and missed "
            f"by {count}."
        )
    for lesson, count in lessons.most_common(1):
        sentences.append(
            f"The hardest move is the one in {lesson_title(lesson)}. It was missed by {count}."
        )
    for slip, count in slips.most_common(1):
        sentences.append(
            f"The commonest mistake in the games is {SLIPS[slip]}. "
            f"It was made by {counted(count, 'member')}."
        )
    return sentences or ["Nobody has missed anything so far."]


def needs_help_with(
    member: ClubMember, term: Term, homework: Sequence[Marked], today: date
) -> list[str]:
    """`homework` has the latest first."""
    begun = [each for each in homework if each.homework.due < today or any(each.marks_of(member))]
    recent = begun[:RECENT_HOMEWORKS]
    marks = [mark for marked in recent for mark in marked.marks_of(member) if mark]
    needs = _patterns(marks)
    failed = sum(mark.is_failed for mark in marks)
    if failed and not needs:
        needs.append(f"Did not solve {counted(failed, 'task')} of the homework.")
    accuracies = term.standing(member).accuracies[-_RECENT_BOARDS:]
    if len(accuracies) >= _A_PATTERN and round(fmean(accuracies)) < _LOW_ACCURACY:
        needs.append(f"Has had an accuracy of {round(fmean(accuracies))} in matches lately.")
    return needs


def _patterns(marks: Sequence[TaskMark]) -> list[str]:
    """The two that weigh most."""
    weights: Counter[str] = Counter()
    for mark in marks:
        topics = [f"Needs {lesson_title(lesson)}." for lesson in mark.missed_lessons]
        topics += [f"Has trouble with {SLIPS[slip]}." for slip in mark.slips]
        for topic in topics:
            weights[topic] += _A_PATTERN if mark.is_failed else 1
    return [topic for topic, weight in weights.most_common(2) if weight >= _A_PATTERN]
