"""A leader's pages for the club's matches: the list, and one match's boards."""

from collections.abc import Mapping
from datetime import datetime

from msgspec.structs import replace

from mastermind_shared.clubs.club import Club
from mastermind_shared.clubs.pages.frame import inner_page, path_of, up_to
from mastermind_shared.clubs.replies import ClubButton, ClubPage, ClubSection, PageLink
from mastermind_shared.clubs.term import began, renamed_export
from mastermind_shared.clubs.words import long_day
from mastermind_shared.language import tr, trc
from mastermind_shared.matches.summary import MatchSummary
from mastermind_shared.protocol.club_commands import DeleteClubMatch
from mastermind_shared.room.export import Export
from mastermind_shared.view.kept.lists import PLAYERS, ROUNDS
from mastermind_shared.view.kept.match import round_view, standings_view


def matches_page(club: Club, matches: Mapping[str, MatchSummary]) -> ClubPage:
    """`matches` has each by its key, the newest first."""
    links = [
        PageLink(
            _when(began(match)),
            path_of(club, "matches", key),
            tr(
                "Room {room} had {players}, for {rounds}.",
                room=match.room,
                players=PLAYERS.of(len(match.players)),
                rounds=ROUNDS.of(len(match.round_keys)),
            ),
        )
        for key, match in matches.items()
    ]
    return inner_page(
        club, tr("Matches"), up_to(club, "progress"), [ClubSection(links=tuple(links))]
    )


def match_page(club: Club, key: str, export: Export, round_number: int) -> ClubPage:
    export = renamed_export(export, club)
    round = round_view(key, export, round_number)
    boards = tuple(replace(board, review=None) for board in round.boards)
    others = [
        PageLink(tr("Round {number}", number=number), path_of(club, "matches", key, number))
        for number in range(1, export.rounds + 1)
        if number != round_number
    ]
    up = PageLink(tr("Matches"), path_of(club, "matches"))
    delete = ClubButton(
        tr("Delete this match"),
        DeleteClubMatch(club=club.id, key=key),
        tr("Delete this match? It leaves the table and the charts. This cannot be undone."),
        then=up.path,
    )
    sections = [
        ClubSection(title=tr("Standings"), standings=standings_view(export), buttons=(delete,)),
        ClubSection(round=replace(round, boards=boards)),
    ]
    if others:
        sections.append(ClubSection(title=tr("The other rounds"), links=tuple(others)))
    return inner_page(club, tr("A match in room {room}", room=export.room), up, sections)


def _when(seconds: float) -> str:
    time = datetime.fromtimestamp(seconds)
    return trc(
        "a date and a time", "{day}, {time}", day=long_day(time.date()), time=f"{time:%H:%M}"
    )
