"""The rooms' logs in SQLite: written to a journal first, and filed by room later.

The table `entries` is sorted by room, so a commit for fifty rooms would rewrite fifty of its pages.
It goes into one row at the end of `journal` instead, and a room's entries are filed many at a time.

Invariants:
- A stored entry is in `entries`, or in `journal`, or in both.
- One that is only in `journal` is in memory too, so the journal is read only after a crash.
- No other process writes to the file.
"""

import logging
import sqlite3
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from typing import NamedTuple, TypeAlias

import msgspec

from mastermind_server.storage.entries import Audience, Entry, Seal
from mastermind_server.storage.schema import transaction
from mastermind_server.storage.store import UNREADABLE, Commit, DamagedLog
from mastermind_shared.protocol.codec import encode

logger = logging.getLogger(__name__)

JOURNAL_LENGTH = 16_384
"""An entry is filed once so many have been written after it."""
_MOST_UNFILED_PER_ROOM = 256

_FILE = "INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?, ?)"
# A column of a damaged row may hold a value of any type.
_SELECT = """
SELECT seq, CAST(public AS BLOB), CAST(private AS BLOB), CAST(audience AS BLOB), CAST(seal AS BLOB)
FROM entries WHERE room = ? AND seq > ? ORDER BY seq LIMIT ?
"""
_NO_LIMIT = -1

_Row: TypeAlias = tuple[int, bytes, bytes | None, bytes | None, bytes | None]

_audiences = msgspec.json.Decoder(Audience)
_seals = msgspec.json.Decoder(Seal)
_encode_commits = msgspec.msgpack.Encoder().encode
_commits = msgspec.msgpack.Decoder(dict[str, list[Entry]])


class _Unfiled(NamedTuple):
    """The end of one room's log."""

    since: int
    """The number of the journal's row that has the first of these entries."""
    entries: list[Entry]


class Logs:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.next_row = 0
        """The number that the journal's next row gets. A row uses up one number for each entry."""
        self._db = db
        self._unfiled: OrderedDict[str, _Unfiled] = OrderedDict()
        """By room, with the one that has waited longest first."""
        self._long_tails: set[str] = set()
        self._read_journal()

    def write(self, commits: Sequence[Commit]) -> None:
        """Store the next entries of some rooms, all or none."""
        number = self.next_row
        entries = {commit.room: commit.entries for commit in commits}
        has_results = any(commit.has_results for commit in commits)
        with transaction(self._db) if has_results else nullcontext():  # One row needs none.
            row = (number, _encode_commits(entries))
            self._db.execute("INSERT INTO journal VALUES (?, ?)", row)
            self._unsettle(commits)
        self._remember(number, entries)

    def write_last(self, commit: Commit) -> None:
        """Store a room's last entries and close it, both or neither."""
        room = commit.room
        with transaction(self._db):
            self._insert(room, [*self._unfiled_of(room), *commit.entries])
            self._db.execute("INSERT INTO closed VALUES (?, ?)", (room, commit.closes_at))
            self._db.execute("DELETE FROM summaries WHERE room = ?", (room,))
            self._unsettle([commit])
            self.trim_journal()
        self._forget(room)

    def try_writing(self, size: int) -> None:
        """Write a row of so many bytes as a commit would be written, and leave nothing of it."""
        with transaction(self._db):
            self._db.execute("INSERT INTO journal VALUES (?, zeroblob(?))", (self.next_row, size))
            self._db.execute("DELETE FROM journal WHERE number = ?", (self.next_row,))

    def read(self, room: str, after: int, limit: int | None = None) -> list[Entry]:
        try:
            rows = self._db.execute(_SELECT, (room, after, _NO_LIMIT if limit is None else limit))
            entries = [_entry(row) for row in rows]
        except sqlite3.DatabaseError as error:
            if type(error) is sqlite3.DatabaseError:  # Any other failure raises a subclass.
                raise DamagedLog("Its part of the database is damaged.") from error
            raise
        if entries:
            after = entries[-1].seq
        entries += [entry for entry in self._unfiled_of(room) if entry.seq > after]
        return entries[:limit]

    def last_seq(self, room: str) -> int:
        """The number of a room's last entry, or zero if it has none."""
        if room in self._unfiled:
            return self._unfiled[room].entries[-1].seq
        query = "SELECT coalesce(max(seq), 0) FROM entries WHERE room = ?"
        seq: int = self._db.execute(query, (room,)).fetchone()[0]
        return seq

    def is_closed(self, room: str) -> bool:
        if room in self._unfiled:
            return False
        query = "SELECT 1 FROM closed WHERE room = ?"
        return self._db.execute(query, (room,)).fetchone() is not None

    def open_rooms(self) -> list[str]:
        # It leaps from room to room, where DISTINCT might visit every entry.
        query = """
        WITH RECURSIVE rooms(room) AS (
            SELECT min(room) FROM entries
            UNION ALL
            SELECT (SELECT min(room) FROM entries WHERE room > rooms.room)
            FROM rooms WHERE room IS NOT NULL
        )
        SELECT room FROM rooms WHERE room IS NOT NULL EXCEPT SELECT room FROM closed
        """
        filed = [room for (room,) in self._db.execute(query)]
        return sorted({*filed, *self._unfiled})

    def file_what_is_due(self) -> None:
        """Keep the journal short. Call it after each `write`."""
        due = set(self._long_tails)
        for room, unfiled in self._unfiled.items():
            if unfiled.since >= self.next_row - JOURNAL_LENGTH:
                break
            due.add(room)
        if due:
            self._file(sorted(due))

    def file_oldest(self, before: int) -> bool:
        """File the room that has waited longest, if it has since before this row of the journal."""
        if self._oldest_needed() >= before:
            return False
        self._file([next(iter(self._unfiled))])
        return True

    def file_all(self) -> None:
        """Leave the journal empty."""
        self._file(list(self._unfiled))

    def trim_journal(self) -> None:
        """Delete the rows before the first one that has an unfiled entry."""
        self._db.execute("DELETE FROM journal WHERE number < ?", (self._oldest_needed(),))

    def _unsettle(self, commits: Sequence[Commit]) -> None:
        for commit in commits:
            if commit.has_results:
                row = (commit.room, commit.after + len(commit.entries))
                self._db.execute("REPLACE INTO unsettled VALUES (?, ?)", row)

    def _file(self, rooms: list[str]) -> None:
        with transaction(self._db):
            self.trim_journal()
            for room in rooms:
                self._insert(room, self._unfiled[room].entries)
            if len(rooms) == len(self._unfiled):
                self._db.execute("DELETE FROM journal")
        for room in rooms:
            self._forget(room)

    def _oldest_needed(self) -> int:
        for unfiled in self._unfiled.values():
            return unfiled.since
        return self.next_row

    def _insert(self, room: str, entries: Iterable[Entry]) -> None:
        self._db.executemany(_FILE, [(room, *_row(entry)) for entry in entries])

    def _unfiled_of(self, room: str) -> Sequence[Entry]:
        return self._unfiled[room].entries if room in self._unfiled else ()

    def _remember(self, number: int, commits: Mapping[str, Sequence[Entry]]) -> None:
        for room, entries in commits.items():
            unfiled = self._unfiled.get(room)
            if unfiled is None:
                unfiled = self._unfiled[room] = _Unfiled(number, [])
            unfiled.entries.extend(entries)
            if len(unfiled.entries) >= _MOST_UNFILED_PER_ROOM:
                self._long_tails.add(room)
            self.next_row += len(entries)

    def _forget(self, room: str) -> None:
        self._unfiled.pop(room, None)
        self._long_tails.discard(room)

    def _read_journal(self) -> None:
        """Take up what a killed server left unfiled. It only reads, so a full disk is no bar."""
        rows = self._db.execute("SELECT number, CAST(commits AS BLOB) FROM journal ORDER BY number")
        for number, encoded in rows.fetchall():
            try:
                commits = _commits.decode(encoded)
            except UNREADABLE:
                logger.warning("One of the database's last commits is damaged, and is lost.")
                commits = {}
            for room, entries in commits.items():
                is_filed = not entries or entries[-1].seq <= self.last_seq(room)
                if not is_filed:
                    self._remember(number, {room: entries})
            self.next_row = number + max(1, sum(map(len, commits.values())))


def _row(entry: Entry) -> _Row:
    audience = None if entry.private is None else encode(entry.audience)
    seal = None if entry.seal is None else encode(entry.seal)
    return entry.seq, entry.public, entry.private, audience, seal


def _entry(row: _Row) -> Entry:
    seq, public, private, audience, seal = row
    try:
        return Entry(
            seq,
            public,
            private,
            audience=Audience() if audience is None else _audiences.decode(audience),
            seal=None if seal is None else _seals.decode(seal),
        )
    except UNREADABLE as error:
        raise DamagedLog(f"Event {seq} is damaged.") from error
