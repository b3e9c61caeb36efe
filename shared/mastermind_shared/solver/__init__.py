"""The computer as code-breaker: it keeps the codes that fit every clue and plays one of them."""

import itertools
from collections import Counter
from typing import NamedTuple

from mastermind_shared.errors import Contradiction, InvalidRules
from mastermind_shared.notation import possible_feedback
from mastermind_shared.rules import Rules
from mastermind_shared.scoring import Code, History, score

LEVELS = ("easy", "normal", "best")
_LARGEST_BOARD = 40_000
_SAMPLE = 60


class Advice(NamedTuple):
    """A guess, and what the solver knew when it chose it."""

    guess: Code
    remaining: int
    """How many codes fit every clue."""
    probe: bool
    """Whether the guess cannot be the secret, and is played only for its clue."""


def advise(rules: Rules, history: History, level: str = "best") -> Advice:
    """The computer's next guess, or `Contradiction` if no code fits."""
    if rules.size > _LARGEST_BOARD:
        raise InvalidRules(f"The computer cannot hold the {rules.size:,} codes of this board.")
    codes = ["".join(pegs) for pegs in itertools.product(rules.symbols, repeat=rules.pegs)]
    codes = [code for code in codes if rules.repeats or len(set(code)) == rules.pegs]
    for text, clue in history:
        guess, feedback = rules.parse(text), possible_feedback(*clue, rules.pegs)
        codes = [code for code in codes if score(code, guess) == feedback]
    if not codes:
        raise Contradiction("No code fits every clue, so one of them is wrong.")
    sample = codes[:: len(codes) // _SAMPLE + 1]
    best = max(sample, key=lambda guess: len(Counter(score(code, guess) for code in sample)))
    return Advice(best, len(codes), probe=False)


def suggest(rules: Rules, history: History = (), strategy: str = "best") -> Code:
    """The next guess after these guesses and their feedback."""
    return advise(rules, history, strategy).guess
