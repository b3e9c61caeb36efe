"""`mastermind league`: one table for a term's matches."""

import asyncio
import json
from argparse import Namespace
from pathlib import Path

from mastermind.launch.language import players_language
from mastermind_client.reports.league import league_lines
from mastermind_client.reports.printing import print_lines
from mastermind_client.reports.progress import with_progress
from mastermind_client.saved.matches.folder import saved_match_files
from mastermind_client.saved.matches.kept_accuracy import with_accuracy
from mastermind_client.saved.matches.reading import (
    UnreadableFile,
    files_in,
    read_match,
)
from mastermind_client.saved.new_files import ReportFile
from mastermind_shared.errors import InvalidInput, StorageError
from mastermind_shared.language import speaking, tr, trn
from mastermind_shared.matches.league.page import league_page
from mastermind_shared.matches.league.sheet import league_sheet, member_data
from mastermind_shared.matches.league.table import League, league_of, members_only
from mastermind_shared.matches.league.view import league_view
from mastermind_shared.matches.summary import MatchSummary, distinct_matches, summary_of
from mastermind_shared.text import complain, printable


def run(arguments: Namespace) -> None:
    sheet_file = ReportFile(arguments.csv, "league sheet") if arguments.csv else None
    page_file = ReportFile(arguments.html, "league page") if arguments.html else None
    if sheet_file and page_file and sheet_file.path == page_file.path:
        raise InvalidInput(
            tr("--csv and --html both name {path}. Give each its own file.", path=arguments.csv)
        )

    matches = _on_server(arguments)
    unreadable: list[UnreadableFile] = []
    if arguments.sources or not arguments.on:
        in_files, unreadable = _in_files(arguments.sources)
        matches += in_files
    if unreadable and not matches:
        raise InvalidInput(tr("No match could be read, so there is no table."))
    league = _league(matches, arguments)
    _print_notices(league, merged=arguments.merge_names)

    if sheet_file is not None:
        sheet_file.write(league_sheet(league.members))
    if page_file is not None:
        with speaking(players_language(arguments)):  # Beside --json, all else is in English.
            worded = _league(matches, arguments) if arguments.json else league
            page_file.write(league_page(worded).encode())

    if arguments.json:
        report = {
            "matches": len(league.days),
            "players": [member_data(member) for member in league.members],
            "unreadable": [str(each.path) for each in unreadable],
            "notices": league.notices,
        }
        print(json.dumps(report, indent=2))
        return
    view = league_view(league)
    lines = [view.summary] if arguments.club and not view.rows else league_lines(view)
    if unreadable:
        lines.append(
            trn(
                "Left out: {count} file that could not be read.",
                "Left out: {count} files that could not be read.",
                len(unreadable),
            )
        )
    print_lines(*lines)
    for file in filter(None, (sheet_file, page_file)):
        print(printable(tr("Saved {path}", path=file.path)))  # Whole, so that it can be copied.


def _league(matches: list[MatchSummary], arguments: Namespace) -> League:
    league = league_of(matches, merge_names=arguments.merge_names)
    return members_only(league) if arguments.club else league


def _print_notices(league: League, *, merged: bool) -> None:
    for notice in league.notices:
        complain(notice)
    if league.can_merge_names and not merged:
        complain(tr("If someone lost their card, add --merge-names to count them as one player."))


def _on_server(arguments: Namespace) -> list[MatchSummary]:
    if not arguments.on:
        if arguments.card or arguments.trust:
            raise InvalidInput(
                tr("--card and --trust are for a server. Name it with --on ADDRESS.")
            )
        return []
    from mastermind_client.saved.matches.on_server import matches_of_club, matches_on

    server, trust, card = arguments.on, arguments.trust, arguments.card
    if arguments.club:
        matches = asyncio.run(matches_of_club(server, trust, card, arguments.club))
    else:
        matches = asyncio.run(matches_on(server, trust, card))
    if not matches and not arguments.club:
        problem = tr(
            "{server} keeps no match for your card. A match is kept for the card that "
            "opened its room, but a club's for the club: name that with --club.",
            server=arguments.on.server,
        )
        if not arguments.sources:
            raise InvalidInput(problem)
        complain(problem)
    if any(match.ungraded for match in matches):
        complain(
            tr("The server is still working out some accuracy. For all of it, ask again soon.")
        )
    return matches


def _in_files(sources: list[Path]) -> tuple[list[MatchSummary], list[UnreadableFile]]:
    """The matches in some files and folders or, with none, the saved ones. Problems are printed."""
    unreadable: list[UnreadableFile] = []
    paths = files_in(sources, unreadable.append) if sources else saved_match_files()
    exports = []
    for path in with_progress(paths, len(paths), tr("Reading files")):
        try:
            exports.append(read_match(path))
        except StorageError as error:
            unreadable.append(UnreadableFile(path, str(error)))
    for each in unreadable:
        complain(each.problem)
    graded = with_accuracy(
        distinct_matches(exports),
        progress=lambda boards: with_progress(boards, len(boards), tr("Working out accuracy")),
        warn=complain,
    )
    return [summary_of(export) for export in graded], unreadable
