"""Mastermind's public API. The `mastermind_*` packages behind it are internal."""

from typing import TYPE_CHECKING

from mastermind.api.advice import suggest
from mastermind.api.scoring import score
from mastermind_shared.errors import (
    ConnectionFailed,
    Contradiction,
    InvalidClue,
    InvalidCode,
    InvalidRules,
    MastermindError,
    ProtocolError,
    Refusal,
)
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Feedback

if TYPE_CHECKING:
    from mastermind.session import Session, connect, create_room

__version__ = "1.7.0"

__all__ = [
    "ConnectionFailed",
    "Contradiction",
    "Feedback",
    "InvalidClue",
    "InvalidCode",
    "InvalidRules",
    "MastermindError",
    "ProtocolError",
    "Refusal",
    "Rules",
    "Session",
    "connect",
    "create_room",
    "score",
    "suggest",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The network code loads only when it is asked for."""
        if name not in __all__:
            raise AttributeError(f"module 'mastermind' has no attribute {name!r}")
        from mastermind import session

        return getattr(session, name)
