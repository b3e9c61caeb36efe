"""`mastermind league`: one table for a term's matches."""

import json
from argparse import Namespace
from pathlib import Path

from mastermind_client.reports.league import league_lines
from mastermind_client.reports.progress import with_progress
from mastermind_client.saved.matches.folder import saved_match_files
from mastermind_client.saved.matches.kept_accuracy import with_accuracy
from mastermind_client.saved.matches.reading import (
    Unreadable,
    files_in,
    read_match,
)
from mastermind_client.saved.new_files import ReportFile
from mastermind_shared.errors import InvalidInput, StorageError
from mastermind_shared.matches.league.page import league_page
from mastermind_shared.matches.league.sheet import league_sheet, member_data
from mastermind_shared.matches.league.table import league_of
from mastermind_shared.matches.league.view import league_view
from mastermind_shared.matches.summary import distinct_matches, summary_of
from mastermind_shared.room.export import Export
from mastermind_shared.text import complain, printable
from mastermind_shared.wording import counted


def run(arguments: Namespace) -> None:
    sheet_file = ReportFile(arguments.csv, "league sheet") if arguments.csv else None
    page_file = ReportFile(arguments.html, "league page") if arguments.html else None
    if sheet_file and page_file and sheet_file.path == page_file.path:
        raise InvalidInput(f"--csv and --html both name {arguments.csv}. Give each its own file.")

    exports, unreadable = _read(arguments.sources)
    if unreadable and not exports:
        raise InvalidInput("No match could be read, so there is no table.")
    matches = with_accuracy(
        distinct_matches(exports),
        progress=lambda boards: with_progress(boards, len(boards), "Working out accuracy"),
        warn=complain,
    )
    league = league_of(map(summary_of, matches))
    for notice in league.notices:
        complain(notice)

    if sheet_file is not None:
        sheet_file.write(league_sheet(league.members))
    if page_file is not None:
        page_file.write(league_page(league).encode())

    if arguments.json:
        report = {
            "matches": len(matches),
            "players": [member_data(member) for member in league.members],
            "unreadable": [str(each.path) for each in unreadable],
            "notices": league.notices,
        }
        print(json.dumps(report, indent=2))
        return
    lines = league_lines(league_view(league))
    if unreadable:
        lines.append(f"Left out: {counted(len(unreadable), 'file')} that could not be read.")
    lines += [f"Saved {file.path}" for file in (sheet_file, page_file) if file is not None]
    for line in lines:
        print(printable(line))


def _read(sources: list[Path]) -> tuple[list[Export], list[Unreadable]]:
    """The matches in some files and folders or, with none, the saved ones. Problems are printed."""
    unreadable: list[Unreadable] = []
    paths = files_in(sources, unreadable.append) if sources else saved_match_files()
    exports = []
    for path in with_progress(paths, len(paths), "Reading files"):
        try:
            exports.append(read_match(path))
        except StorageError as error:
            unreadable.append(Unreadable(path, str(error)))
    for each in unreadable:
        complain(each.problem)
    return exports, unreadable
