"""A board as the solver sees it: colors are numbers, and a clue is one small number."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from mastermind_shared.game.notation import possible_feedback
from mastermind_shared.game.rules import Rules, count_codes
from mastermind_shared.game.scoring import Code, Feedback, History

MOST_LISTED = 50_000

Pegs: TypeAlias = tuple[int, ...]
Rows: TypeAlias = tuple[tuple[Pegs, int], ...]
"""The guesses so far, each with its clue."""


class Shape(NamedTuple):
    """All that play depends on. Rule sets of one shape share their strategies."""

    pegs: int
    colors: int
    repeats: bool = True
    guess_repeats: bool = True

    @classmethod
    def of(cls, rules: Rules) -> "Shape":
        return cls(rules.pegs, rules.colors, rules.repeats, rules.guess_repeats)

    @property
    def name(self) -> str:
        kind = "" if self.repeats else "-distinct-secrets" if self.guess_repeats else "-distinct"
        return f"{self.pegs}x{self.colors}{kind}"

    @property
    def guesses(self) -> int:
        """How many legal guesses there are."""
        return count_codes(self.pegs, self.colors, self.guess_repeats)

    @property
    def secrets(self) -> int:
        return count_codes(self.pegs, self.colors, self.repeats)

    @property
    def listed(self) -> bool:
        """Whether there are few enough guesses to try them all."""
        return self.guesses <= MOST_LISTED

    def clue(self, exact: int, partial: int) -> int:
        """A peg adds 1 if its color matches anywhere, and `pegs` more if it matches in place."""
        return exact * self.pegs + exact + partial

    def feedback(self, clue: int) -> Feedback:
        return Feedback(*divmod(clue, self.pegs + 1))

    @property
    def win(self) -> int:
        """The clue that ends a game, and the largest."""
        return self.clue(self.pegs, 0)


def to_pegs(rules: Rules, code: Code) -> Pegs:
    return tuple(map(rules.symbols.index, code))


def to_code(rules: Rules, pegs: Iterable[int]) -> Code:
    return "".join(rules.symbols[color] for color in pegs)


def to_rows(rules: Rules, history: History) -> Rows:
    """It refuses a guess or a clue that the rules do not allow."""
    shape = Shape.of(rules)
    return tuple(
        (to_pegs(rules, rules.parse(guess)), shape.clue(*possible_feedback(*clue, rules.pegs)))
        for guess, clue in history
    )
