"""Saved matches, a file each, in the format of a JSON export."""

import os
import threading
from pathlib import Path

from msgspec.structs import replace

from mastermind_client.saved.files import SAVING, json_files, load, safe_in_file_name, save
from mastermind_shared.room.export import Export
from mastermind_shared.room.table import Table
from mastermind_shared.system.data_folder import data_folder

_comparing = threading.Lock()


def matches_folder() -> Path:
    return data_folder() / "matches"


def path_of(match: Table) -> Path:
    """The same file for every round of a match, whoever saves it. Names sort by time."""
    milliseconds = int(match.played[0].started * 1000)
    room = "local" if match.settings.local else match.room  # It gets a new room when continued.
    return matches_folder() / f"{milliseconds:015}-{safe_in_file_name(room)}.json"


def save_match(path: Path, export: Export) -> Export:
    """Save a match, unless its file is further on. Returns whichever the file then holds.

    A file that is damaged, or from a newer release, raises `StorageError` and is left as it is.
    """
    with _comparing:
        if os.path.lexists(path):
            stored = load(path, Export)
            if stored.progress >= export.progress:
                return stored
            # Only whoever owns the room as a round starts is told its persons.
            export = replace(export, people=stored.people | export.people)
        with SAVING:
            save(path, export)
    return export


def saved_match_files() -> list[Path]:
    """Oldest first, or `StorageError`."""
    return [Path(file) for file in json_files(matches_folder())]
