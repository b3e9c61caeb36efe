"""The one door through which every card comes in."""

from mastermind_server.people.cards import Cards, Holder
from mastermind_server.presence.viewers import Peer


class CardChecks:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards

    async def holder(self, typed: str | None, peer: Peer) -> Holder:
        """Whose card this is, or a `Refusal`. Someone who brings none is given one."""
        if typed is None:
            return self._cards.new()
        return self._cards.holder(typed)
