"""Which node holds each seat of one room: its marks, and the departures not yet marked."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from mastermind_server.nodes.formats import Hold, Mark
from mastermind_server.presence.connections import Attendee
from mastermind_server.rooms.arrivals import Arrival
from mastermind_server.rooms.requests import Batch
from mastermind_server.rooms.room import Room
from mastermind_shared.protocol.fields import Seat


class Roster:
    """Translates between marks and the room's `Attendance`.

    An arrival counts once its mark is stored, which is what makes a takeover safe. A departure
    counts at once on the node that notices it, and the next commit takes its mark along.
    """

    def __init__(self, room: Room, *, node: int, is_dead: Callable[[int], bool]) -> None:
        self.cut_off_at = 0.0
        """When a failed node last cost this room a player."""
        self.needs_review = False
        """Whether a seat that is marked as held may have lost its connection."""
        self._room = room
        self._node = node
        self._is_dead = is_dead
        self._marks: dict[Seat, Mark] = {}
        self._admitted_here: set[Seat] = set()
        """The seats that this copy of the room has let in."""
        self._unstored_departures: dict[Seat, Hold] = {}

    @property
    def has_unstored_departures(self) -> bool:
        return bool(self._unstored_departures)

    @property
    def has_unstored_cut_off(self) -> bool:
        return Hold.CUT_OFF in self._unstored_departures.values()

    def holders(self) -> set[int]:
        """The nodes that have a player of this room, by their marks."""
        return {mark.node for mark in self._marks.values() if mark.hold is Hold.HELD}

    def hear(self, marks: Iterable[Mark]) -> None:
        """Take on marks that were found in the store."""
        for mark in marks:
            if mark != self._marks.get(mark.seat):
                self._keep(mark)
                self._tell_attendance(mark)

    def note_stored(self, marks: Iterable[Mark]) -> None:
        """Take on the marks of this room's own commit, which tells its attendance by itself."""
        for mark in marks:
            self._keep(mark)
            if mark.hold is Hold.HELD:
                self._admitted_here.add(mark.seat)

    def review(self) -> None:
        """Count as away each held seat whose connection has ended, or whose node has died."""
        attendance = self._room.attendance
        for seat, mark in self._marks.items():
            if mark.hold is not Hold.HELD or seat in self._unstored_departures:
                continue
            hold = self._true_hold(mark)
            if hold is Hold.HELD:
                continue
            self._unstored_departures[seat] = hold
            if hold is Hold.CUT_OFF or seat not in attendance.away:
                self._note_departure(seat, attendance.now(), hold)
        self.needs_review = False

    def marks_for(self, batch: Batch) -> list[Mark]:
        """The marks that go with a batch's commit."""
        players = batch.state.table.players
        if (
            not self._unstored_departures
            and not batch.arrived
            and players is self._room.table.players
        ):
            return []
        marks = {
            seat: self._departure(seat, batch.situation.now) for seat in self._unstored_departures
        }
        for seat, place in batch.arrived.items():
            arrival, _draft = batch.rulings[place]
            assert isinstance(arrival, Arrival)
            if not arrival.connection.hung_up:
                address = arrival.connection.peer.address
                marks[seat] = Mark(seat, self._node, Hold.HELD, batch.situation.now, address)
        for seat in (self._marks.keys() | marks.keys()) - players.keys():
            marks[seat] = Mark(seat, self._node, Hold.VACANT, batch.situation.now)
        return list(marks.values())

    def _keep(self, mark: Mark) -> None:
        self._unstored_departures.pop(mark.seat, None)
        self._admitted_here.discard(mark.seat)
        self.needs_review = True
        if mark.hold is Hold.VACANT:
            self._marks.pop(mark.seat, None)
            return
        self._marks[mark.seat] = mark
        if mark.hold is Hold.CUT_OFF:
            self.cut_off_at = max(self.cut_off_at, mark.at)

    def _tell_attendance(self, mark: Mark) -> None:
        room, seat = self._room, mark.seat
        if seat not in room.table.players or mark.hold is Hold.VACANT:
            return
        if mark.node == self._node and seat in room.connections.players:
            return  # Others have given this node up, and it is about to learn that.
        if mark.hold is Hold.HELD:
            room.attendance.arrive_elsewhere(seat, Attendee(seat, "", mark.address))
            return
        self._note_departure(seat, mark.at, mark.hold)
        if mark.overlooked:
            room.attendance.overlook(seat)

    def _note_departure(self, seat: Seat, since: float, hold: Hold) -> None:
        if seat in self._room.table.players:
            self._room.attendance.depart_elsewhere(seat, since, cut_off=hold is Hold.CUT_OFF)

    def _true_hold(self, mark: Mark) -> Hold:
        if mark.node != self._node:
            return Hold.CUT_OFF if self._is_dead(mark.node) else Hold.HELD
        if mark.seat in self._room.connections.players:
            return Hold.HELD
        if mark.seat in self._admitted_here:
            return Hold.LEFT
        return Hold.CUT_OFF  # An earlier copy of the room on this node had to give up.

    def _departure(self, seat: Seat, now: float) -> Mark:
        attendance, hold = self._room.attendance, self._unstored_departures[seat]
        return replace(
            self._marks[seat],
            hold=hold,
            at=attendance.away.get(seat, now) if hold is Hold.LEFT else now,
            address="",
            overlooked=attendance.is_overlooked(seat),
        )
