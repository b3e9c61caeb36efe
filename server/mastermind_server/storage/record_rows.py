"""Reading and writing the rows of the people's file. Each write is one short transaction.

Every statement and every fetched row lets go of Python's lock, and while a board is being graded it
takes milliseconds to get that back. So each job is a few statements, however many rows it has.
"""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mastermind_server.storage.records import (
    LONGEST_BELIEVED_STEP,
    RECORD_LIFE,
    KeptRecord,
    Listed,
    LogStretch,
    Outdated,
    RecordId,
    Usage,
    address_hash,
    newest_first,
    pack_heading,
    unpack_heading,
)
from mastermind_shared.errors import Refusal

_ERASED_AT_ONCE = 50
_INSERTED_AT_ONCE = 100
_OF_THESE_IDS = """
FROM json_each(?) AS id CROSS JOIN records ON person = json_extract(id.value, '$[0]')
AND kind = json_extract(id.value, '$[1]') AND records.key = json_extract(id.value, '$[2]')
"""
_PUT = """
INSERT INTO records (person, kind, key, address, size, revision, unfinished, heading, body)
VALUES {}
ON CONFLICT (person, kind, key) DO UPDATE SET (size, revision, unfinished, heading, body)
= (excluded.size, excluded.revision, excluded.unfinished, excluded.heading, excluded.body)
"""


def is_known(db: sqlite3.Connection, person: str) -> bool:
    return db.execute("SELECT 1 FROM people WHERE person = ?", (person,)).fetchone() is not None


def progress_of(db: sqlite3.Connection, room: str) -> int:
    row = db.execute("SELECT up_to FROM progress WHERE room = ?", (room,)).fetchone()
    return 0 if row is None else int(row[0])


def headings(db: sqlite3.Connection, person: str, kind: str) -> list[Listed]:
    rows = _select(db, "hex(heading)", "FROM records WHERE person = ? AND kind = ?", person, kind)
    return newest_first(bytes.fromhex(heading) for (heading,) in rows)


def read(db: sqlite3.Connection, ids: Sequence[RecordId]) -> dict[RecordId, KeptRecord]:
    columns = "id.key, hex(heading), hex(body), revision, unfinished"
    rows = _select(db, columns, _OF_THESE_IDS, json.dumps(ids))
    found = {}
    for index, packed_heading, body, revision, is_unfinished in rows:
        id = ids[index]
        _key, at, heading = unpack_heading(bytes.fromhex(packed_heading))
        found[id] = KeptRecord(id, at, heading, bytes.fromhex(body), revision, bool(is_unfinished))
    return found


def unfinished(db: sqlite3.Connection, limit: int) -> list[RecordId]:
    source = "FROM (SELECT person, kind, key FROM records WHERE unfinished LIMIT ?)"
    return [RecordId(*row) for row in _select(db, "person, kind, key", source, limit)]


def ids_of_kind(db: sqlite3.Connection, kind: str) -> list[RecordId]:
    rows = _select(db, "person, kind, key", "FROM records WHERE kind = ?", kind)
    return [RecordId(*row) for row in rows]


def usages(db: sqlite3.Connection, askers: Sequence[tuple[str, str, str]]) -> list[Usage]:
    """What a new record would meet, for each (person, kind, address)."""
    names = [
        (
            f"person:{person}:{kind}",
            f"person:{person}",
            f"address:{address_hash(address)}",
            "server",
        )
        for person, kind, address in askers
    ]
    source = "FROM tallies WHERE name IN (SELECT atom FROM json_tree(?))"
    amounts = dict(_select(db, "name, amount", source, json.dumps(names)))
    return [Usage(*(amounts.get(name, 0) for name in four)) for four in names]


def write(
    db: sqlite3.Connection,
    records: Sequence[KeptRecord],
    progress: LogStretch | None,
    limits: Usage,
    now: float,
) -> dict[RecordId, Refusal]:
    new = [record for record in records if record.revision == 0]
    with _writing(db):
        _require_up_to_date(db, records, progress)
        today = _look_at_clock(db, now)
        refused = _refusals(db, new, limits)
        _insert(db, _PUT, [_row(record) for record in records if record.id not in refused])
        seen = [(record.id.person, today) for record in new if record.id not in refused]
        _insert(db, "REPLACE INTO people VALUES {}", seen)
        if progress is not None:
            _insert(db, "REPLACE INTO progress VALUES {}", [(progress.room, progress.up_to, today)])
    return refused


def see(db: sqlite3.Connection, person: str, now: float) -> None:
    with _writing(db):
        today = _look_at_clock(db, now)
        db.execute("UPDATE people SET seen = ? WHERE person = ?", (today, person))


def delete(db: sqlite3.Connection, ids: Sequence[RecordId]) -> None:
    query = f"DELETE FROM records WHERE rowid IN (SELECT records.rowid {_OF_THESE_IDS})"
    db.execute(query, (json.dumps(ids),))


def delete_some(db: sqlite3.Connection, person: str) -> bool:
    """Delete some of a person's records, and return whether there were any."""
    query = (
        "DELETE FROM records WHERE rowid IN (SELECT rowid FROM records WHERE person = ? LIMIT ?)"
    )
    return db.execute(query, (person, _ERASED_AT_ONCE)).rowcount > 0


def expire_some(db: sqlite3.Connection, now: float) -> bool:
    """Delete some of the records whose year is over, and return whether there were any."""
    query = """
    DELETE FROM records WHERE rowid IN (
        SELECT records.rowid FROM people CROSS JOIN records USING (person) WHERE seen < ? LIMIT ?
    )
    """
    with _writing(db):
        a_year_ago = _look_at_clock(db, now) - RECORD_LIFE
        if db.execute(query, (a_year_ago, _ERASED_AT_ONCE)).rowcount > 0:
            return True
        db.execute("DELETE FROM progress WHERE written < ?", (a_year_ago,))
        return False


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
    """The time by the records' own calendar: the clock's, less the steps that it has skipped."""
    looked_at, skipped = db.execute("SELECT looked_at, skipped FROM state").fetchone()
    if looked_at is not None and abs(now - looked_at) > LONGEST_BELIEVED_STEP:
        skipped += now - looked_at
    db.execute("UPDATE state SET looked_at = ?, skipped = ?", (now, skipped))
    return now - float(skipped)


def _require_up_to_date(
    db: sqlite3.Connection, records: Sequence[KeptRecord], progress: LogStretch | None
) -> None:
    if progress is not None and progress.after != progress_of(db, progress.room):
        raise Outdated
    ids = json.dumps([record.id for record in records])
    revisions = dict(_select(db, "id.key, revision", _OF_THESE_IDS, ids))
    for index, record in enumerate(records):
        if record.revision != revisions.get(index, 0):
            raise Outdated


def _refusals(
    db: sqlite3.Connection, new: Sequence[KeptRecord], limits: Usage
) -> dict[RecordId, Refusal]:
    askers = [(record.id.person, record.id.kind, record.address) for record in new]
    refused = {}
    for record, usage in zip(new, usages(db, askers), strict=True):
        refusal = usage.refusal(limits)
        if refusal is not None:
            refused[record.id] = refusal
    return refused


def _row(record: KeptRecord) -> tuple[object, ...]:
    notes = (address_hash(record.address), record.size, record.next_revision(), record.unfinished)
    return (*record.id, *notes, pack_heading(record), record.body)


def _select(db: sqlite3.Connection, columns: str, source: str, *arguments: object) -> list[Any]:
    """All the rows of a query, fetched as one."""
    query = f"SELECT json_group_array(json_array({columns})) {source}"
    rows: list[Any] = json.loads(db.execute(query, arguments).fetchone()[0])
    return rows


def _insert(db: sqlite3.Connection, statement: str, rows: Sequence[Sequence[object]]) -> None:
    """Run a statement with the rows in the place of its braces."""
    for start in range(0, len(rows), _INSERTED_AT_ONCE):
        some = rows[start : start + _INSERTED_AT_ONCE]
        places = "(" + ", ".join("?" * len(some[0])) + ")"
        values = [value for row in some for value in row]
        db.execute(statement.format(", ".join([places] * len(some))), values)
