"""Reading and writing the rows of the people's file. Each write is one short transaction.

Invariants:
- A person has a row in `people` exactly while they have one in `records`.
- `tallies` holds what `records` adds up to, and no row for nothing.
- `seen` and `written` are by the records' own calendar: the clock, less the steps it has `skipped`.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mastermind_server.storage.records import (
    LONGEST_BELIEVED_STEP,
    RECORD_LIFE,
    Heading,
    KeptRecord,
    Outdated,
    Progress,
    RecordId,
    Usage,
    address_hash,
)
from mastermind_shared.errors import Refusal

_ERASED_AT_ONCE = 100
_ADD_TO_TALLY = """
INSERT INTO tallies VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET amount = amount + excluded.amount
"""
_ONE_RECORD = "FROM records WHERE person = ? AND kind = ? AND key = ?"


def card_key(db: sqlite3.Connection) -> bytes:
    return bytes(db.execute("SELECT card_key FROM state").fetchone()[0])


def is_known(db: sqlite3.Connection, person: str) -> bool:
    return db.execute("SELECT 1 FROM people WHERE person = ?", (person,)).fetchone() is not None


def progress_of(db: sqlite3.Connection, room: str) -> int:
    row = db.execute("SELECT up_to FROM progress WHERE room = ?", (room,)).fetchone()
    return 0 if row is None else int(row[0])


def headings(db: sqlite3.Connection, person: str, kind: str) -> list[Heading]:
    query = """
    SELECT key, at, heading FROM records WHERE person = ? AND kind = ? ORDER BY at DESC, key DESC
    """
    return [Heading(*row) for row in db.execute(query, (person, kind))]


def read(db: sqlite3.Connection, ids: Sequence[RecordId]) -> dict[RecordId, KeptRecord]:
    query = f"SELECT at, heading, body, revision, unfinished {_ONE_RECORD}"
    found = {}
    for id in ids:
        for at, heading, body, revision, is_unfinished in db.execute(query, id):
            found[id] = KeptRecord(id, at, heading, body, revision, bool(is_unfinished))
    return found


def unfinished(db: sqlite3.Connection, limit: int) -> list[RecordId]:
    query = "SELECT person, kind, key FROM records WHERE unfinished LIMIT ?"
    return [RecordId(*row) for row in db.execute(query, (limit,))]


def usage(db: sqlite3.Connection, person: str, kind: str, address: str) -> Usage:
    query = "SELECT coalesce(sum(amount), 0) FROM tallies WHERE name = ?"
    names = _tally_names(person, kind, address_hash(address))
    return Usage(*(db.execute(query, (name,)).fetchone()[0] for name in names))


def write(
    db: sqlite3.Connection,
    records: Sequence[KeptRecord],
    progress: Progress | None,
    limits: Usage,
    now: float,
) -> dict[RecordId, Refusal]:
    refused = {}
    with _writing(db):
        today = _look_at_clock(db, now)
        if progress is not None:
            if progress.after != progress_of(db, progress.room):
                raise Outdated
            row = (progress.room, progress.up_to, today)
            db.execute("REPLACE INTO progress VALUES (?, ?, ?)", row)
        for record in records:
            if record.revision > 0:
                _replace(db, record)
            elif refusal := _add(db, record, limits, today):
                refused[record.id] = refusal
    return refused


def see(db: sqlite3.Connection, person: str, now: float) -> None:
    with _writing(db):
        today = _look_at_clock(db, now)
        db.execute("UPDATE people SET seen = ? WHERE person = ?", (today, person))


def delete(db: sqlite3.Connection, id: RecordId) -> None:
    with _writing(db):
        _erase(db, id)


def delete_some(db: sqlite3.Connection, person: str) -> bool:
    """Delete some of a person's records, and return whether there were any."""
    query = "SELECT person, kind, key FROM records WHERE person = ? LIMIT ?"
    with _writing(db):
        found = db.execute(query, (person, _ERASED_AT_ONCE)).fetchall()
        for row in found:
            _erase(db, RecordId(*row))
    return bool(found)


def expire_some(db: sqlite3.Connection, now: float) -> bool:
    """Delete some of the records whose year is over, and return whether there were any."""
    query = """
    SELECT person, kind, key FROM people CROSS JOIN records USING (person) WHERE seen < ? LIMIT ?
    """
    with _writing(db):
        a_year_ago = _look_at_clock(db, now) - RECORD_LIFE
        found = db.execute(query, (a_year_ago, _ERASED_AT_ONCE)).fetchall()
        for row in found:
            _erase(db, RecordId(*row))
        if not found:
            db.execute("DELETE FROM progress WHERE written < ?", (a_year_ago,))
    return bool(found)


def empty_wal(db: sqlite3.Connection) -> None:
    """Leave no old page beside the file. During a backup it gives up, and the next call does it."""
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


@contextmanager
def _writing(db: sqlite3.Connection) -> Iterator[None]:
    """A transaction that takes the lock at once, so that what it reads stays true."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def _look_at_clock(db: sqlite3.Connection, now: float) -> float:
    """The time by the records' calendar."""
    looked_at, skipped = db.execute("SELECT looked_at, skipped FROM state").fetchone()
    if looked_at is not None and abs(now - looked_at) > LONGEST_BELIEVED_STEP:
        skipped += now - looked_at
    db.execute("UPDATE state SET looked_at = ?, skipped = ?", (now, skipped))
    return now - float(skipped)


def _add(db: sqlite3.Connection, record: KeptRecord, limits: Usage, today: float) -> Refusal | None:
    person, kind, _key = record.id
    if db.execute(f"SELECT 1 {_ONE_RECORD}", record.id).fetchone() is not None:
        raise Outdated
    refusal = usage(db, person, kind, record.address).refusal(limits)
    if refusal is None:
        address = address_hash(record.address)
        _put(db, record, address)
        _count(db, record.id, address, records=1, size=record.size)
        db.execute("REPLACE INTO people VALUES (?, ?)", (person, today))
    return refusal


def _replace(db: sqlite3.Connection, record: KeptRecord) -> None:
    query = f"SELECT address, size {_ONE_RECORD} AND revision = ?"
    stored = db.execute(query, (*record.id, record.revision)).fetchone()
    if stored is None:
        raise Outdated
    address, size = stored
    _put(db, record, address)
    _count(db, record.id, address, records=0, size=record.size - size)


def _put(db: sqlite3.Connection, record: KeptRecord, address: str) -> None:
    notes = (address, record.size, record.revision + 1, record.unfinished)
    row = (*record.id, *notes, record.at, record.heading, record.body)
    db.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def _erase(db: sqlite3.Connection, id: RecordId) -> None:
    for address, size in db.execute(f"SELECT address, size {_ONE_RECORD}", id).fetchall():
        db.execute(f"DELETE {_ONE_RECORD}", id)
        _count(db, id, address, records=-1, size=-size)
    if db.execute("SELECT 1 FROM records WHERE person = ?", (id.person,)).fetchone() is None:
        db.execute("DELETE FROM people WHERE person = ?", (id.person,))


def _count(db: sqlite3.Connection, id: RecordId, address: str, *, records: int, size: int) -> None:
    changes = Usage(of_a_kind=records, person=size, address=size, server=size)
    for name, change in zip(_tally_names(id.person, id.kind, address), changes, strict=True):
        db.execute(_ADD_TO_TALLY, (name, change))
        db.execute("DELETE FROM tallies WHERE name = ? AND amount = 0", (name,))


def _tally_names(person: str, kind: str, address: str) -> tuple[str, ...]:
    """In the order of the figures of a `Usage`."""
    return f"person:{person}:{kind}", f"person:{person}", f"address:{address}", "server"
