"""The one door through which every card comes in, and what slows down whoever guesses at them.

To refuse every card from an address that has had too many wrong ones would let one nuisance shut
a school out. To refuse only the wrong ones would slow nobody. So there every answer waits, right
or wrong, and hanging up early tells a guesser nothing.
"""

import asyncio
from weakref import WeakKeyDictionary

from mastermind_server.clock import Clock
from mastermind_server.people.cards import Cards, Holder
from mastermind_server.presence.connections import Peer
from mastermind_server.rooms.attempts import (
    FREE_PER_ADDRESS,
    FREE_PER_PERSON,
    Attempts,
    LocalAttempts,
    Tries,
    connection_name,
)
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr

SECONDS_TO_WAIT = 3.0


class CardChecks:
    def __init__(self, cards: Cards, attempts: Attempts, clock: Clock) -> None:
        self._cards = cards
        self._clock = clock
        self._attempts = attempts
        self._of_connections = LocalAttempts(clock)
        """A connection stays at one node, so the others need not hear of it."""
        self._accepted: WeakKeyDictionary[Peer, Holder] = WeakKeyDictionary()
        """The last right card on each connection. It never has to wait again."""

    async def holder(self, typed: str | None, peer: Peer) -> Holder:
        """Whose card this is, or a `Refusal`. Someone who brings none is given one."""
        if typed is None:
            return self._cards.new()
        of_connection = Tries(connection_name(peer), FREE_PER_PERSON)
        of_address = Tries(f"cards:{peer.address}", FREE_PER_ADDRESS)
        if not await self._of_connections.spend(of_connection):
            raise _too_many()
        try:
            holder = self._cards.holder(typed)
        except Refusal:
            if await self._attempts.spend(of_address):
                raise
            await self._wait(peer)
            raise _too_many() from None
        await self._of_connections.refund(of_connection)
        if holder != self._accepted.get(peer) and not await self._attempts.has_left(of_address):
            await self._wait(peer)
        self._accepted[peer] = holder
        return holder

    async def _wait(self, peer: Peer) -> None:
        over = asyncio.Event()
        self._clock.call_later(SECONDS_TO_WAIT, over.set)
        await over.wait()
        if not await peer.drain():
            raise Refusal("not_in_room", tr("The connection ended before the card was checked."))


def _too_many() -> Refusal:
    return Refusal(
        "too_many_attempts", tr("Too many wrong cards. Check yours, and wait ten seconds.")
    )
