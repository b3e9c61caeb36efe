"""What the solver tells a player: which guess to make next, and how many codes are left.

The modules that need NumPy are imported inside the functions, so that a book's move is quick.
"""

from random import Random, getrandbits
from typing import NamedTuple

from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History, misfits
from mastermind_shared.language import number, tr
from mastermind_shared.solver.books import prepared_move
from mastermind_shared.solver.shape import Shape, Turns, to_code, to_turns

STRATEGY_NAMES = (
    "best",
    "knuth",
    "expected",
    "parts",
    "entropy",
    "first",
    "random",
    "normal",
    "easy",
)
MOST_EFFORT = 100
NEAR_THE_LIMIT = 4
"""With this many guesses left or fewer, winning in time comes before winning soon."""
NO_LIMIT = 0
"""As a number of guesses left: a game that is played on past its limit has none."""
_HALVES_WITHIN_REACH = 10_000_000


class Count(NamedTuple):
    """A number of codes. It prints as "1,296" or, if it is an estimate, as "about 1,300"."""

    number: int
    exact: bool = True

    def __str__(self) -> str:
        if self.exact:
            return number(self.number)
        to_two_figures = float(f"{self.number:.2g}")
        return tr("about {number}", number=number(round(to_two_figures)))


class Advice(NamedTuple):
    """A guess, and what the solver knew when it chose it."""

    guess: Code
    remaining: Count
    """How many codes fit before the guess."""
    probe: bool
    """Whether the guess cannot be the secret, and is played only for its clue."""


def suggest(
    game: Game,
    history: History = (),
    strategy: str = "best",
    *,
    effort: int = 1,
    seed: str | int | None = None,
    guesses_left: int | None = None,
) -> Code:
    """The next guess after these guesses and their feedback, or `Contradiction` if no code fits.

    `mastermind.suggest` checks and explains the arguments.
    """
    rules, shape = game.rules, Shape.of(game)
    turns = to_turns(rules, history)
    left = if_near(rules.guesses - len(turns) if guesses_left is None else guesses_left)
    if strategy == "best" and left is None:
        prepared = prepared_move(shape, turns)
        if prepared is not None:
            return to_code(rules, prepared)

    from mastermind_shared.solver.fits.position import Position
    from mastermind_shared.solver.strategies import STRATEGIES

    position = Position(shape, turns, effort, left)
    position.fits()  # Even a strategy that forgets clues must notice a contradiction.
    guess = STRATEGIES[strategy](position, _dice_for(turns, seed))
    return to_code(rules, guess)


def if_near(guesses_left: int) -> int | None:
    """The guesses left, if they are few enough to matter."""
    return guesses_left if NO_LIMIT < guesses_left <= NEAR_THE_LIMIT else None


def _dice_for(turns: Turns, seed: str | int | None) -> Random:
    """Chance for one move. The turns are part of the seed, so that each move gets other rolls."""
    if seed is None:
        # Drawn from Python's own generator, which the arena seeds for a bot.
        return Random(getrandbits(64))
    return Random(f"{seed}{turns}")


def count_fits(rules: Rules, history: History) -> Count:
    """How many codes fit every clue, or `Contradiction` if none does."""
    if not history:
        return Count(rules.size)

    from mastermind_shared.solver.fits.position import Position

    fits = Position(Shape.of(Game(rules)), to_turns(rules, history)).fits()
    return Count(fits.size, exact=fits.counted)


def fits_within_reach(rules: Rules, history: History) -> bool:
    """False if about a second of search turns up no code that fits. Otherwise `advise` is quick.

    To prove that none fits can take many minutes on the largest boards with clues of counts.
    """
    shape = Shape.of(Game(rules))
    if shape.listed or shape.places or not history:
        return True

    from mastermind_shared.solver.fits.sampling import sample_fits

    return sample_fits(shape, to_turns(rules, history), 1, _HALVES_WITHIN_REACH).size > 0


def advise(
    game: Game,
    history: History,
    strategy: str = "best",
    *,
    seed: str | None = None,
    guesses_left: int | None = None,
) -> Advice:
    """What `suggest` would play, with the facts that explain it to a player."""
    guess = suggest(game, history, strategy, seed=seed, guesses_left=guesses_left)
    return Advice(
        guess=guess,
        remaining=count_fits(game.rules, history),
        probe=not could_be(game.rules, history, guess),
    )


def could_be(rules: Rules, history: History, code: Code) -> bool:
    """Whether a guess might still be the secret."""
    if misfits(code, history):
        return False
    return rules.repeats or len(set(code)) == len(code)
