"""The one scorer that serves every rule set."""

import operator
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from mastermind_shared.errors import InvalidCode

Code: TypeAlias = str
"""One symbol per peg, such as "RWGG" or "043"."""


class Feedback(NamedTuple):
    """How many pegs are right and in place, and how many are right but elsewhere."""

    exact: int
    partial: int


History: TypeAlias = Sequence[tuple[Code, tuple[int, int]]]
"""The guesses so far, each with its feedback."""


def score(secret: Code, guess: Code) -> Feedback:
    """Score a guess: exact matches first, then partial ones, with no peg counted twice."""
    if len(secret) != len(guess):
        raise InvalidCode(f"{guess!r} has {len(guess)} pegs, but the secret has {len(secret)}.")
    exact = sum(map(operator.eq, secret, guess))
    unmatched = secret
    for symbol in guess:
        unmatched = unmatched.replace(symbol, "", 1)
    matched_anywhere = len(secret) - len(unmatched)
    return Feedback(exact, matched_anywhere - exact)


def misfits(code: Code, history: History) -> list[int]:
    """The rows, counted from 1, whose clue would differ if `code` were the secret."""
    rows = []
    for row, (guess, clue) in enumerate(history, start=1):
        if score(code, guess) != tuple(clue):
            rows.append(row)
    return rows
