"""A terminal as a viewer's device in a room: its front end, its session and its own notes."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple, TypeVar

from mastermind_client.network.address import Address
from mastermind_client.network.session import RoomSession
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.scenes import RoomScene
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.events import Event, RoundEnded, RoundStarted
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.web_address import KEY_IN_A_LINK
from mastermind_shared.room.local import acting_seat
from mastermind_shared.room.round import Round
from mastermind_shared.room.table import Table
from mastermind_shared.system.steady_time import steady_time
from mastermind_shared.view.analyst import Analyst
from mastermind_shared.view.coach import Aids
from mastermind_shared.view.pencil import Pencil
from mastermind_shared.view.room.build import view_of
from mastermind_shared.view.room.model import RoomView
from mastermind_shared.view.room.viewpoint import Phase, Viewpoint
from mastermind_shared.view.viewer import Viewer

_T = TypeVar("_T")

_LONGEST_WAIT_FOR_GRADES = 5.0
"""In seconds. The keyboard waits too, and a large board can take minutes."""


class Reviewed(NamedTuple):
    """Whose board was reviewed, in the round of which number."""

    round: int
    seat: Seat


class Terminal:
    """Handlers act on this. They change it or send a command, and the view follows by itself."""

    def __init__(self, ui: Frontend, session: RoomSession, name: str) -> None:
        self.ui = ui
        self.session = session
        self.name = name
        self.addresses: tuple[str, ...] = ()
        self.solo_caption = ""
        self.web_address: str | None = None
        self.viewer = Viewer(self, Aids())
        self.analyst: Analyst | None = Analyst(
            self.off_loop, on_progress=lambda: self.on_analysis(), on_fault=ui.report_fault
        )
        """None where nobody reads the grades, as in a bot's seat."""
        self.on_analysis: Callable[[], object] = self.view
        """Called when the view may have more grades in it. It must build the view."""
        self.is_in_front = False
        """Whether the room is the scene. Otherwise some other question may be."""
        self.phase = Phase.READY
        self.pencil = Pencil()
        self.reviewed: Reviewed | None = None
        self.exports: set[asyncio.Task[None]] = set()
        """Those that are still being worked out, while play goes on."""

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def seat(self) -> Seat | None:
        return acting_seat(self.table, self.session.seat)

    @property
    def big_screen_line(self) -> str | None:
        """For a club's leader, but not in a window that only watches, and may be on the wall."""
        key = self.session.screen_key
        if key is None or self.session.seat is None or not self.addresses:
            return None
        link = f"{self.web_address or self.addresses[0]}/watch{KEY_IN_A_LINK}{key}"
        return tr("For a big screen: {link}", link=link)

    async def request(self, command: RoomCommand) -> None:
        await self.session.request(command)

    async def off_loop(self, job: Callable[[], _T]) -> _T:
        return await asyncio.to_thread(job)

    part_off_loop = off_loop  # Nobody else waits here.

    def invite_to(self, addresses: Sequence[Address]) -> None:
        """Set where friends can reach the room, likeliest first, unless its server knows better."""
        if self.session.public_url is not None:
            with suppress(InvalidInput):
                addresses = [Address.parse(self.session.public_url)._replace(room=self.table.room)]
        self.addresses = tuple(str(address) for address in addresses)
        if self.session.has_page:
            self.web_address = addresses[0].web_address

    def latest_round(self) -> Round:
        round = self.table.round
        assert round is not None  # Or the action would not be on offer.
        return round

    def view(self) -> RoomView:
        return view_of(self.viewer.viewpoint())

    async def graded_view(self) -> RoomView:
        """The view, after a short wait for any grades that it lacks."""
        self.view()  # Building a view is what tells the analyst which results are wanted.
        if self.analyst is not None:
            await self.analyst.catch_up(_LONGEST_WAIT_FOR_GRADES)
        return self.view()

    def surroundings(self) -> Viewpoint:
        session = self.session
        return Viewpoint(
            table=session.table,
            seat=session.seat,
            presence=session.presence,
            now=steady_time() + session.clock_offset,
            connected=session.connected,
            addresses=self.addresses,
            solo_caption=self.solo_caption,
            web_address=self.web_address,
            phase=self.phase,
            pencil=self.pencil,
            findings=self.analyst,
            has_card=session.card is not None,
        )

    def scene(self) -> RoomScene:
        return RoomScene(self.view(), self.table.rules, self.session.clock_offset)

    @contextmanager
    def away_from_the_scene(self) -> Iterator[None]:
        """Within this block, changes in the room do not take the screen back."""
        self.is_in_front = False
        try:
            yield
        finally:
            self.is_in_front = True

    # The phase changes here, and nowhere else.

    def follow(self, event: Event) -> None:
        """Keep up with the room as its rounds start and end."""
        if isinstance(event, RoundStarted):
            self.pencil = Pencil()
            if self.phase is Phase.DECIDING:
                self.phase = Phase.OVERTAKEN
        elif isinstance(event, RoundEnded):
            self.face_result()

    def go_back(self) -> None:
        """Drop what rested on the events that the server has lost."""
        self.viewer.forget()
        self.reviewed = None
        self.face_result()

    def face_result(self) -> None:
        """Whoever played in a round that is now over is asked whether to play again."""
        round = self.table.round
        if round and round.over and round.includes(self.seat):
            self.phase = Phase.DECIDING
        else:
            self.phase = Phase.READY

    def decided_to_stay(self) -> None:
        self.phase = Phase.READY

    def moved(self) -> None:
        """A move in the next round is as good as a yes."""
        if self.phase is Phase.OVERTAKEN:
            self.phase = Phase.READY
