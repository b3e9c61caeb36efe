"""Reading the arguments that several public functions share."""

from collections.abc import Sequence

from mastermind_shared.errors import InvalidInput, InvalidRules
from mastermind_shared.game.given import shown
from mastermind_shared.game.rules import Rules
from mastermind_shared.text import quoted


def given_rules(rules: object) -> Rules:
    """Rules, from themselves or from a preset's name."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str):
        return Rules.preset(rules)
    raise InvalidRules(
        f"{shown(rules)} is not a rule set. Pass one such as Rules(pegs=5), or a preset's name "
        'such as "digits".'
    )


def given_choice(value: object, *, what: str, choices: Sequence[str]) -> str:
    """One of some lower-case words, in any case."""
    if isinstance(value, str) and value.strip().lower() in choices:
        return value.strip().lower()
    wrong = quoted(value) if isinstance(value, str) else shown(value)
    raise InvalidInput(f"There is no {what} {wrong}. Choose from {', '.join(choices)}.")
