"""A leader's first page: opening a room, and seeing who is in it."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_shared.clubs.club import Club, ClubMember
from mastermind_shared.clubs.pages.frame import inner_page, plain, tab_page, up_to
from mastermind_shared.clubs.pages.members import lend_button, print_cards_button
from mastermind_shared.clubs.replies import (
    ClubButton,
    ClubPage,
    ClubSection,
    Grid,
    GridCell,
    PageLink,
    RoomOffer,
)
from mastermind_shared.language import tr, trc, trn
from mastermind_shared.protocol.club_commands import CloseClubRoom, KeepTeams
from mastermind_shared.protocol.web_address import KEY_IN_A_LINK
from mastermind_shared.view.prose import Remark


class ClubRoom(NamedTuple):
    """One of a club's open rooms."""

    code: str
    present: set[str]
    """The persons who are connected."""
    teams: dict[str, int]
    """The team of each person who has one, from 1."""
    screen_key: str


def lesson_page(
    club: Club, leader: ClubMember, rooms: Sequence[ClubRoom], home_page: str, *, is_new: bool
) -> ClubPage:
    """A club `is_new` while it has no match and no open room."""
    sections = []
    if is_new:
        sections.append(_getting_started(club))
    for room in rooms:
        sections += [_way_in(club, room, home_page), *_who_is_in(club, room)]
    start = trc("a class, which plays in a room", "Start a lesson")
    opening = ClubSection(
        title=tr("Open another room") if rooms else start,
        lines=plain(tr("Only this club's members can come in. They find it on their front page.")),
        new_room=RoomOffer(leader.room_name, club.teams if club.teams > 1 else 0),
    )
    return tab_page(club, "", [*sections, opening], changes_often=True)


def room_page(club: Club, room: ClubRoom, home_page: str) -> ClubPage:
    """For a leader who is in the room."""
    sections = [*_who_is_in(club, room), ClubSection(links=(_big_screen(room, home_page),))]
    title = tr("Room {room}", room=room.code)
    return inner_page(club, title, up_to(club, ""), sections, changes_often=True)


def _getting_started(club: Club) -> ClubSection:
    size = trn("This club has {count} member.", "This club has {count} members.", len(club.members))
    advice = tr(
        "Print their cards, and cut them apart. A member signs in by scanning their card, or by "
        "typing its code."
    )
    return ClubSection(
        title=tr("Hand out the cards"),
        lines=plain(f"{size} {advice}"),
        buttons=(print_cards_button(club),) if club.members else (),
    )


def _way_in(club: Club, room: ClubRoom, home_page: str) -> ClubSection:
    close = ClubButton(
        tr("Close the room"),
        CloseClubRoom(club=club.id, room=room.code),
        tr(
            "Close room {room} for everyone? Any round ends now, and its results are kept.",
            room=room.code,
        ),
    )
    return ClubSection(
        title=tr("Room {room} is open", room=room.code),
        links=(
            PageLink(tr("Go to the room"), f"/{room.code}", is_main=True),
            _big_screen(room, home_page),
        ),
        buttons=(close,),
    )


def _big_screen(room: ClubRoom, home_page: str) -> PageLink:
    address = f"{room.code}/watch{KEY_IN_A_LINK}{room.screen_key}"
    note = tr("On another computer, open {address}", address=home_page + address)
    return PageLink(tr("Big screen"), f"/{address}", note)


def _who_is_in(club: Club, room: ClubRoom) -> list[ClubSection]:
    absent = [member for member in club.members if member.person not in room.present]
    members = len(club.members)
    if not absent:
        everyone = trn(
            "Everyone is here: {count} of {count} are in.",
            "Everyone is here: {count} of {count} are in.",
            members,
        )
        sections = [ClubSection(lines=(Remark(everyone, "good"),))]
    else:
        count = trn(
            "{count} of {members} are in.",
            "{count} of {members} are in.",
            members - len(absent),
            members=members,
        )
        label = trc("a short button: lend a card to a pupil", "Let in")
        rows = [
            (GridCell(each.label), GridCell(each.label, button=lend_button(club, each, label)))
            for each in absent
        ]
        grid = Grid((tr("Name"), tr("No card?")), tuple(rows))
        sections = [ClubSection(title=tr("Not in yet"), lines=plain(count), grid=grid)]
    if room.teams:
        sections.append(_teams(club, room))
    return sections


def _teams(club: Club, room: ClubRoom) -> ClubSection:
    playing = [member for member in club.members if member.person in room.teams]
    if playing and all(member.team == room.teams[member.person] for member in playing):
        return ClubSection(title=tr("Teams"), lines=(Remark(tr("These teams are kept."), "good"),))
    return ClubSection(
        title=tr("Teams"),
        lines=plain(tr("Keep them, and everyone has the same team in the next lesson.")),
        buttons=(ClubButton(tr("Keep these teams"), KeepTeams(club=club.id, room=room.code)),),
    )
