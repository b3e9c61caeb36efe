"""The database file: its tables, opening it safely, and bringing an older one up to date."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from mastermind_server.storage.pace import give_way
from mastermind_shared.errors import StorageError

SCHEMA_VERSION = 4
"""Programs of versions 1 and 2 would miss the journal, and those of 3 the people in the logs."""

# It suits an empty file and every earlier version alike, and reads no entry.
_UPGRADE = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS entries (
    room TEXT NOT NULL, seq INTEGER NOT NULL,
    public BLOB NOT NULL, private BLOB, audience BLOB, seal BLOB,
    PRIMARY KEY (room, seq)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS closed (room TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
DROP TRIGGER IF EXISTS no_gaps;
CREATE TABLE IF NOT EXISTS journal (number INTEGER PRIMARY KEY, commits BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS summaries (
    room TEXT PRIMARY KEY, seq INTEGER NOT NULL, summary BLOB NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS snapshots (
    room TEXT NOT NULL, kind TEXT NOT NULL, snapshot BLOB NOT NULL, PRIMARY KEY (room, kind)
);
CREATE TABLE IF NOT EXISTS unsettled (room TEXT PRIMARY KEY, seq INTEGER NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_BUSY_TIMEOUT = 0.1
"""Seconds to wait for another program's lock. Every room waits meanwhile."""
_LARGEST_IDLE_WAL = 8 * 2**20
_FEW_PAGES = 1_000
"""So many pages can be checked, or copied, in a few hundredths of a second."""
_FEW_BYTES = _FEW_PAGES * 4096
_MOST_PAGES_TO_COPY = 12_000
"""About 50 MB, which holds up the server for some tenths of a second."""
_PAGES_PER_STEP = 32
_INCREMENTAL = 2
"""The value of `auto_vacuum` in a file that can shrink step by step."""


class FileFormat(NamedTuple):
    version: int
    tables: tuple[str, ...]
    """Those that every version has."""
    if_damaged: str
    """What the operator can do."""

    def damaged(self, path: Path) -> StorageError:
        return StorageError(f"{path} is damaged and is left untouched. {self.if_damaged}")


_ROOMS = FileFormat(SCHEMA_VERSION, ("entries", "closed"), "Move it away to start with no rooms.")


def open_database(path: Path | None) -> sqlite3.Connection:
    """A connection to today's tables, in a file or, with no path, in memory."""
    if path is not None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        inspect_file(path, _ROOMS)
    db = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=_BUSY_TIMEOUT)
    db.execute("PRAGMA checkpoint_fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
    if _pragma(db, "auto_vacuum") != _INCREMENTAL:  # An older file changes at its next VACUUM.
        db.execute("PRAGMA auto_vacuum = INCREMENTAL")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute(f"PRAGMA journal_size_limit = {_LARGEST_IDLE_WAL}")
    db.execute("PRAGMA secure_delete = FAST")  # Some builds would write out every freed page.
    if _pragma(db, "user_version") < SCHEMA_VERSION:
        db.executescript(_UPGRADE)
    return db


@contextmanager
def without_waiting(db: sqlite3.Connection) -> Iterator[None]:
    """In the block, another program's lock fails a write at once."""
    db.execute("PRAGMA busy_timeout = 0")
    try:
        yield
    finally:
        db.execute(f"PRAGMA busy_timeout = {round(_BUSY_TIMEOUT * 1000)}")


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All of the block's writes are stored, or none."""
    with db:
        db.execute("BEGIN")
        yield


async def shrink(db: sqlite3.Connection) -> None:
    """Give the file's free pages back to the disk.

    A file of an earlier version must be copied once, which waits until little of it is in use.
    """
    free_pages = _pragma(db, "freelist_count")
    if free_pages == 0:
        return
    if _pragma(db, "auto_vacuum") == _INCREMENTAL:
        for _ in range(0, free_pages, _PAGES_PER_STEP):
            db.executescript(f"PRAGMA incremental_vacuum({_PAGES_PER_STEP})")
            await give_way()
    else:
        used_pages = _pragma(db, "page_count") - free_pages
        if used_pages <= _FEW_PAGES or used_pages <= min(free_pages, _MOST_PAGES_TO_COPY):
            db.execute("VACUUM")
    db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()  # Only this shortens the file.


def open_to_read(path: Path) -> sqlite3.Connection:
    # `Path.as_uri` would make a network share's server the URI's host, which SQLite refuses.
    escaped_path = quote(os.fsencode(path), safe="")
    return sqlite3.connect(f"file:{escaped_path}?mode=ro", uri=True)


def inspect_file(path: Path, expected: FileFormat) -> int:
    """A file's version, or zero if it is empty. A damaged, foreign or newer one is refused."""
    try:
        with closing(open_to_read(path)) as db:
            version = _pragma(db, "user_version")
            if version > expected.version:
                raise StorageError(
                    f"{path} was written by a newer release and is left untouched. "
                    "Upgrade, or set MASTERMIND_HOME to another folder."
                )
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            is_foreign = bool(tables) if version == 0 else not tables >= set(expected.tables)
            if is_foreign or not _looks_sound(db, expected):
                raise expected.damaged(path)
    except sqlite3.OperationalError:
        raise  # A lock or a missing permission is no damage.
    except sqlite3.DatabaseError as error:
        raise expected.damaged(path) from error
    return version


def _looks_sound(db: sqlite3.Connection, expected: FileFormat) -> bool:
    """Check a small file whole. Damage deep in a large one shows when that part is read."""
    if _pragma(db, "page_count") * _pragma(db, "page_size") <= _FEW_BYTES:
        return bool(db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    for table in expected.tables:
        db.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchall()
    return True


def _pragma(db: sqlite3.Connection, name: str) -> int:
    value: int = db.execute(f"PRAGMA {name}").fetchone()[0]
    return value
