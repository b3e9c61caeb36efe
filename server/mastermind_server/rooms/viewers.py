"""Getting a room's log to everyone who is connected to it."""

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Protocol

from mastermind_server.storage.entries import Entry
from mastermind_shared.protocol.fields import Seat

SLICE = 100
"""How many spectators are written to before other rooms get their turn."""


class Peer(Protocol):
    """The far end of a connection: a socket, or a client in this process."""

    address: str

    def write(self, message: bytes) -> None:
        """Send without waiting. A peer that has fallen too far behind is dropped."""

    async def drain(self) -> bool:
        """Wait until there is room to write more. False once the peer has gone."""

    def close(self, code: int) -> None: ...


class Viewer:
    """A peer's place in one room's log."""

    __slots__ = ("live", "name", "peer", "seat", "seq")

    def __init__(self, peer: Peer, seat: Seat | None, seq: int, name: str = "") -> None:
        self.peer = peer
        self.seat = seat
        self.seq = seq
        self.name = name
        self.live = False
        """Whether it has caught up from the store, so that new entries go straight to it."""

    def send(self, entry: Entry) -> None:
        if entry.seq == self.seq + 1:
            self.seq = entry.seq
            self.peer.write(entry.seen_by(self.seat))


class Viewers:
    """Players are written to at once. A crowd of spectators follows in slices."""

    def __init__(self) -> None:
        self.players: dict[Seat, Viewer] = {}
        self.spectators: set[Viewer] = set()
        self._backlog: deque[Entry | bytes] = deque()
        self._task: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self.players) + len(self.spectators)

    def __contains__(self, viewer: Viewer) -> bool:
        if viewer.seat is None:
            return viewer in self.spectators
        return self.players.get(viewer.seat) is viewer

    def broadcast(self, items: Sequence[Entry | bytes]) -> None:
        """Send entries, or notices that are not part of the log."""
        _deliver(items, self.players.values())
        if not self._task and len(self.spectators) <= SLICE:
            _deliver(items, self.spectators)
            return
        self._backlog.extend(items)
        self._task = self._task or asyncio.create_task(self._serve_crowd())

    async def _serve_crowd(self) -> None:
        while self._backlog:
            items = [self._backlog.popleft() for _ in range(min(len(self._backlog), 8))]
            crowd = list(self.spectators)
            for start in range(0, len(crowd), SLICE):
                _deliver(items, crowd[start : start + SLICE])
                await asyncio.sleep(0)
        self._task = None

    def stop(self) -> list[Viewer]:
        """Forget everyone, and say who was here."""
        if self._task:
            self._task.cancel()
        everyone = [*self.players.values(), *self.spectators]
        self.players.clear()
        self.spectators.clear()
        return everyone


def _deliver(items: Sequence[Entry | bytes], viewers: Iterable[Viewer]) -> None:
    for viewer in viewers:
        if viewer.live:
            for item in items:
                if isinstance(item, bytes):
                    viewer.peer.write(item)
                else:
                    viewer.send(item)
