"""The server as a viewer's device, on behalf of one connection that is sent views."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.presence.connections import Connection
from mastermind_server.views.seat_table import SeatTable
from mastermind_server.work.queue import Urgency, WorkQueues
from mastermind_shared.errors import MastermindError
from mastermind_shared.language import speaking
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.local import acting_seat
from mastermind_shared.room.table import Table
from mastermind_shared.view.coach import Aids
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.viewer import Viewer

_T = TypeVar("_T")


class Picture(NamedTuple):
    """A view that is ready to send."""

    seq: int
    view: bytes
    message: bytes


class Browser:
    def __init__(
        self,
        connection: Connection,
        seat_table: SeatTable,
        aids: Aids,
        *,
        surroundings: Callable[[SeatTable], Viewpoint],
        play: Callable[[Connection, RoomCommand], Awaitable[None]],
        work: WorkQueues,
    ) -> None:
        self.connection = connection
        self.work = work
        self.viewer = Viewer(self, aids)
        self.last_sent: Picture | None = None
        self._seat_table = seat_table
        self._surroundings = surroundings
        self._play = play
        self._updating: asyncio.Task[None] | None = None

    @property
    def table(self) -> Table:
        return self._seat_table.table

    @property
    def seat(self) -> Seat | None:
        return acting_seat(self.table, self.connection.seat)

    def surroundings(self) -> Viewpoint:
        return self._surroundings(self._seat_table)

    async def request(self, command: RoomCommand) -> None:
        await self._play(self.connection, command)

    async def off_loop(self, job: Callable[[], _T]) -> _T:
        return await self.work.searches.run(self.connection.peer.address, job)

    async def part_off_loop(self, job: Callable[[], _T]) -> _T:
        return await self.work.searches.run(self.connection.peer.address, job, Urgency.SOON)

    def update_coach(self, send_view: Callable[["Browser"], None]) -> None:
        """If the count or the facts are a row behind, start on them. A view follows."""
        if self._updating is None and self.viewer.coach.owes_update():
            self._updating = asyncio.create_task(self._update(send_view))

    def close(self) -> None:
        if self._updating is not None:
            self._updating.cancel()

    async def _update(self, send_view: Callable[["Browser"], None]) -> None:
        coach = self.viewer.coach
        try:
            # If a worker fails, the next view asks again.
            with suppress(MastermindError), speaking(self.connection.peer.language):
                while coach.owes_update():
                    await coach.update()
                send_view(self)
        except Exception as error:
            log_internal_error("Skipped a count of codes, or the facts", error)
        finally:
            self._updating = None
