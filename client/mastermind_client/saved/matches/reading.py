"""Gathering matches from files and folders, and naming every file that is no match."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw

from mastermind_client.saved.files import cannot_read, decode
from mastermind_client.saved.game_files import LARGEST_EXPORT, csv_export_kind, is_json, too_large
from mastermind_shared.errors import StorageError
from mastermind_shared.language import tr
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import SavedFile
from mastermind_shared.text import decoded
from mastermind_shared.view import actions

_SPREADSHEETS = (".csv", ".tsv", ".xls", ".xlsx", ".ods", ".numbers")


class _Outline(SavedFile, frozen=True):
    """Enough of any JSON object to tell whether it was meant to be a match."""

    results: Raw = Raw()


class UnreadableFile(NamedTuple):
    """A file or folder that is left out, with a sentence that names it and says why."""

    path: Path
    problem: str


def files_in(sources: Iterable[Path], report: Callable[[UnreadableFile], None]) -> list[Path]:
    """The files that are named, and those anywhere in the folders. Each comes once."""

    def report_folder(error: OSError) -> None:
        report(UnreadableFile(Path(error.filename), str(cannot_read(error.filename, error))))

    files: dict[str, Path] = {}
    for source in sources:
        found = [source]
        if os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises where access is denied.)
            found = _files_under(source, report_folder)
            if not found:
                report(UnreadableFile(source, tr("{folder} has no files.", folder=source)))
        for path in found:
            files.setdefault(os.path.realpath(path), path)
    return list(files.values())


def _files_under(folder: Path, on_error: Callable[[OSError], None]) -> list[Path]:
    """Hidden folders and files, such as .git and .DS_Store, are the system's and not the user's."""
    files = []
    for parent, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if name.endswith(".json") or not name.startswith("."):
                files.append(Path(parent, name))
    return sorted(files)


def read_match(path: Path) -> Export:
    """A saved match or a JSON export, or a `StorageError` that names the file."""
    data = _content(path)
    if not data.strip():
        raise StorageError(tr("{path} is empty.", path=path))
    text = decoded(data)
    try:
        export = decode(text, Export, path)
    except StorageError:
        if is_json(data) and not _is_other_json(text):
            raise
        advice = tr(
            'A league needs the JSON export, which has every guess: in the room, type "{export} '
            'json", or on the page download the JSON.',
            export=actions.EXPORT.typed,
        )
        raise StorageError(f"{_what_it_is(path, data)} {advice}") from None
    if not export.standings or not export.results:
        raise StorageError(tr("{path} has no finished round.", path=path))
    return export


def _what_it_is(path: Path, data: bytes) -> str:
    """A sentence about a file that is no JSON export."""
    kind = csv_export_kind(data)
    if kind == "board":
        return tr("{path} is a CSV export, with a row for each board.", path=path)
    if kind == "player":
        return tr("{path} is a CSV export, with a row for each player.", path=path)
    if path.suffix.lower() in _SPREADSHEETS:
        return tr("{path} is a spreadsheet.", path=path)
    return tr("{path} is not the results of a match.", path=path)


def _content(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_EXPORT:
            raise StorageError(too_large(path))
        if not path.is_file():  # Reading a pipe or a device might never end.
            raise StorageError(tr("{path} is not an ordinary file.", path=path))
        return path.read_bytes()
    except OSError as error:
        raise cannot_read(path, error) from None


def _is_other_json(text: str) -> bool:
    """Whether it is sound JSON of another kind, and not a damaged or newer export."""
    try:
        outline = msgspec.json.decode(text, type=_Outline)
    except (msgspec.DecodeError, RecursionError):
        return False
    return len(outline.results) == 0 and outline.version <= Export.newest_version
