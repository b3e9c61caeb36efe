"""Which page of a club an address means, to a leader or a member, and reading what it needs."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from mastermind_server.people.caller import Caller
from mastermind_server.people.clubs.access import clubs_of
from mastermind_server.people.clubs.markbook import Markbook
from mastermind_server.people.clubs.matches import club_matches, export_of, has_matches
from mastermind_server.people.clubs.open_rooms import OpenRooms
from mastermind_shared.clubs.club import Club, ClubMember, not_a_member
from mastermind_shared.clubs.homework import Marked
from mastermind_shared.clubs.pages import homework, lesson, matches, members, progress, to_do
from mastermind_shared.clubs.replies import ClubList, ClubPage
from mastermind_shared.clubs.term import Term
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr

_Job: TypeAlias = Callable[[], ClubPage]
"""It makes a page from what has been read, and may take a while."""

_SECONDS_FOR_GRADES = 0.3
_MOST_DIGITS = 9


async def club_list(caller: Caller, rooms: OpenRooms) -> ClubList:
    lines, today = [], caller.today
    for club in await clubs_of(caller.records, caller.holder):
        member, recent = club.as_member(caller.person), []
        if member is not None:
            recent = await Markbook(caller, club).all_marked(due_since=today - to_do.REMINDED_FOR)
        lines.append(to_do.club_line(club, member, await rooms.codes(club.id), recent, today))
    return ClubList(tuple(lines))


async def club_page(caller: Caller, club: Club, page: str, rooms: OpenRooms) -> _Job:
    parts = [part for part in page.split("/") if part]
    leader, member = club.as_leader(caller.person), club.as_member(caller.person)
    if leader is not None:
        return await _leaders_page(caller, club, leader, parts, rooms)
    if member is not None:
        return await _members_page(caller, club, member, parts, rooms)
    raise not_a_member()


async def term_of(caller: Caller, club: Club) -> tuple[Term, list[Marked]]:
    summaries = await club_matches(caller, club, _SECONDS_FOR_GRADES)
    term = await caller.paperwork(partial(Term, club, summaries.values()))
    return term, await Markbook(caller, club).all_marked()


async def _members_page(
    caller: Caller, club: Club, member: ClubMember, parts: list[str], rooms: OpenRooms
) -> _Job:
    markbook, today = Markbook(caller, club), caller.today
    match parts:
        case [] | ["homework"]:
            recent = await markbook.all_marked(due_since=today - to_do.REMINDED_FOR)
            return partial(
                to_do.to_do_page, club, member, await rooms.codes(club.id), recent, today
            )
        case ["homework", id]:
            return partial(to_do.tasks_page, club, member, await markbook.marked(id), today)
        case ["progress"]:
            term, all_marked = await term_of(caller, club)
            return partial(progress.own_record_page, term, member, all_marked, today)
    raise Refusal("not_leader", tr("Only a leader of the club can see that page."))


async def _leaders_page(
    caller: Caller, club: Club, leader: ClubMember, parts: list[str], rooms: OpenRooms
) -> _Job:
    home_page = caller.peer.home_page() or "/"
    match parts:
        case []:
            open_rooms = await rooms.describe_all(club.id)
            is_new = not open_rooms and not await has_matches(caller, club)
            return partial(lesson.lesson_page, club, leader, open_rooms, home_page, is_new=is_new)
        case ["rooms", code] if room := await rooms.describe(club.id, code):
            return partial(lesson.room_page, club, room, home_page)
        case ["members"]:
            return partial(members.members_page, club, leader)
        case ["homework", *rest]:
            return await _homework_page(caller, club, rest)
    return await _results_page(caller, club, parts)


async def _homework_page(caller: Caller, club: Club, parts: list[str]) -> _Job:
    markbook, today = Markbook(caller, club), caller.today
    match parts:
        case []:
            return partial(homework.homework_list_page, club, await markbook.all_marked(), today)
        case [id]:
            return partial(homework.grid_page, club, await markbook.marked(id), today)
        case [id, number]:
            marked, member = await markbook.marked(id), club.member(_number(number))
            attempts = await markbook.attempts(marked.homework, member)
            return partial(homework.attempts_page, club, marked, member, attempts, today)
    raise _unknown_page()


async def _results_page(caller: Caller, club: Club, parts: list[str]) -> _Job:
    match parts:
        case ["progress"]:
            return partial(progress.progress_page, *await term_of(caller, club), caller.today)
        case ["members", number]:
            member = club.member(_number(number))
            term, all_marked = await term_of(caller, club)
            return partial(progress.member_page, term, member, all_marked, caller.today)
        case ["matches"]:
            return partial(matches.matches_page, club, await club_matches(caller, club))
        case ["matches", key]:
            return partial(matches.match_page, club, key, await export_of(caller, club, key), 1)
        case ["matches", key, round]:
            export = await export_of(caller, club, key)
            return partial(matches.match_page, club, key, export, _number(round))
    raise _unknown_page()


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
        raise _unknown_page()
    return int(text)


def _unknown_page() -> Refusal:
    return Refusal("unknown_page", tr("The club has no such page. What it showed may be gone."))
