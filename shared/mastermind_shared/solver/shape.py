"""A board as the solver sees it: colors are numbers, and a clue is one small number."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from mastermind_shared.game.game import Game
from mastermind_shared.game.rows import checked_rows
from mastermind_shared.game.rules import Rules, count_codes
from mastermind_shared.game.scoring import MARKS, Code, Feedback, History, MarkedFeedback

MOST_LISTED = 50_000
"""A board with more legal guesses than this is sampled, not listed."""

_MARKS_BY_DIGIT = MARKS[::-1]
"""In the number of a clue by place, a miss is 0, a partial match 1, and an exact one 2."""

PegNumbers: TypeAlias = tuple[int, ...]
"""A code as color numbers: under the classic rules, "RRYB" is (0, 0, 1, 2)."""

Turns: TypeAlias = tuple[tuple[PegNumbers, int], ...]
"""The guesses so far, each with its clue as `Shape.clue` numbers it."""


class Shape(NamedTuple):
    """The part of a game that play depends on. Games of one shape share their strategies."""

    pegs: int
    colors: int
    repeats: bool = True
    """Whether a secret may repeat a color."""
    guess_repeats: bool = True
    """Whether a guess may repeat a color."""
    places: bool = False
    """Whether a clue marks each place."""
    hard: bool = False
    """Whether every guess must fit the clues so far."""

    @classmethod
    def of(cls, game: Game) -> "Shape":
        rules = game.rules
        return cls(
            pegs=rules.pegs,
            colors=rules.colors,
            repeats=rules.repeats,
            guess_repeats=rules.guess_repeats,
            places=rules.clues == "places",
            hard=game.hard,
        )

    @property
    def name(self) -> str:
        """What this shape's book is filed under, such as "4x6" or "4x10-distinct"."""
        parts = [f"{self.pegs}x{self.colors}"]
        if not self.repeats:
            parts.append("distinct-secrets" if self.guess_repeats else "distinct")
        if self.places:
            parts.append("places")
        if self.hard:
            parts.append("hard")
        return "-".join(parts)

    @property
    def guess_count(self) -> int:
        """How many legal guesses there are."""
        return count_codes(self.pegs, self.colors, self.guess_repeats)

    @property
    def secret_count(self) -> int:
        """How many legal secrets there are."""
        return count_codes(self.pegs, self.colors, self.repeats)

    @property
    def listed(self) -> bool:
        """Whether there are few enough guesses to try them all."""
        return self.guess_count <= MOST_LISTED

    def clue(self, feedback: Feedback) -> int:
        """A clue as one number.

        Counts are its two digits in base `pegs + 1`. Marks are its digits in base 3.
        """
        if feedback.marks is None:
            return feedback.exact * (self.pegs + 1) + feedback.partial
        number = 0
        for mark in feedback.marks:
            number = number * len(MARKS) + _MARKS_BY_DIGIT.index(mark)
        return number

    def feedback(self, clue: int) -> Feedback:
        """The clue that a number stands for."""
        if self.places:
            return MarkedFeedback(self.marks(clue))
        exact, partial = divmod(clue, self.pegs + 1)
        return Feedback(exact, partial)

    def marks(self, clue: int) -> str:
        """The marks that the number of a clue by place stands for."""
        marks = ""
        for _ in range(self.pegs):
            clue, digit = divmod(clue, len(MARKS))
            marks = _MARKS_BY_DIGIT[digit] + marks
        return marks

    @property
    def winning_clue(self) -> int:
        """The clue that ends a game. No clue has a larger number."""
        if self.places:
            return int(len(MARKS) ** self.pegs) - 1
        return self.pegs * (self.pegs + 1)


def to_pegs(rules: Rules, code: Code) -> PegNumbers:
    """A code's symbols as color numbers."""
    return tuple(map(rules.symbols.index, code))


def to_code(rules: Rules, pegs: Iterable[int]) -> Code:
    """Color numbers as a code's symbols."""
    return "".join(rules.symbols[color] for color in pegs)


def to_turns(rules: Rules, history: History) -> Turns:
    """A history in the solver's numbers, or `InvalidInput` if a guess or a clue is not allowed."""
    shape = Shape.of(Game(rules))
    rows = checked_rows(rules, history)
    return tuple((to_pegs(rules, guess), shape.clue(feedback)) for guess, feedback in rows)
