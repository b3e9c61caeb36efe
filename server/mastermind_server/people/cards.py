"""Giving out cards, and knowing them again without having stored any.

A card is a random part, a stamp that only this server's key makes of it, and a last character
that catches slips of the finger. A card from another server lacks the stamp.
"""

import hmac
from secrets import choice
from typing import NamedTuple

from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.cards import (
    CARD_CHARACTERS,
    CARD_LENGTH,
    person_id,
    tidy_card,
    written_card,
)
from mastermind_shared.protocol.fields import PersonId

_RANDOM_LENGTH = 12
"""So many characters make 54 bits."""
_STAMP_LENGTH = CARD_LENGTH - _RANDOM_LENGTH - 1


class Holder(NamedTuple):
    """Someone with a card of this server's."""

    card: str
    person: PersonId
    is_new: bool
    """Whether they brought none, and have just been given it."""

    def __repr__(self) -> str:
        return f"Holder(person={self.person!r})"  # No traceback may show the card.


class Cards:
    """Every hash here is part of a stored format: people's records are filed under them."""

    def __init__(self, key: bytes) -> None:
        self._key = key
        self.server_id = self._hash("server").hex()[:16]
        """It is public, and tells this server's cards from another's at the same address."""

    def new(self) -> Holder:
        random_part = "".join(choice(CARD_CHARACTERS) for _ in range(_RANDOM_LENGTH))
        card = self._stamped(random_part)
        return Holder(card, self._person_of(card), is_new=True)

    def holder(self, typed: str) -> Holder:
        """Whose card this is, or a `Refusal`."""
        card = tidy_card(typed)
        random_part = card.replace("-", "")[:_RANDOM_LENGTH]
        if not hmac.compare_digest(card, self._stamped(random_part)):
            raise Refusal(
                "bad_card",
                "That card is not from this server. A card works only where it was given out.",
            )
        return Holder(card, self._person_of(card), is_new=False)

    def token_of(self, holder: Holder, room: str) -> str:
        """The token of a card's seat in a room. It is the same on every device."""
        return self._hash(f"token {holder.card} {room}").hex()[:48]

    def _person_of(self, card: str) -> PersonId:
        return person_id(self.server_id, self._hash(f"person {card}").hex()[:32])

    def _stamped(self, random_part: str) -> str:
        number = int.from_bytes(self._hash(f"stamp {random_part}"))
        stamp = ""
        for _ in range(_STAMP_LENGTH):
            number, index = divmod(number, len(CARD_CHARACTERS))
            stamp += CARD_CHARACTERS[index]
        return written_card(random_part + stamp)

    def _hash(self, text: str) -> bytes:
        return hmac.digest(self._key, text.encode(), "sha256")
