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
from mastermind_shared.language import Plural, tr, trn

RECENT_HOMEWORKS = 5
_RECENT_BOARDS = 5
_LOW_ACCURACY = 50
_A_PATTERN = 2
"""Anyone may slip once."""
_MISSED_BY = Plural("It was missed by {count}.", "It was missed by {count}.")


def how_help_is_judged() -> str:
    return tr(
        "It goes by the last {homeworks} homeworks: a move or a mistake that came up in two tasks, "
        "or in one that was not solved. An accuracy under {accuracy} over the last {codes} codes "
        "in matches counts too.",
        homeworks=RECENT_HOMEWORKS,
        accuracy=_LOW_ACCURACY,
        codes=_RECENT_BOARDS,
    )


def most_missed(club: Club, marked: Marked) -> list[str]:
    """The task, the move and the mistake that the most members had trouble with."""
    rows = [marks for member in club.members if any(marks := marked.marks_of(member))]
    if not rows:
        return [tr("Nobody has started it yet.")]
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
        hardest = tr("The hardest task was task {number}: {title}.", number=number, title=title)
        tried_by = trn("It was tried by {count}.", "It was tried by {count}.", tried)
        sentences.append(f"{hardest} {tried_by} {_MISSED_BY.of(count)}")
    for lesson, count in lessons.most_common(1):
        hardest = tr("The hardest move is the one in {lesson}.", lesson=lesson_title(lesson))
        sentences.append(f"{hardest} {_MISSED_BY.of(count)}")
    for slip, count in slips.most_common(1):
        commonest = tr("The commonest mistake in the games is {mistake}.", mistake=SLIPS[slip])
        made_by = trn("It was made by {count} member.", "It was made by {count} members.", count)
        sentences.append(f"{commonest} {made_by}")
    return sentences or [tr("Nobody has missed anything so far.")]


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
        needs.append(
            trn(
                "Did not solve {count} task of the homework.",
                "Did not solve {count} tasks of the homework.",
                failed,
            )
        )
    accuracies = term.standing(member).accuracies[-_RECENT_BOARDS:]
    if len(accuracies) >= _A_PATTERN and (mean := round(fmean(accuracies))) < _LOW_ACCURACY:
        needs.append(tr("Has had an accuracy of {accuracy} in matches lately.", accuracy=mean))
    return needs


def _patterns(marks: Sequence[TaskMark]) -> list[str]:
    """The two that weigh most."""
    weights: Counter[int | str] = Counter()
    for mark in marks:
        for topic in mark.missed_lessons + mark.slips:
            weights[topic] += _A_PATTERN if mark.is_failed else 1
    return [_need(topic) for topic, weight in weights.most_common(2) if weight >= _A_PATTERN]


def _need(lesson_or_slip: int | str) -> str:
    if isinstance(lesson_or_slip, int):
        return tr("Needs {lesson}.", lesson=lesson_title(lesson_or_slip))
    return tr("Has trouble with {mistake}.", mistake=SLIPS[lesson_or_slip])
