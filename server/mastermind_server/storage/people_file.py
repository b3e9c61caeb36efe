"""The file of a data folder's people: its tables, and making or opening it safely."""

import os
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
_PAGE_SIZE = 512
# As SQLite moves rows between pages it leaves stray copies, which even `secure_delete` misses. The
# `filler` pushes the heading and the body out to pages of their own, which are wiped whole.
_TABLES = f"""
BEGIN;
CREATE TABLE state (card_key BLOB NOT NULL, looked_at REAL, skipped REAL NOT NULL);
CREATE TABLE people (person TEXT PRIMARY KEY, seen REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE records (
    person TEXT NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL,
    address TEXT NOT NULL, size INTEGER NOT NULL, revision INTEGER NOT NULL,
    unfinished INTEGER NOT NULL, filler BLOB NOT NULL DEFAULT (zeroblob({_PAGE_SIZE})),
    heading BLOB NOT NULL, body BLOB NOT NULL,
    UNIQUE (person, kind, key)
);
CREATE INDEX unfinished_records ON records (unfinished) WHERE unfinished;
CREATE TABLE tallies (name TEXT PRIMARY KEY, amount INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE progress (
    room TEXT PRIMARY KEY, up_to INTEGER NOT NULL, written REAL NOT NULL
) WITHOUT ROWID;

-- The tallies are what the records add up to. Neither a tally nor a person outlasts their records.
CREATE VIEW changes (person, kind, address, records, size) AS SELECT '', '', '', 0, 0;
CREATE TRIGGER tally INSTEAD OF INSERT ON changes BEGIN
    INSERT INTO tallies VALUES
        ('person:' || new.person || ':' || new.kind, new.records),
        ('person:' || new.person, new.size),
        ('address:' || new.address, new.size),
        ('server', new.size)
    ON CONFLICT (name) DO UPDATE SET amount = amount + excluded.amount;
END;
CREATE TRIGGER drop_empty_tally AFTER UPDATE ON tallies WHEN new.amount = 0 BEGIN
    DELETE FROM tallies WHERE name = new.name;
END;
CREATE TRIGGER added AFTER INSERT ON records BEGIN
    INSERT INTO changes VALUES (new.person, new.kind, new.address, 1, new.size);
END;
CREATE TRIGGER replaced AFTER UPDATE ON records BEGIN
    INSERT INTO changes VALUES (old.person, old.kind, old.address, 0, new.size - old.size);
END;
CREATE TRIGGER erased AFTER DELETE ON records BEGIN
    INSERT INTO changes VALUES (old.person, old.kind, old.address, -1, -old.size);
    DELETE FROM people
    WHERE person = old.person AND NOT EXISTS (SELECT 1 FROM records WHERE person = old.person);
END;
"""
_BUSY_TIMEOUT = 1.0
"""Seconds to wait for another process's write. No room waits meanwhile, but a stop does."""
_OPENING_TIMEOUT = 10.0
_LARGEST_IDLE_WAL = 8 * 2**20


def prepare(path: Path) -> bytes:
    """Make the file if there is none, and return its cards' key. A bad file is refused."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=_OPENING_TIMEOUT, mode=0o600):
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        if path.with_name(f"{path.name}-journal").exists():
            with closing(connect(path)) as db:
                db.execute("PRAGMA user_version")  # It undoes what a killed first start had begun.
        is_new = inspect_file(path, _FORMAT) == 0
        with closing(connect(path)) as db:
            if is_new:
                make_tables(db)
            state = db.execute("SELECT CAST(card_key AS BLOB) FROM state").fetchone()
            if state is None:
                raise _FORMAT.damaged(path)
            db.execute("PRAGMA journal_mode = WAL")  # A restored copy needs this too.
    return bytes(state[0])


def connect(path: Path | None) -> sqlite3.Connection:
    """A connection that any one thread may use at a time. With no path, it is in memory."""
    db = sqlite3.connect(
        path or ":memory:", isolation_level=None, timeout=_BUSY_TIMEOUT, check_same_thread=False
    )
    db.execute("PRAGMA checkpoint_fullfsync = ON")
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA secure_delete = ON")
    db.execute(f"PRAGMA wal_autocheckpoint = {_LARGEST_IDLE_WAL // _PAGE_SIZE // 2}")
    db.execute(f"PRAGMA journal_size_limit = {_LARGEST_IDLE_WAL}")
    return db


def make_tables(db: sqlite3.Connection) -> bytes:
    """Returns the new key of the cards."""
    card_key = secrets.token_bytes(CARD_KEY_BYTES)
    db.execute("PRAGMA synchronous = FULL")  # No card may outlive its key, even in a power cut.
    db.execute(f"PRAGMA page_size = {_PAGE_SIZE}")
    db.execute("PRAGMA auto_vacuum = FULL")
    with db:
        db.executescript(_TABLES)
        db.execute("INSERT INTO state VALUES (?, NULL, 0)", (card_key,))
        db.execute(f"PRAGMA user_version = {PEOPLE_VERSION}")
    return card_key
