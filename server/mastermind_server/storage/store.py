"""Every room's log, in SQLite.

WAL with `synchronous=NORMAL` survives a killed process. A power cut can lose the last moves, but
never damages the file.
"""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from mastermind_server.storage.entries import Audience, Entry, Seal
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.codec import encode

SCHEMA_VERSION = 1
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
_INSERT = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)"
_audiences = msgspec.json.Decoder(Audience)
_seals = msgspec.json.Decoder(Seal)


class Store:
    """A database file, or with no path a log that lasts as long as the process."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        with self._reporting():
            if path:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
                self._inspect(path)
            self._db = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=0.1)
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = NORMAL")
            if not self._db.execute("PRAGMA user_version").fetchone()[0]:
                self._db.executescript(_SCHEMA)

    def _inspect(self, path: Path) -> None:
        """Refuse a damaged, foreign or newer file before anything is written to it."""
        db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise StorageError(
                    f"{path} was written by a newer release and is left untouched. "
                    "Upgrade, or set MASTERMIND_HOME to another folder."
                )
            foreign = not version and db.execute("SELECT 1 FROM sqlite_master").fetchone()
            if foreign or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.damaged()
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError as error:
            raise self.damaged() from error
        finally:
            db.close()

    def damaged(self) -> StorageError:
        return StorageError(
            f"{self.path} is damaged and is left untouched. Move it away to start with no rooms."
        )

    def append(self, room: str, expected_seq: int, entries: Sequence[Entry]) -> None:
        """Store all of the entries or none, and only if the log ends at `expected_seq`."""
        rows = [
            (
                room,
                seq,
                entry.public,
                entry.private,
                entry.private and encode(entry.audience),
                entry.seal and encode(entry.seal),
            )
            for seq, entry in enumerate(entries, expected_seq + 1)
        ]
        try:
            if len(rows) == 1:
                self._db.execute(_INSERT, rows[0])
                return
            with self._db:
                self._db.execute("BEGIN")
                self._db.executemany(_INSERT, rows)
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def read(self, room: str, after: int = 0, limit: int = -1) -> list[Entry]:
        with self._reporting():
            rows = self._db.execute(
                "SELECT seq, public, private, audience, seal FROM entries"
                " WHERE room = ? AND seq > ? ORDER BY seq LIMIT ?",
                (room, after, limit),
            )
            return [
                Entry(
                    seq,
                    public,
                    private,
                    _audiences.decode(audience) if audience else Audience(),
                    _seals.decode(seal) if seal else None,
                )
                for seq, public, private, audience, seal in rows
            ]

    def open_rooms(self) -> list[str]:
        with self._reporting():
            query = "SELECT room FROM entries WHERE seq = 1 EXCEPT SELECT room FROM closed"
            return [room for (room,) in self._db.execute(query)]

    def holds(self, room: str) -> bool:
        return bool(self.read(room, limit=1))

    def close_room(self, room: str, at: float) -> None:
        with self._reporting():
            self._db.execute("INSERT OR IGNORE INTO closed VALUES (?, ?)", (room, at))

    def prune(self, before: float) -> None:
        """Delete the logs of rooms that closed before a time."""
        with self._reporting(), self._db:
            self._db.execute("BEGIN")
            old = "FROM closed WHERE at <= ?"
            self._db.execute(f"DELETE FROM entries WHERE room IN (SELECT room {old})", (before,))
            self._db.execute(f"DELETE {old}", (before,))

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, msgspec.DecodeError) as error:
            raise self._failure(error) from error

    def _failure(self, error: Exception) -> StorageError:
        return StorageError(f"Cannot use {self.path}: {error}. Check its disk and permissions.")
