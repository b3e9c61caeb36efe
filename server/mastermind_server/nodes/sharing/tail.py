"""Taking on what other nodes have stored in one room.

Invariants:
- Records are taken in the stream's order, each once, though one may come as news and in an answer.
- A record that does not follow on from what is known is never guessed at. The tail is then behind,
  and the room's next commit fetches everything.
"""

from collections import deque
from collections.abc import Callable, Sequence

from mastermind_server.nodes.appends import Company, Missed
from mastermind_server.nodes.formats import Mark, NodeMessage, StreamedCommit, entries_after
from mastermind_server.nodes.sharing.crowds import Crowds
from mastermind_server.nodes.sharing.roster import Roster
from mastermind_server.rooms.recovery import folded
from mastermind_server.rooms.room import Room
from mastermind_server.storage.entries import Entry


class Tail:
    def __init__(
        self, room: Room, roster: Roster, crowds: Crowds, is_dead: Callable[[int], bool]
    ) -> None:
        self.news: deque[NodeMessage] = deque()
        """What has been heard, and not yet taken on."""
        self.version = 0
        """How many commits with marks the room is known to have had."""
        self.is_behind = room.opened
        """Whether there may be commits or marks that no news will tell of."""
        self.has_moved = False
        """Set whenever a record is taken on, for whoever then has to look at the deadlines."""
        self._room = room
        self._is_dead = is_dead
        self._roster = roster
        self._crowds = crowds

    def take(self, missed: Missed | None = None) -> None:
        """Take on what a commit missed, and then the news. It may raise `DamagedLog`."""
        if missed is not None and missed.company is not None:
            self._take_everything(missed.records, missed.company)
        elif missed is not None:
            self.news.extendleft(reversed(missed.records))
        while self.news and not self._room.closed:
            news = self.news.popleft()
            if isinstance(news, StreamedCommit):
                self._take_record(news)
            elif not self._is_dead(news.node):
                self._crowds.hear(news)
        if missed is not None and missed.closed and not self._room.closed:
            self._room.accept_closing(None)

    def note_stored(self, marks: Sequence[Mark]) -> None:
        """This node's own commit has been stored with these marks."""
        self.version += 1
        self._roster.note_stored(marks)

    def _take_record(self, record: StreamedCommit) -> None:
        seq = self._room.table.seq
        is_older_version = record.version is not None and record.version < self.version
        if record.after < seq or is_older_version:
            return
        if record.after > seq or record.version != self.version:
            self.is_behind = True
            return
        self.has_moved = True
        if record.entries:
            self._take_entries(record.entries)
        if record.marks:
            self.version += 1
            self._roster.hear(record.marks)
        if record.closing is not None:
            self._room.accept_closing(record.closing)

    def _take_everything(self, records: Sequence[StreamedCommit], company: Company) -> None:
        room, is_dead = self._room, self._is_dead
        self._take_entries(entries_after(room.table.seq, records))
        self.version = company.version
        self._roster.hear(company.marks)
        self._crowds.hear_all(crowd for crowd in company.crowds if not is_dead(crowd.node))
        if records and records[-1].closing is not None:
            room.accept_closing(records[-1].closing)

    def _take_entries(self, entries: Sequence[Entry]) -> None:
        self._room.accept(folded(self._room.state, entries), entries)
