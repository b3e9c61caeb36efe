"""Someone who has shown their card, and what it takes to answer them."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple, TypeVar

from mastermind_server.clock import Clock
from mastermind_server.people.cards import Cards, Holder
from mastermind_server.people.keeper import Keeper
from mastermind_server.presence.connections import Peer
from mastermind_server.storage.records import RecordId, Records
from mastermind_server.views.downloads import board_count_for
from mastermind_server.work.queue import Urgency, WorkQueues
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import Message

_T = TypeVar("_T")


class Caller(NamedTuple):
    holder: Holder
    peer: Peer
    keeper: Keeper
    work: WorkQueues
    clock: Clock
    cards: Cards
    upload: bytes
    """The file that their connection has sent."""

    @property
    def today(self) -> date:
        """Where the server is."""
        return date.fromtimestamp(self.clock.now())

    @property
    def person(self) -> str:
        return self.holder.person

    @property
    def records(self) -> Records:
        return self.keeper.records

    async def paperwork(self, job: Callable[[], _T]) -> _T:
        """For a job that searches nothing, and uses what cannot be pickled cheaply."""
        return await self.work.paperwork.run(self.peer.address, job)

    async def search(self, job: Callable[[], _T]) -> _T:
        """For a slow job that can be pickled. Hints and moves go first."""
        return await self.work.searches.run(self.peer.address, job, Urgency.SOON)

    async def grade_all(self, boards: Mapping[RecordId, int]) -> bool:
        """As `KeptGrading.finish`. They are told how far it has come."""
        return await self.keeper.grading.finish(
            boards, self.peer.address, board_count_for(self.peer)
        )

    async def send(self, reply: Message) -> None:
        await self.peer.write_large(encode(reply))

    async def send_made(self, make: Callable[[], Message]) -> None:
        """For a reply that takes time to make, or to encode."""
        await self.peer.write_large(await self.paperwork(lambda: encode(make())))
