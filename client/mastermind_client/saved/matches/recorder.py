"""Saving a room's matches as each round ends, in the terminal of whoever owns the room.

A match is saved at once, and then again when a thread has worked out its accuracy. All of it comes
from the room's log, so a terminal that takes over late, or comes back, saves what it has missed.
"""

import atexit
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import UNSET

from mastermind_client.saved.background import grade_later, wait_for_grades
from mastermind_client.saved.matches.folder import matches_folder, path_of, save_match
from mastermind_shared.errors import StorageError
from mastermind_shared.language import tr
from mastermind_shared.matches.accuracy import graded
from mastermind_shared.matches.log import follow, matches_in
from mastermind_shared.protocol.events import Banned, Event, Renamed
from mastermind_shared.room.export import Export
from mastermind_shared.room.table import Table
from mastermind_shared.view import actions

if TYPE_CHECKING:
    from mastermind_client.network.session import RoomSession

_SECONDS_TO_FINISH_AT_EXIT = 2.0
"""Enough for a last round on a small board. `league` works out whatever is left."""
atexit.register(lambda: wait_for_grades(matches_folder(), _SECONDS_TO_FINISH_AT_EXIT))


def keep_matches(session: "RoomSession", warn: Callable[[str], None]) -> None:
    """Save every match of the room, from the moment that the session's seat has owned it."""
    recorder = _Recorder(session, warn)
    # An owner who crashed may find that the room has passed to someone else.
    if session.seat in session.table.owners and recorder.may_save:
        recorder.save_all()
    session.listeners.insert(0, recorder.on_change)  # A result is saved before it is shown.


class _Recorder:
    """Once it has begun it goes on, so that a former owner is not left with half a match."""

    def __init__(self, session: "RoomSession", warn: Callable[[str], None]) -> None:
        self._session = session
        self._warn = warn
        self._matches: list[Table] | None = None
        """None until it has begun."""
        self._has_warned = False

    @property
    def may_save(self) -> bool:
        """The results of a led room are its leader's alone."""
        table = self._session.table
        return not table.led or self._session.seat == table.head

    def on_change(self, event: Event | None, before: Table) -> None:
        table = self._session.table
        if self._matches is None:
            if table.is_owner(self._session.seat):
                self.save_all()
        elif not self.may_save:
            if isinstance(event, Renamed | Banned):  # What is saved already must not keep a name.
                self._follow(self._matches, event)
        elif table.seq < before.seq or table.head != before.head:
            self.save_all()  # The server has lost events, or the room has been handed back.
        elif event is not None:
            self._follow(self._matches, event)

    def _follow(self, matches: list[Table], event: Event) -> None:
        for changed in follow(matches, self._session.table, event):
            self._save(matches[changed])

    def save_all(self) -> None:
        self._matches = matches_in(self._session.log.events)
        for match in self._matches:
            self._save(match)

    def _save(self, match: Table) -> None:
        if not any(round.counts for round in match.played):
            return
        path = path_of(match)
        try:
            export = save_match(path, Export.of(match))
        except StorageError as error:
            if not self._has_warned:
                advice = tr(
                    "This match is not saved: type {export} to keep its results.",
                    export=actions.EXPORT.typed,
                )
                self._warn(f"{error} {advice}")
            self._has_warned = True
            return
        if any(result.accuracy is UNSET for result in export.results):
            grade_later(path, lambda: save_match(path, graded(export)))
