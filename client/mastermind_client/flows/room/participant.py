"""This player's side of a room: the session, and the few things that only they know."""

import asyncio
from collections.abc import Sequence

from mastermind_client.network.address import Address
from mastermind_client.network.session import Session
from mastermind_client.ui.frontend import Frontend
from mastermind_client.ui.scenes import RoomScene
from mastermind_shared.protocol import WEB_FEATURE
from mastermind_shared.protocol.events import Event, RoundEnded, RoundStarted
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.system.steady_time import steady_time
from mastermind_shared.view.coach import Coach
from mastermind_shared.view.pencil import Pencil
from mastermind_shared.view.room.build import view_of
from mastermind_shared.view.room.model import RoomView
from mastermind_shared.view.room.viewpoint import Phase, Viewpoint


class Participant:
    """Handlers act on this. They change it or send a command, and the view follows by itself."""

    def __init__(
        self,
        ui: Frontend,
        session: Session,
        name: str,
        *,
        addresses: Sequence[str] = (),
    ) -> None:
        self.ui = ui
        self.session = session
        self.name = name
        self.addresses = tuple(addresses)
        self.solo_caption = "the code"
        self.web_address: str | None = None
        self.coach = Coach(session, off_loop=asyncio.to_thread)
        self.phase = Phase.READY
        self.focus: Seat | None = None
        self.pencil = Pencil()

    def invite_to(self, addresses: Sequence[Address]) -> None:
        """Set where friends can reach the room, likeliest first."""
        self.addresses = tuple(str(address) for address in addresses)
        if WEB_FEATURE in self.session.features:
            self.web_address = addresses[0].web_address

    def view(self) -> RoomView:
        session = self.session
        viewpoint = Viewpoint(
            table=session.table,
            seat=session.seat,
            presence=session.presence,
            now=steady_time() + session.clock_offset,
            connected=session.connected,
            addresses=self.addresses,
            solo_caption=self.solo_caption,
            web_address=self.web_address,
            phase=self.phase,
            focus=self.focus,
            pencil=self.pencil,
            counting=self.coach.counting,
            counts=self.coach.counts(),
            facts=self.coach.grid(),
            cited_rows=self.coach.cited_rows(),
        )
        return view_of(viewpoint)

    def scene(self) -> RoomScene:
        return RoomScene(self.view(), self.session.table.rules, self.session.clock_offset)

    # The phase changes here, and nowhere else.

    def follow(self, event: Event) -> None:
        """Keep up with the room as its rounds start and end."""
        if isinstance(event, RoundStarted):
            self.focus = None
            self.pencil = Pencil()
            if self.phase is Phase.DECIDING:
                self.phase = Phase.OVERTAKEN
        elif isinstance(event, RoundEnded):
            self.face_result()

    def go_back(self) -> None:
        """Drop what rested on the events that the server has lost."""
        self.focus = None
        self.coach.forget()
        self.face_result()

    def face_result(self) -> None:
        """Whoever played in a round that is now over is asked whether to play again."""
        round = self.session.table.round
        if round and round.over and round.includes(self.session.seat):
            self.phase = Phase.DECIDING
        else:
            self.phase = Phase.READY

    def decided_to_stay(self) -> None:
        self.phase = Phase.READY

    def moved(self) -> None:
        """A move in the next round is as good as a yes."""
        if self.phase is Phase.OVERTAKEN:
            self.phase = Phase.READY
