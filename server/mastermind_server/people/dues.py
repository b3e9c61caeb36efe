"""What a room's log owes to whose records. Nothing here reads or writes a store.

A room's progress is the stamp of the last event that its records account for. Only later rounds are
due, which is why what a person has deleted does not come back.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_server.people import formats
from mastermind_server.people.clubs.stored import filed_under
from mastermind_server.people.formats import Body, UnreadableRecord, body_of, record_of
from mastermind_server.referee.draft import State
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.records import KeptRecord, RecordId
from mastermind_shared.matches.accuracy import accuracies_in, with_accuracies
from mastermind_shared.matches.log import follow
from mastermind_shared.matches.summary import Attended
from mastermind_shared.protocol.events import RoundEnded
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import Result
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import CREATOR, Table
from mastermind_shared.stats.opponents import is_outraced, opponents_in

_EMPTY = Body(rounds=(), export=Export("", (), ()))


def stamp(at: float, seq: int) -> int:
    """Names an event. A log that has lost its tail uses numbers again, but at later times."""
    return int(at * 1000) * 1000 + seq % 1000


def recipients(state: State) -> dict[str, str]:
    """The address of each person for whom the room's matches are kept. A stand-in is not one.

    Those of a club's room are kept for the club alone, so that they go when it does.
    """
    if state.table.settings.solo:
        return {}
    seated = state.vault.visitors_by_seat()
    if state.vault.club is not None:
        creator = seated.get(CREATOR)
        return {filed_under(state.vault.club): (creator and creator.address) or ""}
    visitors = [seated.get(CREATOR), seated.get(state.table.head)]
    return {each.person: each.address or "" for each in visitors if each and each.person}


def changes_records(before: State, after: State) -> bool:
    """Whether what is kept of a room has to change, between two of its states."""
    if after.table.last_ended is None:
        return False
    if after.table.results_seq != before.table.results_seq:
        return True
    if after.vault.visitors is before.vault.visitors and after.table.head == before.table.head:
        return False
    return recipients(after).keys() != recipients(before).keys()


class _Game(NamedTuple):
    id: RecordId
    address: str
    round: Round
    seat: Seat


class Dues:
    """Follows a log from its start, or from where its records are known to be up to date."""

    def __init__(self, progress: int, state: State, matches: Iterable[Table] = ()) -> None:
        self.progress = progress
        self.up_to = progress
        """The progress once these dues are written."""
        self.state = state
        self.matches = list(matches)
        self.only_rounds_ended = True
        """If not, earlier matches may have changed too, and the whole log has to be followed."""
        self._is_past_progress = state.table.seq > 0
        """Whether the event that `progress` stamps is behind, as it is for a later start."""
        self._addresses = recipients(state) if state.table.last_ended else {}
        """Of all for whom a match has ever been kept."""
        self._rounds: defaultdict[int, dict[str, set[int]]] = defaultdict(dict)
        """For the index of each changed match, the rounds to add to each person's copy."""
        self._games: list[_Game] = []

    def follow(self, entry: Entry) -> None:
        before, event = self.state, entry.event()
        self.state = before.after(event, entry.seal)
        if not changes_records(before, self.state):
            return
        changed = follow(self.matches, self.state.table, event)
        if isinstance(event, RoundEnded):
            self._owe_round(self.state.table.played[-1])
        else:
            self.only_rounds_ended = False
            for index in changed:
                self._owe(index, self._addresses, rounds=())
        self._owe_all_to_new_recipients()

        now = stamp(event.at, event.seq)
        if now == self.progress:
            self._is_past_progress = True
            self._owe_nothing()
        elif now < self.progress and not self._is_past_progress:
            self._owe_nothing()
        else:  # After the progress's own event, this holds even if the clock was set back.
            self.up_to = now

    def ids(self) -> list[RecordId]:
        """The records that may have to be written."""
        return [*(id for id, _, _ in self._copies()), *(game.id for game in self._games)]

    def size(self) -> int:
        """About how many boards they hold."""
        rounds = [round for _, match, _ in self._copies() for round in match.played]
        return len(self._games) + sum(len(round.breakers) for round in rounds)

    def records(self, stored: Mapping[RecordId, KeptRecord]) -> list[KeptRecord]:
        """What to write, given what is stored under `ids`."""
        bodies = []
        for id, match, new_rounds in self._copies():
            body = _match_body(match, _body_or_empty(stored.get(id)), new_rounds)
            if self.state.vault.club is not None:
                body = replace(body, lesson=_attended(match, self.state))
            bodies.append((id, body, self._addresses[id.person]))
        for game in self._games:
            bodies.append((game.id, _game_body(self.state.table.room, game), game.address))
        return [
            record_of(
                id, body, revision=stored[id].revision if id in stored else 0, address=address
            )
            for id, body, address in bodies
            if body.export.results
        ]

    def _owe_nothing(self) -> None:
        """All that has been followed so far is written already."""
        self._rounds.clear()
        self._games.clear()
        self.up_to = self.progress

    def _owe_round(self, round: Round) -> None:
        self._owe(len(self.matches) - 1, recipients(self.state), [round])
        if round.settings.local:  # Any of its players may be the card's holder, or none.
            return
        seated = self.state.vault.visitors_by_seat()
        for seat in round.breakers:
            player = seated.get(seat)
            if player and player.person and round.part(seat).rows:
                id = formats.game_id(player.person, self.state.table.room, round, seat)
                self._games.append(_Game(id, player.address or "", round, seat))

    def _owe_all_to_new_recipients(self) -> None:
        for person, address in recipients(self.state).items():
            if person not in self._addresses:
                for index, match in enumerate(self.matches):
                    self._owe(index, [person], match.played)
            self._addresses[person] = address

    def _owe(self, index: int, people: Iterable[str], rounds: Iterable[Round]) -> None:
        """With no rounds, a copy is only brought up to date, if the person has one."""
        numbers = {round.number for round in rounds}
        for person in people:
            self._rounds[index].setdefault(person, set()).update(numbers)

    def _copies(self) -> Iterator[tuple[RecordId, Table, set[int]]]:
        for index, people in self._rounds.items():
            match = self.matches[index]
            for person, rounds in people.items():
                yield formats.match_id(person, match.room, match.played[0]), match, rounds


def _body_or_empty(record: KeptRecord | None) -> Body:
    try:
        return _EMPTY if record is None else body_of(record)
    except UnreadableRecord:
        return _EMPTY


def _match_body(match: Table, stored: Body, new_rounds: set[int]) -> Body:
    wanted = {*stored.rounds, *new_rounds}
    played = tuple(round for round in match.played if round.number in wanted)
    export = Export.of(replace(match, played=played))
    export = with_accuracies(export, accuracies_in(stored.export))
    return Body(rounds=tuple(round.number for round in played), export=export)


def _attended(match: Table, state: State) -> Attended:
    """A club's room lasts for one day, so anyone who has sat in it was at the lesson."""
    people = [each.person for each in state.vault.visitors.values() if each.seats and each.person]
    return Attended(match.played[0].started, tuple(sorted(people)))


def _game_body(room: str, game: _Game) -> Body:
    result = Result.of(game.round, 1, game.seat, formats.OWN_NAME)
    body = formats.game_body(result, "" if game.round.settings.solo else room, game.round.number)
    if game.round.rival is None:
        return body
    opponents = opponents_in(game.round, game.seat)
    return replace(body, outraced=is_outraced(game.round.rival, opponents))
