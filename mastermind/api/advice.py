"""The public `suggest`."""

from collections.abc import Iterable, Mapping, Sequence, Set, Sized
from typing import Any

from mastermind.api.values import given_choice, given_rules
from mastermind_shared import solver
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.game import Game
from mastermind_shared.game.given import given_feedback, ordered_items, shown, whole_number
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback

_HISTORY_FORM = 'Pass a list of (guess, (exact, partial)), such as [("RRYY", (1, 0))].'


def suggest(
    rules: Rules | str,
    history: Iterable[Sequence[Any]] | Mapping[Any, Any] | None = (),
    strategy: str = "best",
    *,
    effort: int = 1,
    seed: str | int | None = None,
    hard: bool = False,
) -> Code:
    """The next guess after these guesses and their feedback, or `Contradiction` if no code fits.

    `effort` multiplies the work that a move may take. `seed` makes the strategies that use chance
    repeat their moves, under the same versions of Python and NumPy. With `hard`, the guess fits
    every clue, as hard mode asks.
    """
    rules = given_rules(rules)
    return solver.suggest(
        Game(rules, hard=_given_hard(hard)),
        _given_history(history, rules),
        given_choice(strategy, what="strategy", choices=solver.STRATEGY_NAMES),
        effort=_given_effort(effort),
        seed=_given_seed(seed),
    )


def _given_history(history: object, rules: Rules) -> list[tuple[Code, Feedback]]:
    if history is None:
        return []
    if isinstance(history, Mapping):
        history = list(history.items())
    elif isinstance(history, Set):
        history = list(history)  # The same codes fit, whatever the order of the clues.
    rows = ordered_items(history)
    if rows is None:
        raise InvalidInput(f"{shown(history)} is not a history. {_HISTORY_FORM}")
    return [_given_row(row, rules) for row in rows]


def _given_row(row: object, rules: Rules) -> tuple[Code, Feedback]:
    items: list[Any] | None = ordered_items(row)
    match items:
        case [guess, clue]:
            return rules.parse(guess), given_feedback(clue, most=rules.pegs)
        case [guess, exact, partial]:
            return rules.parse(guess), given_feedback((exact, partial), most=rules.pegs)
    raise InvalidInput(f"{shown(row)} is not a guess with its clue. {_HISTORY_FORM}")


def _given_effort(effort: object) -> int:
    number = whole_number(effort)
    if number is None or not 1 <= number <= solver.MOST_EFFORT:
        raise InvalidInput(
            f"The effort must be a whole number from 1 to {solver.MOST_EFFORT}, "
            f"not {shown(effort)}."
        )
    return number


def _given_hard(hard: object) -> bool:
    if isinstance(hard, Sized):  # A value such as "no" would count as true.
        raise InvalidInput(f"hard must be True or False, not {shown(hard)}.")
    return bool(hard)


def _given_seed(seed: object) -> str | None:
    if seed is None:
        return None
    try:
        text = str(seed)
        text.encode()
    except ValueError:  # Half of a surrogate pair, or an integer of thousands of digits.
        raise InvalidInput(f"{shown(seed)} cannot be a seed. Pass a word or a number.") from None
    return text
