"""Giving out cards, and knowing them again without having stored any.

A card is a random part, a stamp that only this server's key makes of it, and a last character
that catches slips of the finger. A card from another server lacks the stamp. The cards that clubs
give out have the next stamp up, and work only while a record says whom they stand for.
"""

import hmac
from secrets import choice
from typing import NamedTuple

from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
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
_KEY_LENGTH = 12


class ClubPass(NamedTuple):
    """What a club's room is told of someone whom it is to let in."""

    leads: bool
    team: int = 0


class Holder(NamedTuple):
    """Someone with a card of this server's."""

    card: str
    person: PersonId
    is_new: bool
    """Whether they brought none, and have just been given it."""
    card_hash: str = ""
    """Only of a card that a club gave out. Its note then gives the `person`, and the `club`."""
    club: str = ""
    until: float | None = None
    """When a card that is only lent stops working."""
    club_pass: ClubPass | None = None
    """Given at the door of a club's room."""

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
        if hmac.compare_digest(card, self._stamped(random_part, is_from_a_club=True)):
            return Holder(card, person="", is_new=False, card_hash=self._person_of(card))
        if not hmac.compare_digest(card, self._stamped(random_part)):
            raise Refusal(
                "bad_card",
                tr("That card is not from this server. A card works only where it was given out."),
            )
        return Holder(card, self._person_of(card), is_new=False)

    def for_member(self, leader: Holder, seed: str) -> Holder:
        """The same leader's card makes it again, so it can be printed twice and is never stored."""
        random_part = _characters(self._number(f"member {leader.card} {seed}"), _RANDOM_LENGTH)
        return self.holder(self._stamped(random_part, is_from_a_club=True))

    def screen_key(self, club: str, room: str) -> str:
        return _characters(self._number(f"screen {club} {room}"), _KEY_LENGTH)

    def hash_of(self, invitation_key: str) -> str:
        return self._hash(f"invitation {invitation_key}").hex()[:32]

    def token_of(self, holder: Holder, room: str) -> str:
        """The token of a card's seat in a room. It is the same on every device.

        That of a lent card says when it ends. Its hash is stored whole, so that cannot be changed.
        """
        token = self._hash(f"token {holder.card} {room}").hex()[:48]
        return token if holder.until is None else f"{token}.{holder.until:.0f}"

    def _person_of(self, card: str) -> PersonId:
        return person_id(self.server_id, self._hash(f"person {card}").hex()[:32])

    def _stamped(self, random_part: str, *, is_from_a_club: bool = False) -> str:
        number = self._number(f"stamp {random_part}") + (1 if is_from_a_club else 0)
        return written_card(random_part + _characters(number, _STAMP_LENGTH))

    def _number(self, text: str) -> int:
        return int.from_bytes(self._hash(text))

    def _hash(self, text: str) -> bytes:
        return hmac.digest(self._key, text.encode(), "sha256")


def has_run_out(token: str, now: float) -> bool:
    """For a token that is known to be a seat's."""
    _, _, until = token.partition(".")
    return bool(until) and int(until) < now


def _characters(number: int, length: int) -> str:
    text = ""
    for _ in range(length):
        number, index = divmod(number, len(CARD_CHARACTERS))
        text += CARD_CHARACTERS[index]
    return text
