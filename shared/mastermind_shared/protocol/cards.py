"""How a card is written. A card is a secret that stands for one person on one server.

Its last character is worked out from the others, so that any one wrong character, and any two
that have changed places, are noticed without asking the server.
"""

import unicodedata
from urllib.parse import unquote

from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import PersonId
from mastermind_shared.text import quoted

CARD_CHARACTERS = "2346789CDFHJKMNPQRTVWXY"
"""None looks like another, and with no vowels they spell nothing. Their number is a prime."""
CARD_LENGTH = 16
IN_A_LINK = "#card="
"""What comes before a card in a link. A browser sends no server what follows the `#`."""
_GROUP = 4


def person_id(server: str, card_hash: str) -> PersonId:
    return f"{server}.{card_hash}"


def server_of(person: PersonId) -> str:
    """One human has another card, and so another id, at each server."""
    return person.partition(".")[0]


def written_card(characters: str) -> str:
    """The card that begins with these characters, which are all but its last."""
    values = [CARD_CHARACTERS.index(character) for character in characters]
    total = sum(place * value for place, value in enumerate(values, start=1))
    characters += CARD_CHARACTERS[total % len(CARD_CHARACTERS)]
    return "-".join(characters[start : start + _GROUP] for start in range(0, CARD_LENGTH, _GROUP))


def is_card(text: str) -> bool:
    """For a box that is not meant for a card, and would give it away."""
    try:
        tidy_card(text)
    except Refusal:
        return False
    return True


def tidy_card(typed: str) -> str:
    """A card in its usual spelling, from any case and spacing, or from a link that holds it.

    A `Refusal` never quotes what was typed, which may be very nearly a secret.
    """
    _link, _mark, text = unquote(typed).upper().rpartition(IN_A_LINK.upper())
    characters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text)))
    if len(characters) != CARD_LENGTH:
        why = tr(
            "A card has {wanted} letters and digits, and that has {given}. "
            "Check it, and try again.",
            wanted=CARD_LENGTH,
            given=len(characters),
        )
        raise Refusal("bad_card", why)
    for character in characters:
        if character not in CARD_CHARACTERS:
            why = tr("No card has {sign} in it. Check it, and try again.", sign=quoted(character))
            raise Refusal("bad_card", why)
    card = written_card(characters[:-1])
    if card[-1] != characters[-1]:
        raise Refusal(
            "bad_card", tr("Something in that card is mistyped. Check it, and try again.")
        )
    return card
