"""What waits in a room's queue, and the batch in which it is ruled on."""

import asyncio

from msgspec.structs import replace

from mastermind_server.presence.allowances import Account
from mastermind_server.referee.consequences import settle
from mastermind_server.referee.deadlines import restart_deadlines
from mastermind_server.referee.draft import Draft, Situation, State
from mastermind_server.rooms.closing import Closing
from mastermind_server.storage.entries import Entry
from mastermind_shared.errors import Refusal
from mastermind_shared.language import ENGLISH, speaking, tr
from mastermind_shared.protocol.fields import Seat


def storage_failed() -> Refusal:
    return Refusal(
        "storage_failed",
        tr(
            "The server could not save that, so it did not count. Try again, or ask the "
            "host to check its storage."
        ),
    )


class Request:
    """Something that may change a room: a command, an arrival, an alarm, the closing.

    `rule` runs again after each conflict, so only `accept` may change anything outside the draft
    and the batch.
    """

    account: Account | None = None
    """Who pays for its events and their consequences, once they are stored."""

    language = ENGLISH
    """Its sender's, since it may be ruled on while another's is being spoken."""

    is_finished = False
    _error: Exception | None = None
    _wake_sender: asyncio.Future[None] | None = None

    def rule(self, draft: Draft, batch: "Batch") -> None:
        """Write this request's events on the draft, or raise a `Refusal`."""

    def accept(self, state: State) -> None:
        """Do what is left once the events are stored. `state` is the room after them."""

    def not_stored(self, state: State) -> None:
        """Runs in place of `accept` when the store has failed. `state` is the room unchanged."""
        raise storage_failed()

    def finish(self, error: Exception | None) -> None:
        """Give the sender its answer. Only the first answer counts."""
        if self.is_finished:
            return
        self.is_finished = True
        self._error = error
        if self._wake_sender is not None and not self._wake_sender.cancelled():
            self._wake_sender.set_result(None)

    async def wait(self) -> None:
        """Return once it is accepted, or raise why it was not.

        If the store answered at once, this does not yield to the event loop.
        """
        if not self.is_finished:
            self._wake_sender = asyncio.get_running_loop().create_future()
            await self._wake_sender
        if self._error is not None:
            raise self._error


class Batch:
    """The requests of one commit. Each is ruled on in the state that the one before it left."""

    __slots__ = ("arrived", "closing", "entries", "rulings", "situation", "state")

    def __init__(self, state: State, situation: Situation) -> None:
        self.state = state
        self.situation = situation
        self.entries: list[Entry] = []
        self.rulings: list[tuple[Request, Draft | Exception]] = []
        self.arrived: dict[Seat, int] = {}
        """The seats that get a new connection, each with the place in `rulings` that gives it."""
        self.closing: Closing | None = None
        """Why this batch closes the room, if it does."""

    def rule_on(self, request: Request) -> None:
        """Add a request's events and their consequences, or else note why it is refused."""
        draft = Draft(self.state, self.situation)
        situation, arrived = self.situation, self.arrived
        try:
            if self.situation.resumed_at > self.state.table.at:  # No event since a freeze.
                restart_deadlines(draft)
            with speaking(request.language):
                request.rule(draft, self)
            settle(draft)
        except Exception as error:  # Like a refusal, a bug concerns this request's sender alone.
            self.rulings.append((request, error))
            self.situation, self.arrived = situation, arrived
        else:
            self.rulings.append((request, draft))
            self.state = draft.state
            self.entries += draft.entries

    def mark_present(self, draft: Draft, seat: Seat) -> None:
        """Count a seat as connected, for the rest of this ruling and for those after it."""
        self.arrived = {**self.arrived, seat: len(self.rulings)}
        away = {other: since for other, since in self.situation.away.items() if other != seat}
        self.situation = replace(self.situation, away=away)
        draft.situation = self.situation

    def requests(self) -> list[Request]:
        return [request for request, _ruling in self.rulings]
