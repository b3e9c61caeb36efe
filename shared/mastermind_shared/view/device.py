"""What a viewer needs from wherever it runs."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Table
from mastermind_shared.view.room.viewpoint import Viewpoint

_T = TypeVar("_T")


class Device(Protocol):
    """A terminal, or the server on behalf of a browser."""

    @property
    def table(self) -> Table: ...

    @property
    def seat(self) -> Seat | None:
        """The one that it plays as now, which changes if the device is passed round."""

    def surroundings(self) -> Viewpoint:
        """The room as it is known here, with nothing that the viewer has asked to see."""

    async def request(self, command: RoomCommand) -> None:
        """Have the room carry out a command, or raise its `Refusal`."""

    async def off_loop(self, job: Callable[[], _T], /) -> _T:
        """Run a slow job somewhere other than on the event loop. It may be pickled for that."""

    async def part_off_loop(self, job: Callable[[], _T], /) -> _T:
        """The same for a part of something long, which lets other people's hints go first."""
