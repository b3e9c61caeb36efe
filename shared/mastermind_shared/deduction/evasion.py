"""The evasive maker. It never settles on a code: each clue is the one that keeps the most alive.

It has no state but the board's rows, and every clue is true of some code that fits them all.
"""

from mastermind_shared.deduction.code_sets import Part, code_sets_of
from mastermind_shared.deduction.listed import MOST_SECRETS, can_be_listed, codes_fitting
from mastermind_shared.errors import InvalidRules
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History


def require_evadable(rules: Rules) -> None:
    """Raise `InvalidRules` if a board is too large for the evasive maker. This takes no time."""
    if not can_be_listed(rules):
        raise InvalidRules(
            f"The evasive maker keeps track of every code, up to {MOST_SECRETS:,}, and the board "
            f"{rules.title} has {rules.size:,}. Choose fewer pegs or colors."
        )


def evade(rules: Rules, history: History, guess: Code) -> Part:
    """The clue that the most codes would give, with those codes. It wins only if no other fits.

    Among equals it takes the fewest exact matches, and then the fewest partial ones.
    """
    require_evadable(rules)
    parts = code_sets_of(rules).parts(rules.parse(guess), codes_fitting(rules, history))
    return max(parts, key=lambda part: (part.size, -part.clue.exact, -part.clue.partial))


def surviving_code(rules: Rules, history: History) -> Code:
    """A code that fits every clue so far, to reveal when the breaker stops."""
    require_evadable(rules)
    return code_sets_of(rules).one_of(codes_fitting(rules, history))
