"""A leader's pages for homework: setting it, its grid, and one member's attempts."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from msgspec.structs import replace

from mastermind_shared.activities.lessons.contents import LESSONS
from mastermind_shared.activities.lessons.exercise import Exercise
from mastermind_shared.activities.one_lesson import ExerciseNotes, OneLesson
from mastermind_shared.activities.tasks import Contender, results_of
from mastermind_shared.clubs import words
from mastermind_shared.clubs.club import Club, ClubMember
from mastermind_shared.clubs.difficulties import most_missed
from mastermind_shared.clubs.homework import Marked, TaskMark, Work
from mastermind_shared.clubs.pages.frame import (
    inner_page,
    path_of,
    plain,
    result_cell,
    tab_page,
    up_to,
)
from mastermind_shared.clubs.replies import (
    AskedField,
    ClubButton,
    ClubPage,
    ClubSection,
    Grid,
    GridCell,
    HomeworkOffer,
    PageLink,
)
from mastermind_shared.deduction.grading import SLIPS
from mastermind_shared.game.rules import PRESETS, Rules
from mastermind_shared.language import tr, trc, trn
from mastermind_shared.protocol import club_commands as commands
from mastermind_shared.protocol.challenge_commands import MOST_TASKS
from mastermind_shared.puzzle.model import LEVEL_WORDS
from mastermind_shared.text import quoted


def homework_list_page(club: Club, homework: Sequence[Marked], today: date) -> ClubPage:
    offer = HomeworkOffer(
        lessons=tuple(str(lesson.title) for lesson in LESSONS),
        levels={level: str(name) for level, name in LEVEL_WORDS.items()},
        presets={name: _board_title(Rules.preset(name)) for name in PRESETS},
        most_tasks=MOST_TASKS,
        today=today,
        due=today + timedelta(weeks=1),
    )
    links = [
        PageLink(
            words.title_of(each.homework), _path(club, each), _how_it_stands(club, each, today)
        )
        for each in homework
    ]
    sections = [ClubSection(title=tr("Homework so far"), links=tuple(links))] if links else []
    about = plain(tr("Choose lessons, puzzles or games, and a date. Everyone gets the same ones."))
    setting = ClubSection(title=tr("New homework"), lines=about, new_homework=offer)
    return tab_page(club, "homework", [setting, *sections])


def grid_page(club: Club, marked: Marked, today: date) -> ClubPage:
    """It shows no code, so it may be on a projector."""
    homework = marked.homework
    tasks = list(enumerate((each.task for each in homework.tasks), start=1))
    rows = []
    for member in club.members:
        path = _path(club, marked, member.number)
        results = map(words.short_result, marked.marks_of(member))
        in_all = result_cell(words.homework_result(marked, member, today))
        rows.append((GridCell(member.label, path), in_all, *map(result_cell, results)))
    headings = (
        tr("Name"),
        trc("a short column", "In all"),
        *(words.task_heading(*task) for task in tasks),
    )
    advice = tr("Open a name to see their attempts.")
    sections = [
        ClubSection(
            lines=plain(_how_it_stands(club, marked, today)), buttons=_buttons(club, marked)
        ),
        ClubSection(title=tr("What was hard"), lines=plain(*most_missed(club, marked))),
        ClubSection(
            title=tr("Who has done what"),
            lines=plain(f"{advice} {words.grid_legend()}"),
            grid=Grid(headings, tuple(rows)),
            notes=tuple(f"{number}. {words.task_title(task)}" for number, task in tasks),
        ),
    ]
    title = words.title_of(homework)
    return inner_page(club, title, up_to(club, "homework"), sections, changes_often=True)


def attempts_page(
    club: Club, marked: Marked, member: ClubMember, attempts: Mapping[int, Work], today: date
) -> ClubPage:
    """`attempts` has those that were begun, by the task's number."""
    homework = marked.homework
    is_on_paper = member.number in homework.on_paper
    on_paper = ClubButton(
        tr("It was not done on paper") if is_on_paper else tr("Mark as done on paper"),
        commands.MarkOnPaper(
            club=club.id, homework=homework.id, member=member.number, is_done=not is_on_paper
        ),
    )
    in_all = words.homework_result(marked, member, today)
    sections = [ClubSection(lines=(in_all,), buttons=(on_paper,))]
    for number, mark in enumerate(marked.marks_of(member), start=1):
        section = ClubSection(
            title=f"{number}. {words.task_title(homework.task(number).task)}",
            lines=(words.task_result(mark, homework.due), *plain(*_what_was_missed(mark))),
        )
        if number in attempts:
            section = _with_attempt(section, member, attempts[number])
        sections.append(section)
    up = PageLink(words.title_of(homework), _path(club, marked))
    return inner_page(club, member.label, up, sections)


def _board_title(rules: Rules) -> str:
    return tr(
        "{Board}: {pegs} of {colors}",
        board=rules.worded_title,
        pegs=rules.pegs,
        colors=rules.colors,
    )


def _path(club: Club, marked: Marked, *parts: object) -> str:
    return path_of(club, "homework", marked.homework.id, *parts)


def _how_it_stands(club: Club, marked: Marked, today: date) -> str:
    owing = [member for member in club.members if marked.is_for(member)]
    done = sum(map(marked.is_done, owing))
    share = trn(
        "Done by {count} of {members}.", "Done by {count} of {members}.", done, members=len(owing)
    )
    return f"{words.deadline(marked.homework.due, today)} {share}"


def _buttons(club: Club, marked: Marked) -> tuple[ClubButton, ...]:
    homework = marked.homework
    fields = (
        AskedField("title", tr("Title"), words.title_of(homework)),
        AskedField("due", trc("of homework", "Due on"), homework.due.isoformat(), is_date=True),
    )
    return (
        ClubButton(
            trc("of homework", "Print it"),
            commands.PrintHomework(club=club.id, homework=homework.id),
        ),
        ClubButton(
            tr("Change the title or date"),
            commands.ChangeHomework(club=club.id, homework=homework.id, due=homework.due),
            fields=fields,
        ),
        ClubButton(
            tr("Delete"),
            commands.DeleteHomework(club=club.id, homework=homework.id),
            tr("Delete this homework, and everyone's attempts at it? This cannot be undone."),
            then=path_of(club, "homework"),
        ),
    )


def _what_was_missed(mark: TaskMark | None) -> list[str]:
    if mark is None:
        return []
    lessons = map(words.lesson_title, mark.missed_lessons)
    return [
        *(tr("{Lesson} is worth going over.", lesson=lesson) for lesson in lessons),
        *(tr("A kind of mistake in it: {mistake}.", mistake=SLIPS[slip]) for slip in mark.slips),
    ]


def _with_attempt(section: ClubSection, member: ClubMember, work: Work) -> ClubSection:
    if isinstance(work, OneLesson):
        exercises = LESSONS[work.lesson - 1].exercises
        rows = [
            (
                GridCell(each.question if isinstance(each, Exercise) else tr("A small game")),
                GridCell(_exercise_result(notes)),
            )
            for each, notes in zip(exercises, work.notes, strict=False)
        ]
        return replace(section, grid=Grid((tr("Question"), tr("What happened")), tuple(rows)))
    results = results_of(1, "", work, [Contender(member.label, work)])
    boards = (results.puzzle, *results.round.boards) if results.puzzle else results.round.boards
    return replace(section, round=replace(results.round, boards=boards))


def _exercise_result(notes: ExerciseNotes) -> str:
    sentences = []
    if notes.wrong_answers:
        answers = ", ".join(map(quoted, notes.wrong_answers))
        sentences.append(tr("Answered wrongly: {answers}.", answers=answers))
    if notes.hints:
        sentences.append(trn("Took {count} hint.", "Took {count} hints.", notes.hints))
    endings = {
        "solved": tr("Got it right."),
        "skipped": tr("Skipped it."),
        None: tr("Has not finished it."),
    }
    return " ".join([*sentences, endings[notes.outcome]])
