"""Getting a room's log to everyone who is connected to it."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from msgspec import Struct

from mastermind_server.storage.entries import Entry
from mastermind_shared.language import Language, Phrase, speaking
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import PersonId, Seat
from mastermind_shared.protocol.replies import Error, Farewell

SLICE = 100
"""How many spectators are written to before other rooms get their turn."""

_ITEMS_PER_PASS = 8
"""How many items of a backlog each spectator is sent before the next spectator is served."""


class Peer(Protocol):
    """The far end of a connection: a socket, or a client in this process."""

    address: str
    language: Language
    """The last that it has asked for."""

    def write(self, message: bytes) -> None:
        """Send without waiting. A peer that has fallen too far behind is dropped."""

    def write_all(self, messages: Sequence[bytes]) -> None:
        """Send several messages, as cheaply as one."""

    async def write_large(self, message: bytes) -> None:
        """Send something that may be far larger than a peer is allowed to fall behind by."""

    async def drain(self) -> bool:
        """Wait until there is room to write more. False once the peer has gone."""

    def home_page(self) -> str | None:
        """Where this client's guests would find the web page. None if the server has none."""

    def close(self, code: int) -> None:
        """Hang up with a websocket close code."""


class Attendee(Struct, frozen=True):
    """Someone who is connected to a room, on this node or another, or asks to come in."""

    seat: Seat | None
    name: str
    """What a spectator asked to be called, if anything. A player's name is in the table."""
    address: str
    person: PersonId | None = None
    """Whose card they showed or were given. A big screen is nobody."""
    brought_card: bool = False
    """If not, the name is all that tells a newcomer from someone who has been here."""


class Connection:
    """A peer's place in one room's log. It is a player if it has a seat, or else a spectator."""

    __slots__ = (
        "brought_card",
        "caught_up",
        "hung_up",
        "name",
        "peer",
        "person",
        "seat",
        "seq",
    )

    def __init__(self, peer: Peer, *, seq: int) -> None:
        self.peer = peer
        self.seq = seq
        """The number of the last entry that it has."""
        self.seat: Seat | None = None
        """`Attendee` describes this and the next three."""
        self.name = ""
        self.person: PersonId | None = None
        self.brought_card = False
        self.caught_up = False
        """Whether it has read the stored log, so that new entries go straight to it."""
        self.hung_up = False

    def attendee(self) -> Attendee:
        return Attendee(self.seat, self.name, self.peer.address, self.person, self.brought_card)

    def send(self, entry: Entry) -> None:
        """Send an entry if it is the next one, so that none is sent twice."""
        if entry.seq == self.seq + 1:
            self.seq = entry.seq
            self.peer.write(entry.seen_by(self.seat))

    def send_all(self, items: Sequence[Entry | bytes]) -> None:
        """As `send` for each entry, and notices as they are, in one write."""
        messages = []
        for item in items:
            if not isinstance(item, Entry):
                messages.append(item)
            elif item.seq == self.seq + 1:
                self.seq = item.seq
                messages.append(item.seen_by(self.seat))
        if messages:
            self.peer.write_all(messages)

    def dismiss(self, farewell: Farewell, why: Phrase) -> None:
        """Hang up, and tell the client not to come back."""
        with speaking(self.peer.language):
            self.peer.write(encode(Error(farewell.name.lower(), str(why))))
        self.peer.close(farewell)


class Connections:
    """Players are written to at once. A crowd of spectators follows in slices."""

    def __init__(self) -> None:
        self.players: dict[Seat, Connection] = {}
        self.spectators: set[Connection] = set()
        self.listener: Callable[[Sequence[Entry | bytes]], None] | None = None
        """Hears every broadcast, on behalf of the connections that never catch up with the log."""
        self._backlog: deque[Entry | bytes] = deque()
        self._serving_crowd: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self.players) + len(self.spectators)

    def __contains__(self, connection: Connection) -> bool:
        if connection.seat is None:
            return connection in self.spectators
        return self.players.get(connection.seat) is connection

    def broadcast(self, items: Sequence[Entry | bytes]) -> None:
        """Send entries, or encoded notices that are not part of the log."""
        _deliver(items, self.players.values())
        if self.listener is not None:
            self.listener(items)
        if self._serving_crowd is not None:
            self._backlog.extend(items)
        elif len(self.spectators) > SLICE:
            self._backlog.extend(items)
            self._serving_crowd = asyncio.create_task(self._serve_crowd())
        elif self.spectators:
            _deliver(items, self.spectators)

    def stop(self) -> list[Connection]:
        """Forget everyone, and return who was here."""
        if self._serving_crowd is not None:
            self._serving_crowd.cancel()
        everyone = [*self.players.values(), *self.spectators]
        self.players.clear()
        self.spectators.clear()
        return everyone

    async def _serve_crowd(self) -> None:
        while self._backlog:
            count = min(len(self._backlog), _ITEMS_PER_PASS)
            items = [self._backlog.popleft() for _ in range(count)]
            crowd = list(self.spectators)
            for start in range(0, len(crowd), SLICE):
                _deliver(items, crowd[start : start + SLICE])
                await asyncio.sleep(0)
        self._serving_crowd = None


def _deliver(items: Sequence[Entry | bytes], connections: Iterable[Connection]) -> None:
    for connection in connections:
        if not connection.caught_up:
            continue
        if len(items) > 1:
            connection.send_all(items)
        elif isinstance(items[0], Entry):
            connection.send(items[0])
        else:
            connection.peer.write(items[0])
