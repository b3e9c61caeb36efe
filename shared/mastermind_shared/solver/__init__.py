"""The computer as code-breaker. NumPy loads only when a game leaves the books."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History, misfits
from mastermind_shared.solver.books import prepared_move
from mastermind_shared.solver.shape import Shape, to_code, to_rows
from mastermind_shared.text import quoted

if TYPE_CHECKING:
    from mastermind_shared.solver.review import Review

HEURISTICS = ("knuth", "expected", "parts", "entropy", "first", "random")
STRATEGY_NAMES = ("best", *HEURISTICS, "normal", "easy")
MOST_EFFORT = 100


class Count(NamedTuple):
    """A number of codes."""

    number: int
    exact: bool = True

    def __str__(self) -> str:
        return f"{self.number:,}" if self.exact else f"about {int(float(f'{self.number:.2g}')):,}"


class Advice(NamedTuple):
    """A guess, and what the solver knew when it chose it."""

    guess: Code
    remaining: Count
    probe: bool
    """Whether the guess cannot be the secret."""


def suggest(
    rules: Rules,
    history: History = (),
    strategy: str = "best",
    *,
    effort: int = 1,
    seed: str | int | None = None,
) -> Code:
    """The next guess after these guesses and their feedback, or `Contradiction` if no code fits.

    `effort` multiplies the work that a move may take. `seed` fixes the strategies that use chance.
    """
    if strategy not in STRATEGY_NAMES:
        names = ", ".join(STRATEGY_NAMES)
        raise InvalidInput(f"There is no strategy {quoted(str(strategy))}. Choose from {names}.")
    if not 1 <= effort <= MOST_EFFORT:
        raise InvalidInput(f"The effort must be from 1 to {MOST_EFFORT}, not {effort}.")
    shape, rows = Shape.of(rules), to_rows(rules, history)
    if strategy == "best" and (move := prepared_move(shape, rows)):
        return to_code(rules, move)
    from mastermind_shared.solver.position import Position
    from mastermind_shared.solver.strategies import STRATEGIES

    position, dice = (
        Position(shape, rows, effort),
        Random(None if seed is None else f"{seed}{rows}"),
    )
    position.fits()  # Even a strategy that forgets clues must notice a contradiction.
    return to_code(rules, STRATEGIES[strategy](position, dice))


def count_fits(rules: Rules, history: History) -> Count:
    """How many codes fit every clue, or `Contradiction` if none does."""
    if not history:
        return Count(rules.size)
    from mastermind_shared.solver.position import Position

    fits = Position(Shape.of(rules), to_rows(rules, history)).fits()
    return Count(fits.size, fits.counted)


def advise(rules: Rules, history: History, strategy: str = "best") -> Advice:
    guess = suggest(rules, history, strategy)
    return Advice(guess, count_fits(rules, history), not could_be(rules, history, guess))


def could_be(rules: Rules, history: History, code: Code) -> bool:
    """Whether a guess might still be the secret."""
    return not misfits(code, history) and (rules.repeats or len(set(code)) == len(code))


def review_game(rules: Rules, history: History) -> "Review":
    from mastermind_shared.solver.review import review

    return review(rules, history)
