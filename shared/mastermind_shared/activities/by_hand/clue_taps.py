"""The buttons that give a clue. They offer only what the rules allow."""

from contextlib import suppress

from mastermind_shared.activities.tapping import Tap, TapRow, numbers
from mastermind_shared.errors import InvalidClue
from mastermind_shared.game.notation import possible_feedback
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import EXACT_MARK, MISS_MARK, PARTIAL_MARK, Code, Feedback
from mastermind_shared.language import tr
from mastermind_shared.view.rules import clue_view, rules_view

MOST_PEGS_FOR_ONE_TAP = 5
"""A longer code has too many clues for a phone's screen, so its counts are given one by one."""


def whole_clues(rules: Rules) -> TapRow:
    taps = []
    for exact in range(rules.pegs + 1):
        for clue in _clues_with(exact, rules):
            words = clue_view(rules, clue)
            counts = (clue.exact, clue.partial)
            taps.append(Tap(f"{exact} {clue.partial}", words.spoken or words.text, counts=counts))
    return TapRow(tuple(taps))


def one_count(rules: Rules, exact: int | None) -> TapRow:
    """The exact matches or, once they are known, the partial ones."""
    return numbers(0, rules.pegs if exact is None else _clues_with(exact, rules)[-1].partial)


def marks_by_place(rules: Rules, guess: Code) -> tuple[TapRow, ...]:
    shown = rules_view(rules)
    marks = (
        Tap(EXACT_MARK, shown.exact_meaning, mark="exact"),
        Tap(PARTIAL_MARK, shown.partial_meaning, mark="partial"),
        Tap(MISS_MARK, shown.miss_meaning, mark="miss"),
    )
    return tuple(
        TapRow(marks, tr("Place {place}", place=place), peg) for place, peg in enumerate(guess, 1)
    )


def _clues_with(exact: int, rules: Rules) -> list[Feedback]:
    clues = []
    for partial in range(rules.pegs + 1):
        with suppress(InvalidClue):
            clues.append(possible_feedback(exact, partial, rules.pegs))
    return clues
