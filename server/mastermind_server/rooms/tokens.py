"""The tokens with which players resume their seats. Only their hashes are kept."""

import hashlib
from collections.abc import Mapping

from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import Seat


def hash_token(token: str) -> str:
    """The form that is stored. A token cannot be guessed, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def token_is_void() -> Refusal:
    return Refusal("bad_token", tr("That seat is no longer yours. Join the room afresh."))


def seat_of_token(token: str, token_hashes: Mapping[Seat, str]) -> Seat | None:
    shown = hash_token(token)
    for seat, held in token_hashes.items():
        if held == shown:
            return seat
    return None
