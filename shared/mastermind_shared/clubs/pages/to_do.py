"""What a member has to do: the rooms that are open, and their homework."""

from collections.abc import Sequence
from datetime import date, timedelta

from mastermind_shared.clubs import words
from mastermind_shared.clubs.club import Club, ClubMember
from mastermind_shared.clubs.homework import Marked
from mastermind_shared.clubs.pages.frame import inner_page, path_of, plain, tab_page
from mastermind_shared.clubs.replies import ClubLine, ClubPage, ClubSection, PageLink
from mastermind_shared.language import tr, trc
from mastermind_shared.view.prose import Remark

REMINDED_FOR = timedelta(weeks=2)
"""How long homework stays in sight after its date. Then it is only in the member's record."""


def club_line(
    club: Club,
    member: ClubMember | None,
    rooms: Sequence[str],
    recent: Sequence[Marked],
    today: date,
) -> ClubLine:
    """For the front page. With no `member`, it is a leader's."""
    return ClubLine(
        club=club.id,
        title=club.name,
        member="" if member is None else member.label,
        rooms=_room_links(rooms),
        due=() if member is None else _due(club, member, recent, today),
    )


def to_do_page(
    club: Club, member: ClubMember, rooms: Sequence[str], homework: Sequence[Marked], today: date
) -> ClubPage:
    sections = (
        [ClubSection(title=tr("Your lesson is on"), links=_room_links(rooms))] if rooms else []
    )
    due = _due(club, member, homework, today)
    nothing = () if due else (Remark(tr("You have no homework to do."), "good"),)
    sections.append(ClubSection(title=tr("Homework"), lines=nothing, links=due))
    done = [
        PageLink(words.title_of(each.homework), path_of(club, "homework", each.homework.id))
        for each in homework
        if each.is_done(member)
    ]
    if done:
        sections.append(ClubSection(title=trc("of homework", "Done"), links=tuple(done)))
    return tab_page(club, "", sections, member=member, changes_often=True)


def tasks_page(club: Club, member: ClubMember, marked: Marked, today: date) -> ClubPage:
    homework, marks = marked.homework, marked.marks_of(member)
    unfinished = [number for number, mark in enumerate(marks, 1) if not (mark and mark.finished)]
    links = [
        PageLink(
            f"{number}. {words.task_title(homework.task(number).task)}",
            path_of(club, "play", homework.id, number),
            words.task_result(mark, homework.due).text,
            is_main=[number] == unfinished[:1],
        )
        for number, mark in enumerate(marks, start=1)
    ]
    lines = plain(words.deadline(homework.due, today))
    notes = (tr("Your leader sees your first attempt. You can stop, and carry on later."),)
    if marked.is_done(member) and marked.tasks_failed(member):
        lines = plain(tr("You have finished it. Some of it was hard, so ask for help with that."))
    elif marked.is_done(member):
        lines = (Remark(tr("You have done it all. Well done!"), "win"),)
    section = ClubSection(lines=lines, links=tuple(links), notes=notes if unfinished else ())
    up = PageLink(club.name, path_of(club))
    return inner_page(club, words.title_of(homework), up, [section], member=member)


def _room_links(rooms: Sequence[str]) -> tuple[PageLink, ...]:
    return tuple(
        PageLink(tr("Go to room {room}", room=code), f"/{code}", is_main=True) for code in rooms
    )


def _due(
    club: Club, member: ClubMember, homework: Sequence[Marked], today: date
) -> tuple[PageLink, ...]:
    """The one that is due first comes first."""
    links = []
    for marked in reversed(homework):
        if marked.is_for(member) and not marked.is_done(member):
            each = marked.homework
            done = tr(
                "You have done {done} of {tasks}.",
                done=marked.tasks_done(member),
                tasks=len(each.tasks),
            )
            note = f"{words.deadline(each.due, today)} {done}"
            label = tr("Homework: {title}", title=words.title_of(each))
            links.append(PageLink(label, path_of(club, "homework", each.id), note))
    return tuple(links)
