"""The file of a data folder's people: its tables, and making or opening it safely."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import FileLock

from mastermind_server.storage.records import CARD_KEY_BYTES
from mastermind_server.storage.schema import FileFormat, inspect_file

PEOPLE_FILE = "people.db"
PEOPLE_VERSION = 1

_FORMAT = FileFormat(
    PEOPLE_VERSION,
    tables=("state", "people", "records", "tallies", "progress"),
    if_damaged="Restore it from a backup, or move it away to start with no cards and no results.",
)
# A record's body comes last, so that SQLite reads the other columns without it.
_TABLES = """
BEGIN;
CREATE TABLE state (card_key BLOB NOT NULL, looked_at REAL, skipped REAL NOT NULL);
CREATE TABLE people (person TEXT PRIMARY KEY, seen REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE records (
    person TEXT NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL,
    address TEXT NOT NULL, size INTEGER NOT NULL, revision INTEGER NOT NULL,
    unfinished INTEGER NOT NULL, at REAL NOT NULL, heading BLOB NOT NULL, body BLOB NOT NULL,
    UNIQUE (person, kind, key)
);
CREATE INDEX unfinished_records ON records (unfinished) WHERE unfinished;
CREATE TABLE tallies (name TEXT PRIMARY KEY, amount INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE progress (
    room TEXT PRIMARY KEY, up_to INTEGER NOT NULL, written REAL NOT NULL
) WITHOUT ROWID;
"""
_BUSY_TIMEOUT = 1.0
"""Seconds to wait for another process's write. No room waits meanwhile, but a stop does."""
_OPENING_TIMEOUT = 10.0
_LARGEST_IDLE_WAL = 8 * 2**20


def prepare(path: Path) -> None:
    """Make the file if there is none, or else refuse it if it is damaged or newer."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=_OPENING_TIMEOUT, mode=0o600):
        if not path.exists():
            path.touch(mode=0o600)
        if inspect_file(path, _FORMAT) == 0:
            with closing(connect(path)) as db:
                make_tables(db)


def connect(path: Path | None) -> sqlite3.Connection:
    """A connection that any one thread may use at a time. With no path, it is in memory."""
    db = sqlite3.connect(
        path or ":memory:", isolation_level=None, timeout=_BUSY_TIMEOUT, check_same_thread=False
    )
    db.execute("PRAGMA checkpoint_fullfsync = ON")
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA secure_delete = ON")
    db.execute(f"PRAGMA journal_size_limit = {_LARGEST_IDLE_WAL}")
    return db


def make_tables(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = FULL")  # No card may outlive its key, even in a power cut.
    db.execute("PRAGMA auto_vacuum = FULL")
    db.execute("PRAGMA journal_mode = WAL")
    with db:
        db.executescript(_TABLES)
        db.execute("INSERT INTO state VALUES (?, NULL, 0)", (secrets.token_bytes(CARD_KEY_BYTES),))
        db.execute(f"PRAGMA user_version = {PEOPLE_VERSION}")
