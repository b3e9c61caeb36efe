"""What every page of a club has: its address, its tabs, and the way up."""

from collections.abc import Iterable

from msgspec.structs import replace

from mastermind_shared.clubs.club import Club, ClubMember
from mastermind_shared.clubs.replies import ClubPage, ClubSection, GridCell, PageLink
from mastermind_shared.language import Phrase, tr
from mastermind_shared.protocol.web_address import CLUB_PAGE
from mastermind_shared.view.prose import Remark

NO_FIGURE = "–"

_LEADERS_TABS = {
    "": Phrase("Lesson", "a short tab: the class that is being taught now"),
    "homework": Phrase("Homework", "a short tab"),
    "progress": Phrase("Progress", "a short tab"),
    "members": Phrase("Members", "a short tab"),
}
_MEMBERS_TABS = {
    "": Phrase("To do", "a short tab"),
    "progress": Phrase("My record", "a short tab: a pupil's results"),
}


def path_of(club: Club, *parts: object) -> str:
    return "/".join([f"/{CLUB_PAGE}{club.id}", *(str(part) for part in parts if part != "")])


def tab_page(
    club: Club,
    tab: str,
    sections: Iterable[ClubSection],
    *,
    member: ClubMember | None = None,
    changes_often: bool = False,
) -> ClubPage:
    """With no `member`, it is a leader's."""
    tabs = _LEADERS_TABS if member is None else _MEMBERS_TABS
    up = PageLink(tr("Front page"), "/")
    page = inner_page(club, club.name, up, sections, member=member, changes_often=changes_often)
    links = tuple(PageLink(str(tabs[key]), path_of(club, key), is_main=key == tab) for key in tabs)
    return replace(page, tabs=links)


def inner_page(
    club: Club,
    title: str,
    up: PageLink,
    sections: Iterable[ClubSection],
    *,
    member: ClubMember | None = None,
    changes_often: bool = False,
) -> ClubPage:
    return ClubPage(
        club=club.id,
        title=title,
        up=up,
        sections=tuple(sections),
        member="" if member is None else member.label,
        changes_often=changes_often,
    )


def up_to(club: Club, tab: str) -> PageLink:
    """For a leader."""
    return PageLink(str(_LEADERS_TABS[tab]), path_of(club, tab))


def plain(*sentences: str) -> tuple[Remark, ...]:
    return tuple(map(Remark, sentences))


def result_cell(result: Remark) -> GridCell:
    return GridCell(result.text, tone=result.tone)
