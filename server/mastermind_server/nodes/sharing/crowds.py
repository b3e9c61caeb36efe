"""A room's spectators on all nodes. They are told outside the log."""

from collections.abc import Iterable, Sequence

from mastermind_server.clock import Alarm, Clock
from mastermind_server.nodes import formats
from mastermind_server.nodes.engine.link import EngineLink
from mastermind_server.nodes.engine.scripts import Script
from mastermind_server.nodes.formats import Crowd
from mastermind_server.presence.connections import Attendee
from mastermind_server.rooms.room import Room

# A report names everyone. So a small crowd is reported at once, and a large one less often.
_SMALL_CROWD = 10
_DELAY_PER_SPECTATOR = 0.002


class Crowds:
    def __init__(self, room: Room, link: EngineLink, clock: Clock, *, node: int) -> None:
        self._room = room
        self._link = link
        self._clock = clock
        self._node = node
        self._elsewhere: dict[int, Sequence[Attendee]] = {}
        self._reported: list[Attendee] = []
        self._next_report = 0.0
        self._alarm = Alarm(clock, self._report)

    @property
    def has_reported_some(self) -> bool:
        return bool(self._reported)

    def nodes(self) -> set[int]:
        """The nodes that have a spectator of this room."""
        nodes = set(self._elsewhere)
        if self._room.connections.spectators:
            nodes.add(self._node)
        return nodes

    def note_attendance(self) -> None:
        """Tell the other nodes soon, if the spectators here have changed."""
        if not self._reported and not self._room.connections.spectators:
            return
        if self._clock.now() >= self._next_report:
            self._report()
        else:
            self._alarm.ring_by(self._next_report)

    def hear(self, crowd: Crowd) -> None:
        if crowd.spectators:
            self._set({**self._elsewhere, crowd.node: crowd.spectators})
        else:
            self.forget([crowd.node])

    def hear_all(self, crowds: Iterable[Crowd]) -> None:
        """Take all that the engine has, which may include what an earlier copy here reported."""
        by_node = {crowd.node: crowd.spectators for crowd in crowds}
        self._reported = list(by_node.pop(self._node, ()))
        self._set(by_node)
        self._report()

    def forget(self, nodes: Sequence[int]) -> None:
        self._set({node: crowd for node, crowd in self._elsewhere.items() if node not in nodes})

    def stop(self) -> None:
        self._alarm.stop()

    def leave(self) -> None:
        """Withdraw this node's spectators, and with them its interest in the room."""
        self._send([], leaves=True)

    def _set(self, elsewhere: dict[int, Sequence[Attendee]]) -> None:
        if elsewhere == self._elsewhere:
            return
        self._elsewhere = elsewhere
        everyone = [each for crowd in elsewhere.values() for each in crowd]
        self._room.attendance.watch_elsewhere(everyone)

    def _report(self) -> None:
        spectators = [each.attendee() for each in self._room.connections.spectators]
        if spectators != self._reported:
            self._reported = spectators
            self._send(spectators, leaves=False)
        if len(spectators) > _SMALL_CROWD:
            self._next_report = self._clock.now() + _DELAY_PER_SPECTATOR * len(spectators)

    def _send(self, spectators: list[Attendee], *, leaves: bool) -> None:
        if self._link.identity != self._node:
            return
        crowd = formats.pack(Crowd(self._room.code, self._node, spectators))
        size = "some" if spectators else "empty"
        intent = "leaves" if leaves else "stays"
        self._link.tell(Script.CROWD, self._room.code, crowd, size, intent)
