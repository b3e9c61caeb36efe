"""The one scorer that serves every rule set, and the clues that it gives."""

import operator
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from mastermind_shared.errors import InvalidCode

Code: TypeAlias = str
"""One symbol per peg, such as "RWGG" or "043"."""

ClueKind: TypeAlias = Literal["counts", "places"]
"""Whether a clue only counts the matches, or gives each place its own mark."""

EXACT_MARK = "x"
PARTIAL_MARK = "o"
MISS_MARK = "-"
MARKS = EXACT_MARK + PARTIAL_MARK + MISS_MARK


class Feedback(NamedTuple):
    """How many pegs are right and in place, and how many are right but elsewhere."""

    exact: int
    partial: int

    @property
    def marks(self) -> str | None:
        """A mark for each place, such as "x-o-", or None if the clue has only its counts."""
        return None


class MarkedFeedback(Feedback):
    """A clue by place. It is still the pair of its counts, so code that knows only those works.

    Two clues by place are equal if their marks are. Against any other pair, the counts decide.
    """

    _marks: str

    def __new__(cls, marks: str) -> "MarkedFeedback":
        clue = super().__new__(cls, marks.count(EXACT_MARK), marks.count(PARTIAL_MARK))
        clue._marks = marks
        return clue

    @property
    def marks(self) -> str:
        return self._marks

    def __eq__(self, other: object) -> bool:
        if isinstance(other, MarkedFeedback):
            return self.marks == other.marks
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = Feedback.__hash__

    def __reduce__(self) -> tuple[type["MarkedFeedback"], tuple[str]]:
        return MarkedFeedback, (self.marks,)

    def __repr__(self) -> str:
        return f"Feedback(exact={self.exact}, partial={self.partial}, marks={self.marks!r})"


History: TypeAlias = Sequence[tuple[Code, tuple[int, int]]]
"""The guesses so far, each with its feedback. With clues by place, that is `MarkedFeedback`."""


def feedback_of(exact: int, partial: int, marks: str | None) -> Feedback:
    """A clue from the three fields that messages and files hold it in."""
    if marks is None:
        return Feedback(exact, partial)
    return MarkedFeedback(marks)


def score(secret: Code, guess: Code, clues: ClueKind = "counts") -> Feedback:
    """Score a guess: exact matches first, then partial ones, with no peg counted twice."""
    if len(secret) != len(guess):
        raise InvalidCode(f"{guess!r} has {len(guess)} pegs, but the secret has {len(secret)}.")
    if clues == "places":
        return MarkedFeedback(_marks_by_place(secret, guess))
    exact = sum(map(operator.eq, secret, guess))
    unmatched = secret
    for symbol in guess:
        unmatched = unmatched.replace(symbol, "", 1)
    matched_anywhere = len(secret) - len(unmatched)
    return Feedback(exact, matched_anywhere - exact)


def _marks_by_place(secret: Code, guess: Code) -> str:
    """Where a guess has a symbol too often, its partial matches are the ones on the left."""
    unmatched = [hidden for hidden, played in zip(secret, guess, strict=True) if hidden != played]
    marks = ""
    for hidden, played in zip(secret, guess, strict=True):
        if hidden == played:
            marks += EXACT_MARK
        elif played in unmatched:
            unmatched.remove(played)
            marks += PARTIAL_MARK
        else:
            marks += MISS_MARK
    return marks


def misfits(code: Code, history: History) -> list[int]:
    """The rows, counted from 1, whose clue would differ if `code` were the secret."""
    rows = []
    for row, (guess, clue) in enumerate(history, start=1):
        if isinstance(clue, MarkedFeedback):
            fits = score(code, guess, "places") == clue
        else:
            fits = score(code, guess) == tuple(clue)
        if not fits:
            rows.append(row)
    return rows
