"""How a room reaches its store: alone, or in step with other nodes, which `nodes/` provides."""

from collections.abc import Callable
from typing import Protocol

from mastermind_server.referee.draft import Situation
from mastermind_server.rooms.requests import Batch
from mastermind_server.storage.store import AppendOutcome, Commit, Store


class Sharing(Protocol):
    """Keeps one room in step with its copies on other nodes."""

    def before_ruling(self) -> None:
        """Bring the room up to date with what has been heard of it."""

    def adjust(self, situation: Situation) -> Situation:
        """The situation, with what other nodes' clocks and failures mean for it."""

    def append(self, commit: Commit, batch: Batch, answer: Callable[[AppendOutcome], None]) -> None:
        """As `Store.append`, but the same write records who has come and gone."""

    def note_attendance(self) -> None:
        """Someone has come or gone."""

    def plan_ahead(self) -> None:
        """Wake the room's computers, unless another node plays them."""

    def stop(self) -> None:
        """This node lets go of the room."""


class Alone:
    """The `Sharing` of a server that has its store to itself."""

    def __init__(self, store: Store, wake_computers: Callable[[], None]) -> None:
        self._store = store
        self._wake_computers = wake_computers

    def before_ruling(self) -> None:
        pass

    def adjust(self, situation: Situation) -> Situation:
        return situation

    def append(self, commit: Commit, batch: Batch, answer: Callable[[AppendOutcome], None]) -> None:
        self._store.append(commit, answer)

    def note_attendance(self) -> None:
        pass

    def plan_ahead(self) -> None:
        self._wake_computers()

    def stop(self) -> None:
        pass
