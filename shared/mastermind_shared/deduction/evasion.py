"""The evasive maker. It never settles on a code: each clue is the one that keeps the most alive.

It has no state but the board's rows, and every clue is true of some code that fits them all.
"""

from functools import lru_cache

from mastermind_shared.deduction.code_sets import Part, code_sets_of
from mastermind_shared.deduction.facts import ScoredGuess
from mastermind_shared.deduction.listed import MOST_SECRETS, can_be_listed, codes_fitting
from mastermind_shared.errors import InvalidRules
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import PARTIAL_MARK, Code
from mastermind_shared.language import number, tr


def require_evadable(rules: Rules) -> None:
    """Raise `InvalidRules` if a board is too large for the evasive maker. This takes no time."""
    if not can_be_listed(rules):
        reason = tr(
            "The evasive maker keeps track of every code, up to {most}, and the board {rules} has "
            "{codes}. Choose fewer pegs or colors.",
            most=number(MOST_SECRETS),
            rules=rules.worded_title,
            codes=number(rules.size),
        )
        raise InvalidRules(reason)


def evade(rules: Rules, history: tuple[ScoredGuess, ...], guess: Code) -> Code:
    """A code that fits the rows, and gives this guess the clue that the most such codes give.

    Among equal clues it takes the fewest exact matches, and then the fewest partial ones. So the
    guess wins only if no other code fits.

    This may take half a second. So a server asks elsewhere first, and notes the answer.
    """
    noted = _notes(rules, history)
    if guess in noted:
        return noted[guess]
    require_evadable(rules)
    sets = code_sets_of(rules)
    parts = sets.parts(guess, codes_fitting(rules, history))
    return sets.one_of(min(parts, key=_preference).codes)


def note_evasion(rules: Rules, history: tuple[ScoredGuess, ...], guess: Code, code: Code) -> None:
    """Keep what `evade` has said in another process, for the referee to find."""
    _notes(rules, history)[guess] = code


@lru_cache(maxsize=1024)
def _notes(rules: Rules, history: tuple[ScoredGuess, ...]) -> dict[Code, Code]:
    return {}


def _preference(part: Part) -> tuple[int, int, int, list[bool]]:
    """Least is best. A saved game is continued by playing it again, so the order must stay."""
    from_the_right = [mark == PARTIAL_MARK for mark in reversed(part.clue.marks or "")]
    return -part.size, part.clue.exact, part.clue.partial, from_the_right
