"""The figures of a review: guesses lost, luck and par."""

from typing import TYPE_CHECKING

from mastermind_shared.view.review.words import best_guess_named

if TYPE_CHECKING:
    from mastermind_shared.solver.review import GameVerdict, GuessVerdict

_SMALLEST_SHOWN = 0.005
"""A smaller loss, in guesses, would be shown as 0.00."""


def summary(review: "GameVerdict") -> str:
    """A whole game against par, with skill and luck told apart."""
    lost = sum(step.lost for step in review.steps)
    luck = sum(step.luck for step in review.steps)
    effect = "saved" if luck >= 0 else "cost"
    sentences = (
        f"Par is {review.par:.2f} guesses. Against best play, these choices lost {lost:.2f}, and "
        f"luck {effect} {abs(luck):.2f}."
    )
    if not review.exact:
        sentences += " On this board, that is an estimate."
    return sentences


def verdict(step: "GuessVerdict") -> str:
    """One guess: its skill, whether it could have won, and its luck."""
    if step.lost == 0:
        skill = "A best guess"
    elif step.lost < _SMALLEST_SHOWN:
        skill = f"Lost under 0.01 to {best_guess_named(step)}"
    else:
        skill = f"Lost {step.lost:.2f} to {best_guess_named(step)}"
    chance = "Could be right" if step.possible else "Could not be right"
    return f"{skill}. {chance}. Luck {step.luck:+z.2f}."
