"""What a review finds. It is apart from the search, so that reading one loads no NumPy."""

from typing import NamedTuple

from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.solver.advice import Count


class GuessVerdict(NamedTuple):
    """The verdict on one guess."""

    turn: int
    """Its row on the board, from 1."""
    guess: Code
    feedback: Feedback
    before: Count
    """How many codes fitted before it."""
    after: Count
    """How many fit after its clue."""
    possible: bool
    """Whether it could have been the secret."""
    best: Code
    """The best guess there, which is this one if none is better."""
    best_possible: bool
    """Whether that could have been the secret. If not, it is a probe."""
    lost: float
    """How many more guesses it needs than the best, on average. Near the limit, it is the share
    of the best guess's chance to win in time that it gives away, if that is more."""
    luck: float
    """How many guesses its clue saved, against an average clue."""
    is_last: bool = False
    """Whether the limit allowed no guess after it."""
    risky: bool = False
    """Whether it was less likely than the best guess to win in time."""


class GameVerdict(NamedTuple):
    """The verdict on a game."""

    steps: list[GuessVerdict]
    par: float
    """The mean number of guesses with best play."""
    exact: bool
    """True if the figures are worked out, and False if they are estimates."""
