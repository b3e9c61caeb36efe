"""Mastermind's public API. The `mastermind_*` packages behind it are internal."""

from mastermind_shared.errors import (
    Contradiction,
    InvalidClue,
    InvalidCode,
    InvalidRules,
    MastermindError,
)
from mastermind_shared.rules import Rules
from mastermind_shared.scoring import Feedback, score
from mastermind_shared.solver import suggest

__version__ = "1.0.0"

__all__ = [
    "Contradiction",
    "Feedback",
    "InvalidClue",
    "InvalidCode",
    "InvalidRules",
    "MastermindError",
    "Rules",
    "score",
    "suggest",
]
