"""The rooms that this node holds, and what it knows of the other nodes."""

from collections.abc import Callable, Iterable
from functools import partial

from mastermind_server.clock import Alarm
from mastermind_server.nodes.appends import Appends
from mastermind_server.nodes.formats import SUMMARIES_KEY, NodeMessage
from mastermind_server.nodes.sharing.shared_room import SharedRoom
from mastermind_server.rooms.room import Room, ServerStopping

_WAKE_AGAIN_AFTER = 1.0
_SET_ALARMS_AFTER = 0.25


class ValkeyCluster:
    def __init__(self, appends: Appends, wake: Callable[[str], None]) -> None:
        """`wake` has this node load the room with a code."""
        self._appends = appends
        self.link = appends.link
        self.clock = appends.clock
        self._wake = wake
        self._rooms: dict[str, SharedRoom] = {}
        self._without_alarm: set[SharedRoom] = set()
        self._alarm = Alarm(self.clock, self._set_alarms)
        self._alive: set[int] = set()
        self._newest = 0
        """The latest identity that had been given out at the last roll call."""

    def share(self, room: Room) -> SharedRoom:
        if self.link.identity is None:
            raise ServerStopping
        shared = self._rooms[room.code] = SharedRoom(
            room,
            self._appends,
            node=self.link.identity,
            is_dead=self.is_dead,
            on_moved=self._set_alarm_soon,
            on_stop=self._let_go,
        )
        return shared

    async def is_open(self, code: str) -> bool:
        return bool(await self.link.ask("HEXISTS", SUMMARIES_KEY, code))

    def is_dead(self, node: int) -> bool:
        """Whether an identity's lease has ended, which is for good."""
        return node <= self._newest and node not in self._alive

    def call_roll(self, alive: set[int], newest: int) -> None:
        """Take the engine's list of the nodes that have a lease."""
        # A node may have come and gone between two roll calls.
        may_have_lost_one = newest != self._newest or not self._alive <= alive
        self._alive, self._newest = alive, newest
        if may_have_lost_one:
            for shared in list(self._rooms.values()):
                shared.look_for_deaths()

    def hear(self, pieces: Iterable[NodeMessage]) -> None:
        for news in pieces:
            shared = self._rooms.get(news.room)
            if shared is not None:
                shared.hear(news)

    def adopt(self, code: str) -> None:
        """Look after a room that a dead node held. Fetching it takes it off the orphans' list."""
        if code in self._rooms:
            self._rooms[code].fetch_missed()
        else:
            self._wake(code)

    def fetch_missed(self) -> None:
        """Have every room catch up, since news may have been lost."""
        for shared in list(self._rooms.values()):
            shared.fetch_missed()

    def _let_go(self, shared: SharedRoom) -> None:
        """Stop passing news to a room, whose people the others may still believe to be here.

        If this node lives, only it can tell that they are gone, so it looks at the room again.
        If not, the room is among its orphans.
        """
        if self._rooms.get(shared.code) is shared:
            del self._rooms[shared.code]
        if shared.has_people_here and self.link.reachable:
            self.clock.call_later(_WAKE_AGAIN_AFTER, partial(self._wake, shared.code))

    def _set_alarm_soon(self, shared: SharedRoom) -> None:
        """The node that stored a commit has set its alarm already, so this one need not hurry."""
        if not self._without_alarm:
            self._alarm.ring_by(self.clock.now() + _SET_ALARMS_AFTER)
        self._without_alarm.add(shared)

    def _set_alarms(self) -> None:
        rooms, self._without_alarm = self._without_alarm, set()
        for shared in rooms:
            shared.set_alarm()
