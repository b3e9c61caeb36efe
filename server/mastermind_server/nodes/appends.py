"""Appending to the engine: all rooms' commits in one call, each with an outcome of its own."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.nodes import formats
from mastermind_server.nodes.clock import EngineClock
from mastermind_server.nodes.engine.link import EngineCommand, EngineFull, EngineLink, EngineLost
from mastermind_server.nodes.engine.scripts import Script
from mastermind_server.nodes.formats import Crowd, Hold, Mark, StreamedCommit
from mastermind_server.storage.store import STORED, Commit, DamagedLog, Stored
from mastermind_shared.errors import StorageError

# The outcomes, as scripts/append.lua numbers them.
_STORED, _MISSED, _RESERVED, _FULL, _AHEAD = range(5)
# What it takes in place of a version.
_FETCH, _ANY = -1, -2

_COMMITS_PER_CALL = 500
"""The engine serves nobody else while it runs a script."""


class Company(NamedTuple):
    """All that the engine knows of who is in a room."""

    version: int
    marks: Sequence[Mark]
    crowds: Sequence[Crowd]


class Missed(NamedTuple):
    """Nothing was stored, and the room must rule again after these records."""

    records: Sequence[StreamedCommit]
    closed: bool
    company: Company | None
    """Given in answer to `fetch`."""


class Reserved(NamedTuple):
    """Nothing was stored, because a node that keeps losing has the next commit."""

    seconds: float


EngineOutcome: TypeAlias = Stored | Missed | Reserved | StorageError


class _Append(NamedTuple):
    record: StreamedCommit
    header: tuple[object, ...]
    """What the script reads. It passes the record on unread."""
    answer: Callable[[EngineOutcome], None]


class Appends:
    def __init__(self, link: EngineLink, clock: EngineClock, on_lapsed: Callable[[], None]) -> None:
        """`on_lapsed` is called if the engine turns this node away for want of a lease."""
        self.link = link
        self.clock = clock
        self.on_lapsed = on_lapsed
        self._nonces = itertools.count(1)
        self._call: _Call | None = None

    def submit(
        self,
        commit: Commit,
        answer: Callable[[EngineOutcome], None],
        *,
        version: int | None,
        marks: Sequence[Mark] = (),
        closing: str | None = None,
        reserves: bool = False,
        is_urgent: bool = False,
    ) -> None:
        """Append if the room's marks are at this version or, with None, whatever they are.

        If it `reserves`, this node is to have the next commit, should it lose this one.
        If it `is_urgent`, its events are stored even in an engine that is full.
        """
        node = self.link.identity
        if node is None:
            answer(self.link.lost())
            return
        room, after, entries = commit.room, commit.after, commit.entries
        nonce = next(self._nonces)
        record = StreamedCommit(room, after, version, node, nonce, entries, marks, closing)
        header = (
            room,
            after,
            _ANY if version is None else version,
            len(entries),
            [_seat_and_text(mark) for mark in marks],
            commit.closes_at,
            reserves,
            self.clock.resumed_ms,
            is_urgent,
            commit.has_results,
        )
        call = self._call
        if call is None or call.is_sealed or len(call.appends) >= _COMMITS_PER_CALL:
            call = self._call = _Call(self, [])
            self.link.submit(call.command, call.answer)
        call.appends.append(_Append(record, header, answer))

    def fetch(self, room: str, after: int, answer: Callable[[EngineOutcome], None]) -> None:
        """Follow a room, and be answered with its later records and its whole `Company`."""
        self.submit(Commit(room, after), answer, version=_FETCH)


class _Call:
    """One run of the script. Commits may join it until it is sent."""

    def __init__(self, owner: Appends, appends: list[_Append], *, when_full: bool = False) -> None:
        self.appends = appends
        self.is_sealed = False
        self._owner = owner
        self._when_full = when_full

    def command(self) -> EngineCommand:
        self.is_sealed = True
        headers = formats.pack([append.header for append in self.appends])
        packed = [formats.pack(append.record) for append in self.appends]
        if self._when_full:
            return self._owner.link.script(Script.APPEND_WHEN_FULL, b"full", headers, *packed)
        return self._owner.link.script(Script.APPEND, b"", headers, *packed)

    def answer(self, reply: Any) -> None:
        self.is_sealed = True
        owner = self._owner
        if isinstance(reply, EngineFull):
            # Seats can still be resumed and rooms closed, and a resent commit may find itself.
            again = _Call(owner, self.appends, when_full=True)
            owner.link.submit(again.command, again.answer)
            return
        if reply is None:
            owner.on_lapsed()
            reply = EngineLost("This node's lease has lapsed.")
        if isinstance(reply, StorageError):
            for append in self.appends:
                append.answer(reply)
            return
        resumed_ms, *outcomes = reply
        owner.clock.note_resumed(resumed_ms)
        for append, outcome in zip(self.appends, outcomes, strict=True):
            try:
                append.answer(STORED if outcome == _STORED else self._result(append, outcome))
            except Exception as error:  # The other rooms are waiting for their answers too.
                log_internal_error("Dropped the answer to a commit", error)

    def _result(self, append: _Append, outcome: list[Any]) -> EngineOutcome:
        kind, *details = outcome
        address, room = self._owner.link.address, append.record.room
        if kind == _MISSED:
            try:
                return _stored_or_missed(append.record, *details)
            except DamagedLog as damage:
                return EngineLost(f"Cannot follow room {room}. {damage}")
        if kind == _RESERVED:
            return Reserved(seconds=details[0] / 1000)
        if kind == _FULL:
            return self._owner.link.full()
        if kind == _AHEAD:
            return StorageError(f"The log of room {room} at {address} is shorter than expected.")
        return EngineLost(f"The keys of room {room} at {address} are damaged.")


def _stored_or_missed(
    sent: StreamedCommit, missed: list[bytes], closed: int, company: list[Any] | None = None
) -> Stored | Missed:
    later = [formats.read_record(data) for data in missed]
    for record in later:
        if (record.node, record.nonce) == (sent.node, sent.nonce):
            return STORED  # The first reply was lost. What came after it is fetched as any gap is.
    return Missed(later, bool(closed), None if company is None else _company(*company))


def _company(version: int, marks: list[bytes], crowds: list[bytes]) -> Company:
    return Company(
        version=version,
        marks=[formats.read_mark(data) for data in marks],
        crowds=[formats.read_crowd(data) for data in crowds],
    )


def _seat_and_text(mark: Mark) -> tuple[int, str | None]:
    if mark.hold is Hold.VACANT:
        return mark.seat, None
    return mark.seat, formats.mark_text(mark)
