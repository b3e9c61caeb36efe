"""A store in SQLite, which answers at once, on the event loop.

WAL with `synchronous=NORMAL` survives a killed process. A power cut can lose the last moves, but
never damages the file.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias
from urllib.parse import quote

import msgspec

from mastermind_server.storage.entries import Audience, Entry, Seal
from mastermind_server.storage.store import STORED, Commit, Conflict, DamagedLog, Outcome
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.codec import encode

SCHEMA_VERSION = 2
"""Version 1 has the same tables. Its programs would misread a log where a seat is taken again."""
_SCHEMA = f"""
BEGIN;
CREATE TABLE entries (
    room TEXT NOT NULL, seq INTEGER NOT NULL,
    public BLOB NOT NULL, private BLOB, audience BLOB, seal BLOB,
    PRIMARY KEY (room, seq)
) WITHOUT ROWID;
CREATE TRIGGER no_gaps BEFORE INSERT ON entries
WHEN NEW.seq > 1 AND NOT EXISTS (SELECT 1 FROM entries WHERE room = NEW.room AND seq = NEW.seq - 1)
BEGIN SELECT RAISE(ABORT, 'the log is shorter than expected'); END;
CREATE TABLE closed (room TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
# It belongs to the connection, so it is no part of the file's format.
_FENCE_CLOSED_ROOMS = """
CREATE TEMP TRIGGER stays_closed BEFORE INSERT ON entries
WHEN EXISTS (SELECT 1 FROM closed WHERE room = NEW.room)
BEGIN SELECT RAISE(ABORT, 'the room is closed'); END;
"""
_INSERT = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)"
# A column of a damaged row may hold a value of any type.
_SELECT = """
SELECT room, seq, CAST(public AS BLOB), CAST(private AS BLOB), CAST(audience AS BLOB),
    CAST(seal AS BLOB)
FROM entries WHERE room = ? AND seq > ? ORDER BY seq LIMIT ?
"""
_NO_LIMIT = -1
_FAILURES = (sqlite3.Error, OSError)
_BUSY_TIMEOUT = 0.1
"""Seconds to wait for another program's lock. Every room waits meanwhile."""

_audiences = msgspec.json.Decoder(Audience)
_seals = msgspec.json.Decoder(Seal)

_Row: TypeAlias = tuple[str, int, bytes, bytes | None, bytes | None, bytes | None]


class SqliteStore:
    """A `Store` in a database file or, with no path, in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        with self._reporting():
            if path is not None:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
                self._inspect(path)
            self._db = sqlite3.connect(
                path or ":memory:", isolation_level=None, timeout=_BUSY_TIMEOUT
            )
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = NORMAL")
            version = _schema_version(self._db)
            if version == 0:
                self._db.executescript(_SCHEMA)
            elif version < SCHEMA_VERSION:
                self._db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            self._db.execute(_FENCE_CLOSED_ROOMS)

    def append(self, commit: Commit, answer: Callable[[Outcome], None]) -> None:
        try:
            outcome = self._write(commit)
        except _FAILURES as error:
            outcome = self._failure(error)
        except DamagedLog as error:
            outcome = error
        answer(outcome)

    async def read(self, room: str, after: int = 0, limit: int | None = None) -> list[Entry]:
        with self._reporting():
            return self._select(room, after, _NO_LIMIT if limit is None else limit)

    async def open_rooms(self) -> list[str]:
        with self._reporting():
            query = "SELECT room FROM entries EXCEPT SELECT room FROM closed"
            return [room for (room,) in self._db.execute(query)]

    async def prune(self, before: float) -> None:
        with self._reporting(), self._db:
            self._db.execute("BEGIN")
            self._db.execute(
                "DELETE FROM entries WHERE room IN (SELECT room FROM closed WHERE at <= ?)",
                (before,),
            )
            self._db.execute("DELETE FROM closed WHERE at <= ?", (before,))

    def _damaged(self) -> StorageError:
        return StorageError(
            f"{self.path} is damaged and is left untouched. Move it away to start with no rooms."
        )

    def close(self) -> None:
        self._db.close()

    def _write(self, commit: Commit) -> Outcome:
        if len(commit.entries) == 1 and commit.closes_at is None:
            # Nearly every guess comes this way. One statement is a transaction by itself, and
            # the key and the triggers reject it anywhere but at the end of an open log.
            try:
                self._db.execute(_INSERT, _row(commit.room, commit.entries[0]))
            except sqlite3.IntegrityError:
                pass  # The longer way below finds out why.
            else:
                return STORED
        with self._db:
            self._db.execute("BEGIN")
            obstacle = self._obstacle(commit)
            if obstacle is not None:
                return obstacle
            for entry in commit.entries:
                self._db.execute(_INSERT, _row(commit.room, entry))
            if commit.closes_at is not None:
                closing = (commit.room, commit.closes_at)
                self._db.execute("INSERT INTO closed VALUES (?, ?)", closing)
        return STORED

    def _obstacle(self, commit: Commit) -> Conflict | StorageError | None:
        """Why a commit cannot go at the end of its room's log, if it cannot."""
        last_seq, closed = self._db.execute(
            "SELECT coalesce((SELECT max(seq) FROM entries WHERE room = :room), 0),"
            " EXISTS (SELECT 1 FROM closed WHERE room = :room)",
            {"room": commit.room},
        ).fetchone()
        pruned = last_seq == 0 and commit.after > 0
        if closed or pruned:
            return Conflict(self._select(commit.room, commit.after), closed=True)
        if last_seq > commit.after:
            return Conflict(self._select(commit.room, commit.after))
        if last_seq < commit.after:
            return self._failure("the log is shorter than expected")
        return None

    def _select(self, room: str, after: int, limit: int = _NO_LIMIT) -> list[Entry]:
        rows = self._db.execute(_SELECT, (room, after, limit))
        return [_entry(row) for row in rows]

    def _inspect(self, path: Path) -> None:
        """Refuse a damaged, foreign or newer file before anything is written to it."""
        # `Path.as_uri` would make a network share's server the URI's host, which SQLite refuses.
        escaped_path = quote(os.fsencode(path), safe="")
        db = sqlite3.connect(f"file:{escaped_path}?mode=ro", uri=True)
        try:
            version = _schema_version(db)
            if version > SCHEMA_VERSION:
                raise StorageError(
                    f"{path} was written by a newer release and is left untouched. "
                    "Upgrade, or set MASTERMIND_HOME to another folder."
                )
            has_tables = db.execute("SELECT 1 FROM sqlite_master").fetchone() is not None
            is_foreign = version == 0 and has_tables
            if is_foreign or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self._damaged()
        except sqlite3.OperationalError:
            raise  # A lock or a missing permission is no damage.
        except sqlite3.DatabaseError as error:
            raise self._damaged() from error
        finally:
            db.close()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            raise self._failure(error) from error

    def _failure(self, cause: Exception | str) -> StorageError:
        return StorageError(f"Cannot use {self.path}: {cause}. Check its disk and permissions.")


def _schema_version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def _row(room: str, entry: Entry) -> _Row:
    audience = None if entry.private is None else encode(entry.audience)
    seal = None if entry.seal is None else encode(entry.seal)
    return room, entry.seq, entry.public, entry.private, audience, seal


def _entry(row: _Row) -> Entry:
    _room, seq, public, private, audience, seal = row
    try:
        return Entry(
            seq,
            public,
            private,
            audience=Audience() if audience is None else _audiences.decode(audience),
            seal=None if seal is None else _seals.decode(seal),
        )
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedLog(f"Event {seq} is damaged.") from error
