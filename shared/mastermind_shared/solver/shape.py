"""A board as the solver sees it: colors are numbers, and a clue is one small number."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from mastermind_shared.game.notation import possible_feedback
from mastermind_shared.game.rules import Rules, count_codes
from mastermind_shared.game.scoring import Code, Feedback, History

MOST_LISTED = 50_000
"""A board with more legal guesses than this is sampled, not listed."""

Pegs: TypeAlias = tuple[int, ...]
"""A code as color numbers: under the classic rules, "RRYB" is (0, 0, 1, 2)."""

Turns: TypeAlias = tuple[tuple[Pegs, int], ...]
"""The guesses so far, each with its clue as `Shape.clue` numbers it."""


class Shape(NamedTuple):
    """The part of the rules that play depends on. Rule sets of one shape share their strategies."""

    pegs: int
    colors: int
    repeats: bool = True
    """Whether a secret may repeat a color."""
    guess_repeats: bool = True
    """Whether a guess may repeat a color."""

    @classmethod
    def of(cls, rules: Rules) -> "Shape":
        return cls(rules.pegs, rules.colors, rules.repeats, rules.guess_repeats)

    @property
    def name(self) -> str:
        """What this shape's book is filed under, such as "4x6" or "4x10-distinct"."""
        size = f"{self.pegs}x{self.colors}"
        if self.repeats:
            return size
        if self.guess_repeats:
            return f"{size}-distinct-secrets"
        return f"{size}-distinct"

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

    def clue(self, exact: int, partial: int) -> int:
        """Both counts as one number: they are its two digits in base `pegs + 1`."""
        return exact * (self.pegs + 1) + partial

    def feedback(self, clue: int) -> Feedback:
        """The two counts that a clue's number stands for."""
        exact, partial = divmod(clue, self.pegs + 1)
        return Feedback(exact, partial)

    @property
    def winning_clue(self) -> int:
        """The clue that ends a game. No clue has a larger number."""
        return self.clue(exact=self.pegs, partial=0)


def to_pegs(rules: Rules, code: Code) -> Pegs:
    """A code's symbols as color numbers."""
    return tuple(map(rules.symbols.index, code))


def to_code(rules: Rules, pegs: Iterable[int]) -> Code:
    """Color numbers as a code's symbols."""
    return "".join(rules.symbols[color] for color in pegs)


def to_turns(rules: Rules, history: History) -> Turns:
    """A history in the solver's numbers, or `InvalidInput` if a guess or a clue is not allowed."""
    shape = Shape.of(rules)
    turns = []
    for guess, counts in history:
        pegs = to_pegs(rules, rules.parse(guess))
        feedback = possible_feedback(*counts, rules.pegs)
        turns.append((pegs, shape.clue(feedback.exact, feedback.partial)))
    return tuple(turns)
