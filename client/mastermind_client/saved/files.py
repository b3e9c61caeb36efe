"""One record in one JSON file: written whole or not at all, and readable by its owner only."""

import atexit
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from mastermind_shared.errors import StorageError
from mastermind_shared.language import tr
from mastermind_shared.protocol.wrong_values import what_is_wrong
from mastermind_shared.room.results import SavedFile

_RETRIES = 10
_RETRY_PAUSE = 0.02

_R = TypeVar("_R", bound=SavedFile)

SAVING = threading.Lock()
"""Hold it to save on a daemon thread, so that the program's exit cannot cut the save short."""
atexit.register(SAVING.acquire)


class NewerFile(StorageError):
    """A file has a version that this release does not know."""


def save(path: Path, record: SavedFile) -> None:
    """Write a record under a temporary name and then rename it, or raise `StorageError`."""
    temporary = path.with_suffix(f".{os.getpid()}.part")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        temporary.touch(0o600)
        temporary.write_bytes(msgspec.json.encode(record.with_version()) + b"\n")
        _when_not_in_use(lambda: temporary.replace(path))
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise cannot_save(path.parent, error) from None


def delete(path: Path) -> None:
    """Delete a record if it is there, or raise `OSError`."""
    _when_not_in_use(lambda: path.unlink(missing_ok=True))


def _when_not_in_use(change: Callable[[], object]) -> None:
    """Replace or delete a file. Windows refuses while it is open, say in a virus scanner."""
    if sys.platform == "win32":
        for _ in range(_RETRIES):
            with suppress(PermissionError):
                change()
                return
            time.sleep(_RETRY_PAUSE)
    change()


def load(path: Path, kind: type[_R]) -> _R:
    """Read a record, or raise `StorageError`."""
    try:
        return decode(path.read_bytes(), kind, path)
    except OSError as error:
        raise cannot_read(path, error) from None


def load_or(path: Path, default: _R) -> _R:
    """As `load`, but with `default` for a file that is not there."""
    if not os.path.exists(path):  # noqa: PTH110 (`Path.exists` raises in a closed folder)
        return default
    return load(path, type(default))


def json_files(folder: Path) -> list[os.DirEntry[str]]:
    """A folder's records by name, which is oldest first, or `StorageError`. It need not exist."""
    try:
        with os.scandir(folder) as listing:
            files = [file for file in listing if file.name.endswith(".json")]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise cannot_read(folder, error) from None
    return sorted(files, key=lambda file: file.name)


def decode(text: bytes | str, kind: type[_R], path: Path) -> _R:
    """Read a record from its JSON. `path` names the file in a `StorageError`."""
    try:
        version = msgspec.json.decode(text, type=SavedFile).version
        if version > kind.newest_version:
            raise NewerFile(tr("{path} is from a newer release, and is left as it is.", path=path))
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        cause = what_is_wrong(text, kind)
        raise StorageError(
            tr("{path} is damaged ({cause}), and is left as it is.", path=path, cause=cause)
        ) from None


def cannot_read(path: Path | str, error: OSError) -> StorageError:
    return StorageError(tr("Cannot read {path}: {cause}.", path=path, cause=error.strerror))


def cannot_save(folder: Path, error: OSError) -> StorageError:
    return StorageError(
        tr("Cannot save in {folder}: {cause}.", folder=folder, cause=error.strerror)
    )


def safe_in_file_name(text: str) -> str:
    """Just the letters and digits, so that text from a server cannot name another folder."""
    return "".join(char for char in text if char.isalnum())
