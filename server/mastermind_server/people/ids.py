"""The ids of challenges, clubs and homework, which nobody can guess."""

from hashlib import sha256
from secrets import token_hex

from mastermind_shared.protocol.cards import CARD_CHARACTERS

_LENGTH = 12
"""So many characters make 54 bits."""


def new_id(card: str, key: str) -> str:
    """With a key it is the same each time, so that a command that comes twice makes one."""
    digest = sha256(f"{card} {key or token_hex()}".encode()).digest()
    return "".join(CARD_CHARACTERS[byte % len(CARD_CHARACTERS)] for byte in digest[:_LENGTH])


def tidy_id(typed: str) -> str:
    """Empty if it is no id. A chat program may take a full stop into the link."""
    id = typed.strip().rstrip(".,;:!?)").upper()
    return id if len(id) == _LENGTH and set(id) <= set(CARD_CHARACTERS) else ""
