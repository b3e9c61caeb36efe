"""A leader's pages for the club's matches: the list, and one match's boards."""

from collections.abc import Mapping
from datetime import datetime

from msgspec.structs import replace

from mastermind_shared.clubs.club import Club
from mastermind_shared.clubs.pages.frame import inner_page, path_of, up_to
from mastermind_shared.clubs.replies import ClubButton, ClubPage, ClubSection, PageLink
from mastermind_shared.clubs.term import began, renamed_export
from mastermind_shared.clubs.words import long_day
from mastermind_shared.matches.summary import MatchSummary
from mastermind_shared.protocol.club_commands import DeleteClubMatch
from mastermind_shared.room.export import Export
from mastermind_shared.view.kept.match import round_view, standings_view
from mastermind_shared.wording import counted


def matches_page(club: Club, matches: Mapping[str, MatchSummary]) -> ClubPage:
    """`matches` has each by its key, the newest first."""
    links = [
        PageLink(
            _when(began(match)),
            path_of(club, "matches", key),
            f"Room {match.room} had {counted(len(match.players), 'player')}, "
            f"for {counted(len(match.round_keys), 'round')}.",
        )
        for key, match in matches.items()
    ]
    return inner_page(club, "Matches", up_to(club, "progress"), [ClubSection(links=tuple(links))])


def match_page(club: Club, key: str, export: Export, round_number: int) -> ClubPage:
    export = renamed_export(export, club)
    round = round_view(key, export, round_number)
    boards = tuple(replace(board, review=None) for board in round.boards)
    others = [
        PageLink(f"Round {number}", path_of(club, "matches", key, number))
        for number in range(1, export.rounds + 1)
        if number != round_number
    ]
    up = PageLink("Matches", path_of(club, "matches"))
    delete = ClubButton(
        "Delete this match",
        DeleteClubMatch(club=club.id, key=key),
        "Delete this match? It leaves the table and the charts. This cannot be undone.",
        then=up.path,
    )
    sections = [
        ClubSection(title="Standings", standings=standings_view(export), buttons=(delete,)),
        ClubSection(round=replace(round, boards=boards)),
    ]
    if others:
        sections.append(ClubSection(title="The other rounds", links=tuple(others)))
    return inner_page(club, f"A match in room {export.room}", up, sections)


def _when(seconds: float) -> str:
    time = datetime.fromtimestamp(seconds)
    return f"{long_day(time.date())}, {time:%H:%M}"
